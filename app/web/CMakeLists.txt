# The program for the browser, and the one HTML file that holds it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(ringlab ${sources})
ringlab_compile_by_folder(ringlab ${sources})
target_link_libraries(ringlab PRIVATE ringlab_ui Qt6::CorePrivate embind)
qt_import_plugins(ringlab INCLUDE_BY_TYPE imageformats Qt6::QSvgPlugin INCLUDE_BY_TYPE iconengines Qt6::QSvgIconPlugin)

# The core does the counting, and is compiled for speed. The rest must be small.
target_compile_options(ringlab_core PRIVATE -O2)
target_compile_options(ringlab_ui PRIVATE -Oz)
target_link_options(ringlab PRIVATE
    -sMODULARIZE -sEXPORT_NAME=createRinglab -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -Wno-version-check
    -sEXPORTED_RUNTIME_METHODS=UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets,FS,callMain,HEAPU8
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/turns.js)
set_target_properties(ringlab PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/turns.js)

find_program(RINGLAB_NODE node REQUIRED)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/ringlab.html
    COMMAND ${RINGLAB_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/assemble.mjs $<TARGET_FILE:ringlab> ${PROJECT_VERSION} ${PROJECT_BINARY_DIR}/ringlab.html
    DEPENDS ringlab assemble.mjs loader.js page.html)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/ringlab.html)
