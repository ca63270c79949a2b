#pragma once
#include "core/model/rule.h"
#include "core/model/scenario.h"

#include <QByteArray>
#include <QJsonValue>

namespace ringlab {

/// Reads and writes the nodes of a scenario, and the edits to them. "tokens" are in the starting rule's own
/// numbers if it takes such, and are otherwise ring positions. The other kind has a field of its own, so that
/// neither is lost when the rule changes.
class NodeFormat {
public:
    explicit NodeFormat(const Rule& startingRule);

    NodeSpec readNode(const QJsonValue& node) const;
    NodeEdit readEdit(const QJsonValue& object) const;
    QByteArray format(const NodeSpec& node) const;
    QByteArray format(const NodeEdit& edit) const;

private:
    const char* positionsField_ = "tokens";
    QByteArray ownField_ = "tokens";
};

} // namespace ringlab
