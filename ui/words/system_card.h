#pragma once

#include "core/model/settings.h"

#include <QString>

namespace ringlab {

/// What a real system is called, and what it calls things.
struct SystemNouns {
    enum class Node { Database, Node, Server, Brick };
    enum class Part { VirtualNode, Token, Point, Partition, RangeEnd, Slot, VBucket, Shard };

    const char* name = "";
    Node node = Node::Database;
    Part part = Part::VirtualNode;
};

SystemNouns nounsOf(const Settings& settings);

/// All that is said about one real system.
struct SystemCard {
    /// One sentence, for captions.
    QString rule;
    QString placing;
    QString failure;
    QString exact;
    QString model;
};

SystemCard cardOf(const Settings& settings);

} // namespace ringlab
