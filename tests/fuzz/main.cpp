#include "tests/support/readers.h"

#include <algorithm>
#include <cstdint>

/// RINGLAB_FUZZ names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ringlab::test;
    static const auto reader = static_cast<std::size_t>(
        std::find(readerNames.begin(), readerNames.end(), qgetenv("RINGLAB_FUZZ")) - readerNames.begin());
    if (reader == readerNames.size()) {
        qFatal("RINGLAB_FUZZ names no reader");
    }
    exerciseReader(reader, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
