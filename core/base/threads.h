#pragma once

#include <functional>
#include <memory>

namespace ringlab {

// Every thread starts here. Where there are none, the same calls do their work before they return.

/// Calls work(begin, end) on chunks that together cover [0, count), on all cores. Work must not throw.
void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work);

/// Does two things at once, if they go through enough items to be worth a thread.
void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items);

/// Runs tasks in the background. This plain one has no background, and runs each task at once.
class Lane {
public:
    virtual ~Lane() = default;

    /// Its tasks run one at a time, in order. It waits for them when it goes.
    static std::shared_ptr<Lane> make();
    /// The threads that Qt paints with. On any other, Qt hands each small fill to them and waits, which costs
    /// more than the fill.
    static Lane& forPainting();

    virtual void start(const std::function<void()>& task) { task(); }
    virtual void dropWaitingTasks() {}
    virtual void waitUntilIdle() {}
};

/// How a platform with one thread shares it between the window and long work.
struct TurnTaking {
    std::function<std::shared_ptr<Lane>()> makeLane;
    std::function<void()> giveWay;
};
void takeTurns(const TurnTaking& way);
/// Long work calls this often. It may let the window have a turn before it returns.
void giveWay();

} // namespace ringlab
