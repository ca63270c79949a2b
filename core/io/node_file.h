#pragma once

#include "core/model/scenario.h"

#include <QByteArray>
#include <QJsonValue>

namespace ringlab {

/// Reads and writes the nodes of a scenario, and the edits to them. "tokens" are Cassandra's own in a
/// scenario that starts with Cassandra, and ring positions in any other. The other kind has a field of its
/// own, so that neither is lost when the strategy changes.
class NodeFormat {
public:
    explicit NodeFormat(Strategy startingStrategy)
        : positionsField_(startingStrategy == Strategy::Cassandra ? "positions" : "tokens"),
          cassandraField_(startingStrategy == Strategy::Cassandra ? "tokens" : "cassandra_tokens") {}

    NodeSpec readNode(const QJsonValue& node) const;
    NodeEdit readEdit(const QJsonValue& object) const;
    QByteArray format(const NodeSpec& node) const;
    QByteArray format(const NodeEdit& edit) const;

private:
    const char* positionsField_;
    const char* cassandraField_;
};

} // namespace ringlab
