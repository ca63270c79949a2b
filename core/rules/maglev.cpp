#include "core/placement/key_placing.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

std::uint32_t primeFrom(std::uint32_t number) {
    for (std::uint32_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            ++number;
            divisor = 1;
        }
    }
    return number;
}

const Option tableSize{
    .name = "table_size",
    .label = QT_TRANSLATE_NOOP("Text", "Slots (a prime)"),
    .usual = 65'537.0,
    .least = 2,
    .most = limits::tableSize,
    .stops = {2, 7, 13, 31, 61, 127, 251, 509, 1021, 4093, 16'381, 65'537},
    .acceptedFrom = primeFrom,
    .accepted = QT_TRANSLATE_NOOP("Text", "a prime, such as %1"),
    .describe = [](double count) { return Text::tr("%Ln slots", nullptr, qRound(count)); }};

/// Fills the table as Envoy does: in the order of their names, nodes take turns at their next preferred free
/// slot.
std::vector<NodeId> fillTable(const Cluster& cluster) {
    struct Player {
        NodeId node = noNode;
        std::uint64_t slot = 0;
        std::uint64_t skip = 1;
        double weight = 0;
        /// It sits out until the pass number times its weight reaches this.
        double target = 0;
    };
    const std::uint64_t size = tableSize.count(cluster.settings().options);
    const std::vector<NodeId> live = cluster.sortedByName(cluster.liveNodes());
    const double totalWeight = cluster.weightOf(live);
    std::vector<Player> players;
    double heaviest = 0;
    for (const NodeId node : live) {
        const std::string name = seeded(cluster.settings(), cluster.node(node).name);
        players.push_back({node, xxh64(name, 0) % size, xxh64(name, 1) % (size - 1) + 1,
                           cluster.node(node).weight / totalWeight});
        heaviest = std::max(heaviest, players.back().weight);
    }

    std::vector<NodeId> owners(size, noNode);
    std::uint64_t filled = 0;
    for (std::uint32_t pass = 1; !players.empty() && filled < size; ++pass) {
        for (auto player = players.begin(); player != players.end() && filled < size; ++player) {
            if (pass * player->weight < player->target) {
                continue;
            }
            while (owners[player->slot] != noNode) {
                player->slot += player->skip;
                player->slot -= player->slot >= size ? size : 0;
            }
            owners[player->slot] = player->node;
            player->target += heaviest;
            ++filled;
        }
    }
    return owners;
}

/// A key goes to slot (position mod size), and its copies to the next distinct nodes in the table.
class Maglev final : public Placement {
public:
    explicit Maglev(const PlacementInput& input)
        : cluster_(input.cluster),
          table_{CellTable::Rule::Remainder, cluster_->settings().space, fillTable(*cluster_)} {}

    Shape shape() const override { return Shape::Table; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        const std::size_t slot = table_.cellOf(position);
        return {.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) { offerFrom(slot, chooser); }),
                .cell = slot};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeByGroup(
            *cluster_, keys.size(), table_.owners.size(), cancellation,
            [&](KeyRank first, std::span<std::uint32_t> slots) {
                std::ranges::transform(keys.positions().subspan(first, slots.size()), slots.begin(),
                                       [this](Position position) {
                                           return static_cast<std::uint32_t>(table_.cellOf(position));
                                       });
            },
            [this](std::size_t slot, CopyChooser& chooser) { offerFrom(slot, chooser); });
    }

    std::size_t entryCount() const override { return table_.owners.size(); }
    const CellTable* table() const override { return &table_; }

private:
    void offerFrom(std::size_t slot, CopyChooser& chooser) const {
        // A very light node may have a single slot, or none, so the search does not go on for ever.
        const std::size_t reach = std::min(table_.owners.size(), 64 * cluster_->liveCount());
        for (std::size_t step = 0; step < reach && !chooser.isSatisfied(); ++step) {
            chooser.offer(table_.owners[(slot + step) % table_.owners.size()]);
        }
        for (NodeId node = 0; !chooser.isSatisfied(); ++node) {
            chooser.offer(node);
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    CellTable table_;
};

class MaglevRule final : public TextbookRule {
public:
    MaglevRule()
        : TextbookRule({.id = "maglev",
                        .name = QT_TRANSLATE_NOOP("Text", "Maglev"),
                        .traits = {.usesWeights = true, .usesSeed = true},
                        .options = {&tableSize},
                        .part = slotNoun}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<Maglev>(input);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("The [databases] take turns to claim slots in a table, and a key’s hash picks a slot.")};
    }

    QString remark(const StepFacts& step) const override {
        return step.disturbsOthers ? Text::tr("Maglev fills its whole table afresh.") : QString();
    }

    QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const override {
        QStringList sentences = TextbookRule::unmetWishes(cluster, placement);
        if (cluster.settings().replicas > 1) {
            sentences << Text::tr("Maglev has no rule for copies, so a new owner may not have one.");
        }
        if (placement.entryCount() < cluster.liveCount()) {
            sentences << Text::tr("The table has fewer slots than there are [databases].");
        }
        return sentences;
    }

    QStringList explainRoute(const Cluster& /*cluster*/, const Placement& placement,
                             const KeyRoute& key) const override {
        return {Text::tr("Divided by %1, the remainder is slot %2.")
                    .arg(grouped(placement.entryCount()), grouped(key.route.cell.value_or(0))),
                Text::tr("The table says which [database] has that slot.")};
    }
};

} // namespace

const Rule& maglevRule() {
    static const MaglevRule rule;
    return rule;
}

} // namespace ringlab
