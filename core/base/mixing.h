#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ringlab {

/// Sets each byte so far on the way from one to another, from 0 to 1. The target may be one of the two. It is
/// in the core because only that is compiled for speed everywhere.
void mixBytes(std::span<std::uint8_t> target, const std::uint8_t* from, const std::uint8_t* to, double part);

} // namespace ringlab
