#pragma once

#include <memory>
#include <vector>

namespace ringlab {

template <typename T>
struct UnsettingAllocator : std::allocator<T> {
    using std::allocator<T>::allocator;

    template <typename Item>
    void construct(Item* place) {
        new (place) Item;
    }
};

/// A vector of numbers that are not zeroed first, so that the threads which fill it also share its page
/// faults.
template <typename T>
using UnsetVector = std::vector<T, UnsettingAllocator<T>>;

} // namespace ringlab
