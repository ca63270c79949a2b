#pragma once

#include "core/base/cancellation.h"

#include <cstddef>
#include <functional>

namespace ringlab {

/// Long work, cut up so that a window can show its progress and cancel it.
struct Pieces {
    std::size_t count = 1;
    /// The part of a piece that may be done on any thread.
    std::function<void(std::size_t, const Cancellation&)> compute = [](std::size_t, const Cancellation&) {};
    /// The rest of that piece, such as painting, which needs the window's thread.
    std::function<void(std::size_t)> finish = [](std::size_t) {};

    void doAll() const {
        for (std::size_t piece = 0; piece < count; ++piece) {
            compute(piece, {});
            finish(piece);
        }
    }
};

} // namespace ringlab
