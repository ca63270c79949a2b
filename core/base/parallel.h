#pragma once

#include <cstddef>
#include <functional>

namespace ringlab {

/// Calls work(begin, end) on chunks that together cover [0, count), on all cores. Work must not throw.
void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work);

/// Does two things at once, if they go through enough items to be worth a thread.
void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items);

} // namespace ringlab
