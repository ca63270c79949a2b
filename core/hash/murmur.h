#pragma once

#include <cstdint>
#include <string_view>

namespace ringlab {

/// Cassandra reads the last, incomplete block's bytes as signed. No library has that slip.
enum class TailBytes { Unsigned, Signed };

/// The first half of MurmurHash3 x64-128, and MurmurHash3 x86-32. The seed is 0.
std::uint64_t murmur3Of(std::string_view key, TailBytes tailBytes = TailBytes::Unsigned);
std::uint32_t narrowMurmur3Of(std::string_view key);

} // namespace ringlab
