#include "core/base/parallel.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <vector>

namespace ringlab {

void inParallel(std::size_t count, std::size_t chunkSize,
                const std::function<void(std::size_t, std::size_t)>& work) {
    if (count <= chunkSize) {
        work(0, count);
        return;
    }
    std::vector<std::size_t> beginnings;
    for (std::size_t begin = 0; begin < count; begin += chunkSize) {
        beginnings.push_back(begin);
    }
    // Not the global pool: Qt paints with that one, and a frame must not queue behind this work.
    static QThreadPool pool;
    QtConcurrent::blockingMap(&pool, beginnings,
                              [&](std::size_t begin) { work(begin, std::min(count, begin + chunkSize)); });
}

} // namespace ringlab
