#pragma once

#include <cstddef>
#include <functional>
#include <memory>

class QThreadPool;

// Every thread starts here. Where there are none, the same calls do their work before they return.

namespace ringlab {

/// Calls work(begin, end) on chunks that together cover [0, count), on all cores. Work must not throw.
void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work);

/// Does two things at once, if they go through enough items to be worth a thread.
void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items);

/// Runs tasks in the background. Copies share the threads, and the last copy waits for them.
class Lane {
public:
    /// Its tasks run one at a time, in order.
    Lane();
    /// The threads that Qt paints with. On any other, Qt hands each small fill to them and waits, which costs
    /// more than the fill.
    static Lane forPainting();

    void start(const std::function<void()>& task) const;
    void dropWaitingTasks() const;
    void waitUntilIdle() const;

private:
    explicit Lane(std::shared_ptr<QThreadPool> pool) : pool_(std::move(pool)) {}

    /// Null where there are no threads.
    std::shared_ptr<QThreadPool> pool_;
};

} // namespace ringlab
