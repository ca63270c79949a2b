file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ringlab_core STATIC ${sources})
ringlab_compile_by_folder(ringlab_core ${sources})
target_link_libraries(ringlab_core
    PUBLIC ringlab_options Qt6::Core
    PRIVATE ZLIB::ZLIB xxhash csv)
target_precompile_headers(ringlab_core PRIVATE
    <QCoreApplication> <QString> <algorithm> <memory> <optional> <span> <unordered_map> <variant> <vector>)
if(RINGLAB_FUZZING)
    target_compile_options(ringlab_core PRIVATE -fsanitize=fuzzer-no-link)
endif()
