#include "core/base/threads.h"

#include <QScopedValueRollback>
#include <QtGlobal>

#include <algorithm>
#include <atomic>

#if QT_CONFIG(thread)
#include <QSemaphore>
#include <QThreadPool>
#endif

namespace ringlab {
namespace {

TurnTaking turnTaking;

#if QT_CONFIG(thread)
/// The variable lets a desktop build behave as one for the browser does.
bool hasThreads() {
    static const bool has = qEnvironmentVariableIsEmpty("RINGLAB_NO_THREADS");
    return has;
}

class PoolLane final : public Lane {
public:
    /// With no pool of its own, it uses the global one.
    explicit PoolLane(std::unique_ptr<QThreadPool> own) : own_(std::move(own)) {}

    void start(const std::function<void()>& task) override { pool().start(task); }
    void dropWaitingTasks() override { pool().clear(); }
    void waitUntilIdle() override { pool().waitForDone(); }

private:
    QThreadPool& pool() const { return own_ ? *own_ : *QThreadPool::globalInstance(); }

    std::unique_ptr<QThreadPool> own_;
};
#endif

/// Does the work here and, while there is more of it, on each idle core too.
void onAllCores(const std::function<void()>& work, [[maybe_unused]] const std::function<bool()>& hasMore) {
#if QT_CONFIG(thread)
    // Not the global pool: Qt paints with that one, and a frame must not queue behind this work.
    static QThreadPool pool;
    // Then the cores are already taken by the work that this is part of.
    thread_local bool isInside = false;
    const auto takePart = [&] {
        const QScopedValueRollback inside(isInside, true);
        work();
    };
    QSemaphore finished;
    const auto help = [&] {
        takePart();
        finished.release();
    };
    int helpers = 0;
    while (hasThreads() && !isInside && helpers + 1 < pool.maxThreadCount() && hasMore() &&
           pool.tryStart(help)) {
        ++helpers;
    }
    takePart();
    finished.acquire(helpers);
#else
    work();
#endif
}

} // namespace

void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= chunkSize) {
        work(0, count);
        return;
    }
    std::atomic<std::size_t> next = 0;
    onAllCores(
        [&] {
            for (std::size_t begin = next.fetch_add(chunkSize); begin < count;
                 begin = next.fetch_add(chunkSize)) {
                work(begin, std::min(count, begin + chunkSize));
            }
        },
        [&] { return next < count; });
}

void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items) {
    constexpr std::size_t worthAThread = 50'000;
    inParallel(2, items < worthAThread ? 2 : 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t part = begin; part < end; ++part) {
            (part == 0 ? first : second)();
        }
    });
}

std::shared_ptr<Lane> Lane::make() {
#if QT_CONFIG(thread)
    if (hasThreads()) {
        auto pool = std::make_unique<QThreadPool>();
        pool->setMaxThreadCount(1);
        return std::make_shared<PoolLane>(std::move(pool));
    }
#endif
    return turnTaking.makeLane ? turnTaking.makeLane() : std::make_shared<Lane>();
}

Lane& Lane::forPainting() {
#if QT_CONFIG(thread)
    if (hasThreads()) {
        static PoolLane global(nullptr);
        return global;
    }
#endif
    static Lane plain;
    return plain;
}

void takeTurns(const TurnTaking& way) {
    turnTaking = way;
}

void giveWay() {
    if (turnTaking.giveWay) {
        turnTaking.giveWay();
    }
}

} // namespace ringlab
