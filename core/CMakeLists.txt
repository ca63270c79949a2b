file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ringlab_core STATIC ${sources})
target_link_libraries(ringlab_core
    PUBLIC ringlab_options Qt6::Core
    PRIVATE Qt6::Concurrent ZLIB::ZLIB xxhash murmurhash csv)
target_precompile_headers(ringlab_core PRIVATE
    <QCoreApplication> <QString> <algorithm> <memory> <optional> <span> <unordered_map> <variant> <vector>)
