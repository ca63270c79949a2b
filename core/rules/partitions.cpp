#include "core/placement/partition_table.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

QString partitionCost(const Cluster& cluster, const Placement& placement) {
    const std::size_t partitions = cluster.settings().partitions;
    const std::size_t live = cluster.liveCount();
    if (partitions < 5 * live) {
        std::vector<std::size_t> dealt(cluster.idCount());
        for (const NodeId owner : placement.table()->owners) {
            ++dealt.at(owner);
        }
        const std::vector<NodeId> nodes = cluster.liveNodes();
        const auto dealtTo = [&](NodeId node) { return dealt[node]; };
        if (const auto idle = std::ranges::count(nodes, std::size_t{0}, dealtTo); idle > 0) {
            return Text::tr("Too few partitions: %Ln [databases] get none.", nullptr, static_cast<int>(idle));
        }
        const auto [least, most] = std::ranges::minmax(nodes, {}, dealtTo);
        const auto [lightest, heaviest] =
            std::ranges::minmax(nodes, {}, [&](NodeId node) { return cluster.weight(node); });
        if (partitions % live != 0 && cluster.weight(lightest) == cluster.weight(heaviest)) {
            return Text::tr("Too few partitions to share evenly: some [databases] get %1, others %2.")
                .arg(grouped(dealt[most]), grouped(dealt[least]));
        }
    }
    return partitions > 1000 * live
               ? Text::tr("So many partitions balance no better, yet every client must track all %1.")
                     .arg(grouped(partitions))
               : QString();
}

class PartitionsRule final : public TextbookRule {
public:
    PartitionsRule()
        : TextbookRule({.id = "partitions",
                        .name = QT_TRANSLATE_NOOP("Text", "Fixed partitions"),
                        .traits = {.usesWeights = true,
                                   .usesPartitions = true,
                                   .dependsOnHistory = true,
                                   .leapsOverJoins = true},
                        .part = partitionNoun}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makePartitionTable(input, WithoutCopy::LentAnyway);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key stays in its partition for good; a table gives each partition a [database].")};
    }

    QString remark(const StepFacts& step) const override {
        const QString moved = step.cellsMoved == 0 ? QString()
                                                   : Text::tr("%Ln whole partitions moved, out of %1.",
                                                              nullptr, plural(step.cellsMoved))
                                                         .arg(grouped(step.after.entryCount()));
        return (moved + u' ' + partitionCost(step.cluster, step.after)).trimmed();
    }

    QStringList explainRoute(const Cluster& /*cluster*/, const Placement& placement,
                             const KeyRoute& key) const override {
        return {Text::tr("Of %1 equal ranges, that is in partition %2.")
                    .arg(grouped(placement.entryCount()), grouped(key.route.cell.value_or(0))),
                Text::tr("The table says which [database] has that partition.")};
    }
};

} // namespace

const Rule& partitionsRule() {
    static const PartitionsRule rule;
    return rule;
}

} // namespace ringlab
