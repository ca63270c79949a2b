# A windowed program with its icon, and a console program beside it for terminals.
configure_file(${CMAKE_CURRENT_LIST_DIR}/ringlab.rc ringlab.rc @ONLY)
target_sources(ringlab PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ringlab.rc)
set_target_properties(ringlab PROPERTIES WIN32_EXECUTABLE ON)

add_executable(ringlab_console ${CMAKE_CURRENT_LIST_DIR}/console.cpp)
target_link_libraries(ringlab_console PRIVATE ringlab_options $<$<BOOL:${MINGW}>:-static>)
set_target_properties(ringlab_console PROPERTIES OUTPUT_NAME ringlab SUFFIX .com PDB_NAME ringlab_console)
add_dependencies(ringlab ringlab_console)
