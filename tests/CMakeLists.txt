find_package(Catch2 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp support/*.cpp)
add_executable(ringlab_tests ${sources})
target_link_libraries(ringlab_tests PRIVATE ringlab_core Catch2::Catch2)
