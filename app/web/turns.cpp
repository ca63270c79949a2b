#include "app/web/turns.h"

#include "core/base/threads.h"

#include <emscripten.h>

#include <array>
#include <cstddef>
#include <deque>
#include <utility>
#include <vector>

// In turns.js.
extern "C" {
bool ringlabCanPause();
void ringlabRunOnStack(void (*entry)(void*), void* argument, std::byte* stackTop);
void ringlabLeaveStack();
void ringlabPause();
}

namespace ringlab {
namespace {

/// An ordinary edit is over within the first turn, and never shows "Working…".
constexpr double firstTurnMilliseconds = 90;
constexpr double laterTurnMilliseconds = 50;

struct alignas(16) Stack {
    std::array<std::byte, std::size_t{2} << 20> bytes;
};

/// When the task that has the thread must give way. It is 0 while the window's code has it.
double turnEnds = 0;
/// A task is still on its stack as it gives that up, so stacks are kept and not freed.
std::vector<std::unique_ptr<Stack>> spareStacks;

class PausingLane final : public Lane, public std::enable_shared_from_this<PausingLane> {
public:
    void start(const std::function<void()>& task) override {
        if (turnEnds != 0) {
            // The caller is itself a task, and can pause for both.
            task();
            return;
        }
        waiting_.push_back(task);
        if (!running_) {
            stack_ = spareStacks.empty() ? std::make_unique<Stack>() : std::move(spareStacks.back());
            std::erase(spareStacks, nullptr);
            running_ = shared_from_this();
            ringlabRunOnStack(&enter, this, std::to_address(stack_->bytes.end()));
        }
    }

    void dropWaitingTasks() override { waiting_.clear(); }

private:
    /// It has no frame on the stack, so nothing moves the stack pointer after the last call.
    static void enter(void* lane) {
        static_cast<PausingLane*>(lane)->runWaitingTasks();
        ringlabLeaveStack();
    }

    [[gnu::noinline]] void runWaitingTasks() {
        turnEnds = emscripten_get_now() + firstTurnMilliseconds;
        while (!waiting_.empty()) {
            const std::function<void()> task = std::move(waiting_.front());
            waiting_.pop_front();
            task();
        }
        turnEnds = 0;
        spareStacks.push_back(std::move(stack_));
        const std::shared_ptr<PausingLane> last = std::move(running_);
    }

    std::deque<std::function<void()>> waiting_;
    std::unique_ptr<Stack> stack_;
    /// Itself, so that a paused task outlives the lane's owner.
    std::shared_ptr<PausingLane> running_;
};

void pauseIfDue() {
    if (turnEnds != 0 && emscripten_get_now() > turnEnds) {
        turnEnds = 0;
        ringlabPause();
        turnEnds = emscripten_get_now() + laterTurnMilliseconds;
    }
}

} // namespace

void takeTurnsWithThePage() {
    if (ringlabCanPause()) {
        takeTurns({[] { return std::make_shared<PausingLane>(); }, pauseIfDue});
    }
}

} // namespace ringlab
