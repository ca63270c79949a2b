#pragma once

#include "core/base/threads.h"

#include <atomic>
#include <exception>
#include <memory>

namespace ringlab {

struct Cancelled : std::exception {};

/// Lets one thread stop long work on another, and see how far it has got. Copies share both.
class Cancellation {
public:
    void request() { shared_->requested = true; }
    bool requested() const { return shared_->requested; }

    /// From 0 to 1, of the part of the work that is under way.
    double progress() const { return shared_->millionths / 1e6; }
    void setProgress(double done) const { shared_->millionths = static_cast<int>(done * 1e6); }
    void advance(double part) const {
        shared_->millionths += static_cast<int>(part * 1e6);
        giveWay();
    }

    void throwIfRequested() const {
        giveWay();
        if (requested()) {
            throw Cancelled();
        }
    }

private:
    struct Flags {
        std::atomic<bool> requested;
        std::atomic<int> millionths;
    };

    std::shared_ptr<Flags> shared_ = std::make_shared<Flags>();
};

} // namespace ringlab
