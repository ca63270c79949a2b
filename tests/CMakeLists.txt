find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(ringlab_test_support STATIC ${support_sources})
target_link_libraries(ringlab_test_support PUBLIC ringlab_ui Qt6::Test)
target_compile_definitions(ringlab_test_support INTERFACE
    RINGLAB_PROGRAM="$<TARGET_FILE:ringlab>"
    RINGLAB_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    RINGLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(ringlab_test_support ringlab)

file(GLOB test_sources CONFIGURE_DEPENDS app/*.cpp core/*.cpp ui/*.cpp)
add_executable(ringlab_tests main.cpp ${test_sources})
target_link_libraries(ringlab_tests PRIVATE ringlab_test_support Catch2::Catch2)
target_precompile_headers(ringlab_tests PRIVATE <QApplication> <QTest> <QWidget> support/catch.h)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

include(Catch)
catch_discover_tests(ringlab_tests PROPERTIES TIMEOUT 300)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(ringlab_bench ${bench_sources})
target_link_libraries(ringlab_bench PRIVATE ringlab_test_support)
add_test(NAME "The benchmarks run" COMMAND ringlab_bench --quick)
