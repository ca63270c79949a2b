#include "core/base/text.h"
#include "core/placement/placement.h"
#include "core/rules/real_system.h"
#include "core/words/numbers.h"

#include <QtEndian>

namespace ringlab {
namespace {

/// MurmurHash2, with the seed that Kafka gives it.
std::uint32_t murmur2Of(std::string_view key) {
    constexpr std::uint32_t factor = 0x5BD1E995;
    std::uint32_t hash = 0x9747B28C ^ static_cast<std::uint32_t>(key.size());
    for (; key.size() >= 4; key.remove_prefix(4)) {
        const std::uint32_t word = qFromLittleEndian<quint32>(key.data()) * factor;
        hash = hash * factor ^ (word ^ word >> 24) * factor;
    }
    if (std::array<char, 4> tail{}; key.copy(tail.data(), tail.size()) > 0) {
        hash = (hash ^ qFromLittleEndian<quint32>(tail.data())) * factor;
    }
    hash = (hash ^ hash >> 13) * factor;
    return hash ^ hash >> 15;
}

/// The members are the partitions. One that has failed keeps its number and its keys.
class Topic final : public Placement {
public:
    explicit Topic(const PlacementInput& input) : partitions_(input.cluster->members()) {}

    Shape shape() const override { return Shape::Buckets; }
    std::size_t entryCount() const override { return partitions_.size(); }
    NodeList buckets() const override { return partitions_; }
    bool takesRemainder() const override { return true; }
    std::optional<std::size_t> partitionOf(Position position) const override {
        return partitions_.empty() ? std::nullopt : std::optional(position % partitions_.size());
    }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        const std::optional<std::size_t> number = partitionOf(position);
        return number ? Route{.nodes = {partitions_[*number]}, .buckets = {*number}} : Route{};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& /*cancellation*/) const override {
        KeyRuns runs;
        for (KeyRank rank = 0; rank < keys.size(); ++rank) {
            const std::optional<std::size_t> number = partitionOf(keys.positions()[rank]);
            runs.extend(rank + 1, number ? buckets().subspan(*number, 1) : NodeList());
        }
        return runs;
    }

private:
    std::vector<NodeId> partitions_;
};

class Kafka final : public RealSystem {
public:
    Kafka()
        : RealSystem({.id = "kafka",
                      .name = "Kafka",
                      .traits = {.usesCopies = false, .holdsNoData = true},
                      .node = {QT_TRANSLATE_NOOP("Text", "Partitions"),
                               QT_TRANSLATE_N_NOOP("Text", "%Ln partitions share %1")},
                      .part = partitionNoun}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return murmur2Of(key) & 0x7FFFFFFF;
    }
    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<Topic>(input);
    }
    Space space(const Settings& /*settings*/) const override { return Space::ofBits(31); }
    const Rule* rival(const Settings& /*settings*/) const override { return nullptr; }

    QString diagramTitle(const Cluster& cluster) const override {
        return Text::tr("Remainder of the hash ÷ %1").arg(grouped(cluster.memberCount()));
    }

    Card card(const Cluster& cluster) const override {
        return {
            Text::tr("A key’s hash mod %1 picks its partition.").arg(grouped(cluster.memberCount())),
            Text::tr(
                "The hash is murmur2 without its sign bit. The partitions are numbered from 0, in the order of the list."),
            Text::tr("A partition that is down keeps its keys, and their messages cannot be sent."),
            Text::tr("Hashes and partitions, as the Java producer computes them for a key of UTF-8 text."),
            Text::tr(
                "There are no brokers or replicas here. A real topic can gain partitions, but cannot lose one.")};
    }

    QStringList explainHash(const Settings& /*settings*/, const KeyRoute& /*key*/,
                            const QString& hash) const override {
        return {Text::tr("Its murmur2, without the sign bit, is %1.").arg(hash)};
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.disturbsOthers
                   ? Text::tr("Old messages stay where they are, so a key that moves loses its order.")
                   : QString();
    }
};

} // namespace

const Rule& kafkaRule() {
    static const Kafka rule;
    return rule;
}

} // namespace ringlab
