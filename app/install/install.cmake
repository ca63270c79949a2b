# What "cmake --install" and CPack put where. The component "bundle" is what only a relocatable copy needs.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

set_target_properties(ringlab PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Ringlab MACOSX_BUNDLE_GUI_IDENTIFIER app.ringlab.Ringlab
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS ringlab BUNDLE DESTINATION .)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/ringlab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})

if(WIN32 OR APPLE)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        qt_generate_deploy_app_script(TARGET ringlab OUTPUT_SCRIPT deploy_qt NO_UNSUPPORTED_PLATFORM_ERROR)
        install(SCRIPT ${deploy_qt})
    endif()
    set(CPACK_GENERATOR ZIP)
else()
    # The compiler's runtime is newer than that of the machines which the packages are for.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_link_options(ringlab PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
    endif()
    include(${CMAKE_CURRENT_LIST_DIR}/desktop.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/bundle.cmake)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/packages.cmake)
endif()

set(CPACK_PACKAGE_NAME ringlab)
set(CPACK_PACKAGE_CONTACT "The Ringlab project")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_FILE_NAME ringlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
include(CPack)
