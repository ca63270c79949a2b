#include "core/base/threads.h"

#include <QScopedValueRollback>
#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>

namespace ringlab {
namespace {

/// The variable lets a desktop build behave as one for the browser does.
bool hasThreads() {
    static const bool has = QT_CONFIG(thread) && qEnvironmentVariableIsEmpty("RINGLAB_NO_THREADS");
    return has;
}

} // namespace

void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= chunkSize) {
        work(0, count);
        return;
    }
    // Not the global pool: Qt paints with that one, and a frame must not queue behind this work.
    static QThreadPool pool;
    // Then the cores are already taken by the work that this is part of.
    thread_local bool isInside = false;

    std::atomic<std::size_t> next = 0;
    const auto takeChunks = [&] {
        const QScopedValueRollback inside(isInside, true);
        for (std::size_t begin = next.fetch_add(chunkSize); begin < count;
             begin = next.fetch_add(chunkSize)) {
            work(begin, std::min(count, begin + chunkSize));
        }
    };
    QSemaphore finished;
    const auto help = [&] {
        takeChunks();
        finished.release();
    };
    int helpers = 0;
    while (hasThreads() && !isInside && helpers + 1 < pool.maxThreadCount() && next < count &&
           pool.tryStart(help)) {
        ++helpers;
    }
    takeChunks();
    finished.acquire(helpers);
}

void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items) {
    constexpr std::size_t worthAThread = 50'000;
    inParallel(2, items < worthAThread ? 2 : 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t part = begin; part < end; ++part) {
            (part == 0 ? first : second)();
        }
    });
}

Lane::Lane() {
    if (hasThreads()) {
        pool_ = std::make_shared<QThreadPool>();
        pool_->setMaxThreadCount(1);
    }
}

Lane Lane::forPainting() {
    return Lane({std::shared_ptr<void>(), hasThreads() ? QThreadPool::globalInstance() : nullptr});
}

void Lane::start(const std::function<void()>& task) const {
    if (pool_) {
        pool_->start(task);
    } else {
        task();
    }
}

void Lane::dropWaitingTasks() const {
    if (pool_) {
        pool_->clear();
    }
}

void Lane::waitUntilIdle() const {
    if (pool_) {
        pool_->waitForDone();
    }
}

} // namespace ringlab
