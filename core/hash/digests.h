#pragma once

#include <cstdint>
#include <string_view>

namespace ringlab {

/// The standard hashes that strategies and real systems share. A digest lasts until the thread's next one.
std::string_view md5Of(std::string_view bytes);
std::string_view sha1Of(std::string_view bytes);
std::string_view sha256Of(std::string_view bytes);
std::uint32_t crc32Of(std::string_view bytes);

/// One of an MD5 digest's four little-endian words.
std::uint32_t wordOf(std::string_view digest, std::size_t index);

} // namespace ringlab
