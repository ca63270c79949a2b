#include "core/base/parallel.h"

#include <QScopedValueRollback>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <vector>

namespace ringlab {

void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work) {
    // Not the global pool: Qt paints with that one, and a frame must not queue behind this work.
    static QThreadPool pool;
    thread_local bool isInside = false;
    if (count <= chunkSize) {
        work(0, count);
        return;
    }
    std::vector<std::size_t> beginnings;
    for (std::size_t begin = 0; begin < count; begin += chunkSize) {
        beginnings.push_back(begin);
    }
    const auto workOn = [&](std::size_t begin) { work(begin, std::min(count, begin + chunkSize)); };
    if (isInside) {
        // The cores are already taken by the work that this is part of.
        std::ranges::for_each(beginnings, workOn);
        return;
    }
    QtConcurrent::blockingMap(&pool, beginnings, [&](std::size_t begin) {
        const QScopedValueRollback inside(isInside, true);
        workOn(begin);
    });
}

void sideBySide(const std::function<void()>& first, const std::function<void()>& second, std::size_t items) {
    constexpr std::size_t worthAThread = 50'000;
    inParallel(2, items < worthAThread ? 2 : 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t part = begin; part < end; ++part) {
            (part == 0 ? first : second)();
        }
    });
}

} // namespace ringlab
