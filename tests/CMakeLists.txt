find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(ringlab_test_support STATIC ${support_sources})
ringlab_compile_by_folder(ringlab_test_support ${support_sources})
target_link_libraries(ringlab_test_support PUBLIC ringlab_ui Qt6::Test)
target_compile_definitions(ringlab_test_support INTERFACE
    RINGLAB_PROGRAM="$<TARGET_FILE:ringlab>"
    RINGLAB_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    RINGLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(ringlab_test_support ringlab)

file(GLOB test_sources CONFIGURE_DEPENDS app/*.cpp core/*.cpp ui/*.cpp)
add_library(ringlab_test_main OBJECT main.cpp)
target_link_libraries(ringlab_test_main PUBLIC ringlab_test_support Catch2::Catch2)
add_executable(ringlab_tests ${test_sources})
ringlab_compile_by_folder(ringlab_tests ${test_sources})
target_link_libraries(ringlab_tests PRIVATE ringlab_test_main)
target_precompile_headers(ringlab_tests PRIVATE <QApplication> <QTest> <QWidget> support/catch.h)

if(CMAKE_CROSSCOMPILING)
    # "./run windows-test" starts them under Wine.
    qt_import_plugins(ringlab_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
    # GCC 15 takes the other alternatives of a variant for uninitialised.
    target_compile_options(ringlab_tests PRIVATE -Wno-maybe-uninitialized)
    return()
endif()

include(Catch)
catch_discover_tests(ringlab_tests PROPERTIES TIMEOUT 120)
add_test(NAME "Everything works with no threads"
    COMMAND ringlab_tests --filenames-as-tags "[#files_window_test],[#classroom_window_test],[#export_test],[#keys_test]")
set_tests_properties("Everything works with no threads" PROPERTIES ENVIRONMENT RINGLAB_NO_THREADS=1 TIMEOUT 120)

# The peers and the benchmarks compare Ringlab with libmemcached.
find_path(memcached_INCLUDE_DIR libmemcached/memcached.h)
if(memcached_INCLUDE_DIR)
    ringlab_find_c_library(memcached libmemcached/memcached.h)

    find_package(Qt6 REQUIRED COMPONENTS Network)
    # These need real servers, so "./run peers" runs them and CTest does not.
    file(GLOB peer_sources CONFIGURE_DEPENDS peers/*.cpp)
    add_executable(ringlab_peer_tests EXCLUDE_FROM_ALL ${peer_sources})
    ringlab_compile_by_folder(ringlab_peer_tests ${peer_sources})
    target_link_libraries(ringlab_peer_tests PRIVATE ringlab_test_main Qt6::Network memcached)

    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(ringlab_bench ${bench_sources})
    ringlab_compile_by_folder(ringlab_bench ${bench_sources})
    target_link_libraries(ringlab_bench PRIVATE ringlab_test_support memcached)
    add_test(NAME "The benchmarks run" COMMAND ringlab_bench --quick)
endif()

add_executable(ringlab_gallery EXCLUDE_FROM_ALL gallery/main.cpp)
target_link_libraries(ringlab_gallery PRIVATE ringlab_test_support)

# "./run monkey" and "./run fuzz" build these with the sanitizers.
file(GLOB monkey_sources CONFIGURE_DEPENDS monkey/*.cpp)
add_executable(ringlab_monkey EXCLUDE_FROM_ALL ${monkey_sources})
ringlab_compile_by_folder(ringlab_monkey ${monkey_sources})
target_link_libraries(ringlab_monkey PRIVATE ringlab_test_support)

add_executable(ringlab_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp support/readers.cpp)
target_link_libraries(ringlab_fuzz PRIVATE ringlab_core)
target_link_options(ringlab_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(ringlab_pictures EXCLUDE_FROM_ALL pictures/main.cpp)
target_link_libraries(ringlab_pictures PRIVATE ringlab_test_support)
