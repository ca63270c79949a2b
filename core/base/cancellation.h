#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace ringlab {

struct Cancelled : std::exception {};

/// Lets one thread stop long work on another. Copies share one flag.
class Cancellation {
public:
    void request() { *requested_ = true; }
    bool requested() const { return *requested_; }

    void throwIfRequested() const {
        if (requested()) {
            throw Cancelled();
        }
    }

private:
    std::shared_ptr<std::atomic<bool>> requested_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace ringlab
