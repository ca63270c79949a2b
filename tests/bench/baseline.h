#pragma once

#include "tests/bench/workload.h"

#include <QGraphicsView>

#include <map>
#include <vector>

class QGraphicsEllipseItem;

/// How a ring and its picture are usually written: what Ringlab is timed against.
namespace ringlab::bench {

/// A std::map of MD5 tokens, searched once for every key.
class PlainRing {
public:
    explicit PlainRing(const Workload& workload);

    void addDatabase();
    std::vector<int> owners() const;
    const std::vector<quint32>& positions() const { return positions_; }

private:
    int vnodes_;
    int databases_ = 0;
    std::map<quint32, int> tokens_;
    std::vector<quint32> positions_;
};

/// A QGraphicsScene with one item for every key, in a window of the benchmark's size.
class ItemScene {
public:
    ItemScene(const Workload& workload, QSize size);

    void drawFrame();
    /// Adds a database, recolours the keys and draws a frame.
    void edit();

private:
    PlainRing ring_;
    QGraphicsScene scene_;
    QGraphicsView view_;
    std::vector<QGraphicsEllipseItem*> items_;
};

} // namespace ringlab::bench
