#pragma once

#include <cstddef>
#include <cstdint>

/// The largest inputs that Ringlab accepts. docs/scenario-files.md lists them for users.
namespace ringlab::limits {

inline constexpr std::size_t nodes = 10'000;
inline constexpr std::size_t vnodes = 4'096;
inline constexpr std::size_t tokens = 4'000'000;
inline constexpr std::size_t keys = 10'000'000;
inline constexpr std::size_t storedCopies = 100'000'000;
inline constexpr std::size_t partitions = 1'000'000;
inline constexpr std::size_t splits = 10'000;
inline constexpr std::size_t marks = 12;
inline constexpr std::size_t calloutBytes = 400;
inline constexpr std::size_t choices = 4;
/// In one set of exercises.
inline constexpr std::size_t questions = 50;
inline constexpr std::size_t tableSize = 1'000'003;
inline constexpr std::size_t probes = 100;
inline constexpr std::size_t loadFactor = 100;
inline constexpr std::size_t requests = 100'000'000;
inline constexpr std::size_t skew = 5;
inline constexpr std::size_t bandwidth = 1'000'000'000;
inline constexpr std::size_t panes = 4;
inline constexpr std::size_t steps = 10'000;
inline constexpr std::size_t detours = 50;
inline constexpr std::size_t weight = 1'000'000'000;
/// Far below any use, but a count divided by it is still a finite float.
inline constexpr double smallestWeight = 1e-30;
inline constexpr std::size_t datacenters = 64;
inline constexpr std::size_t nameBytes = 255;
inline constexpr std::size_t keyBytes = 65'536;
/// A key's size in bytes, or its request rate.
inline constexpr std::uint64_t keyAmount = 1'000'000'000'000;
/// With every copy, this still fits in 64 bits.
inline constexpr double totalBytes = 1e15;
inline constexpr std::size_t noteBytes = 4'000;
inline constexpr std::size_t fileMebibytes = 256;
inline constexpr std::size_t smallestSpace = 8;

} // namespace ringlab::limits
