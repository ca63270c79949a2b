file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(ringlab ${sources})
ringlab_compile_by_folder(ringlab ${sources})
target_link_libraries(ringlab PRIVATE ringlab_ui)

include(install/install.cmake)
