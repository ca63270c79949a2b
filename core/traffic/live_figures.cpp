#include "core/traffic/live_figures.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

#include <numeric>

namespace ringlab {
namespace {

using Subject = Placeholder::Subject;
using Unit = Placeholder::Unit;
using Played = const PlayedStep&;
using Name = const std::string&;
using Found = std::optional<LiveValue>;

LiveValue asCount(std::uint64_t count) {
    return {grouped(count), static_cast<double>(count)};
}

LiveValue asPercent(double fraction) {
    return {percentText(fraction), 100 * fraction};
}

LiveValue asFactor(double factor) {
    return {factorText(factor), factor};
}

Found asNodes(const Cluster& cluster, std::vector<NodeId> nodes, std::size_t mostNamed = 3) {
    std::erase(nodes, noNode);
    LiveValue value{nodesText(cluster, nodes, mostNamed), static_cast<double>(nodes.size())};
    for (const NodeId node : nodes) {
        value.names.push_back(cluster.node(node).name);
    }
    if (nodes.empty()) {
        value.text = QStringLiteral("–");
    }
    return value;
}

Found ofAllKeys(Played step, std::uint32_t count) {
    return step.after->keys->size() == 0 ? Found()
                                         : asPercent(static_cast<double>(count) / step.after->keys->size());
}

std::vector<NodeId> flowEnds(Played step, NodeId Flow::* end) {
    std::set<NodeId> nodes;
    for (const Flow& flow : step.flows) {
        nodes.insert(flow.*end);
    }
    return {nodes.begin(), nodes.end()};
}

Found movedKeys(Played step) {
    LiveValue value{keysText(step.moved), 1.0 * step.moved};
    QStringList shown;
    // One name more than a student could pick is enough to tell that the answer is wrong.
    for (const MovedKeys& keys : step.movedKeys) {
        for (KeyRank rank = keys.begin; rank < keys.end && value.names.size() <= mostNamedKeys; ++rank) {
            shown << shortened(value.names.emplace_back(step.after->keys->name(rank)));
        }
    }
    if (step.moved > 0 && step.moved <= 8) {
        value.text = shown.join(u", ");
    }
    return value;
}

Placeholder ofStep(const char* name, Unit unit, const QString& meaning,
                   const std::function<Found(Played)>& read) {
    return {name, Subject::None, unit, meaning, [read](Played step, Name) { return read(step); }};
}

Placeholder counted(const char* name, const QString& meaning,
                    const std::function<std::uint64_t(Played)>& count) {
    return ofStep(name, Unit::Count, meaning, [count](Played step) { return asCount(count(step)); });
}

Placeholder ofTraffic(const char* name, Unit unit, const QString& meaning,
                      const std::function<Found(Played, const StepTraffic&)>& read) {
    return ofStep(name, unit, meaning, [read](Played step) {
        return step.traffic() != nullptr ? read(step, *step.traffic()) : std::nullopt;
    });
}

Placeholder ofDatabase(const char* name, Unit unit, const QString& meaning,
                       const std::function<Found(Played, const NodeLoad&)>& read) {
    return {name, Subject::Database, unit, meaning, [read](Played step, Name database) {
                const std::optional<NodeId> node = step.after->cluster->find(database);
                return node ? read(step, step.after->figures.loads[*node]) : std::nullopt;
            }};
}

Placeholder ofKey(const char* name, Unit unit, const QString& meaning,
                  const std::function<Found(const Cluster&, const Lookup&)>& read) {
    return {name, Subject::Key, unit, meaning, [read](Played step, Name key) {
                const Lookup lookup = lookUp(*step.after, key);
                return lookup.refusal.isEmpty() ? read(*step.after->cluster, lookup) : std::nullopt;
            }};
}

} // namespace

std::pair<NodeId, double> hottestNode(const PlayedStep& transition) {
    const Cluster& cluster = *transition.after->cluster;
    const std::vector<std::uint32_t>& loads = transition.traffic()->loads;
    std::vector<NodeId> live = cluster.liveNodes();
    std::erase_if(live, [&](NodeId node) { return cluster.weight(node) == 0; });
    const double total = std::accumulate(loads.begin(), loads.end(), 0.0);
    if (live.empty() || total == 0) {
        return {noNode, 0};
    }
    const NodeId hottest =
        std::ranges::max(live, {}, [&](NodeId node) { return loads[node] / cluster.weight(node); });
    return {hottest, loads[hottest] / cluster.weight(hottest) * cluster.liveWeight() / total};
}

std::vector<Placeholder> placeholders() {
    using Sent = const StepTraffic&;
    return {
        counted("keys", Text::tr("Keys"), [](Played step) { return step.after->keys->size(); }),
        counted("databases", Text::tr("Live [databases]"),
                [](Played step) { return step.after->cluster->liveCount(); }),
        counted("table", Text::tr("Table size"),
                [](Played step) { return step.after->placement->entryCount(); }),
        counted("moved", Text::tr("Keys moved"), [](Played step) { return step.moved; }),
        ofStep("moved_percent", Unit::Percent, Text::tr("Keys moved, %"),
               [](Played step) { return ofAllKeys(step, step.moved); }),
        ofStep("moved_keys", Unit::Keys, Text::tr("Which keys moved"), movedKeys),
        ofStep("between_percent", Unit::Percent, Text::tr("Moved between untouched [databases], %"),
               [](Played step) { return ofAllKeys(step, step.movedBetweenOthers); }),
        ofStep("other_percent", Unit::Percent, Text::tr("Moved under modulo (or, for modulo, the ring), %"),
               [](Played step) {
                   return step.comparison ? ofAllKeys(step, step.comparison->moved) : std::nullopt;
               }),
        ofStep("cells_moved", Unit::Count, Text::tr("Partitions or slots moved"),
               [](Played step) { return step.cellsMoved.transform(asCount); }),
        counted("copied", Text::tr("Copies sent"), [](Played step) { return step.copiesSent; }),
        counted("unavailable", Text::tr("Keys unavailable"),
                [](Played step) { return step.after->figures.unavailable; }),
        counted("lost", Text::tr("Keys lost"), [](Played step) { return step.after->figures.lost; }),
        counted("misrouted", Text::tr("Keys misrouted"),
                [](Played step) { return step.after->figures.misrouted; }),
        counted("not_served", Text::tr("Keys not served"),
                [](Played step) { return step.after->figures.notServed; }),
        counted("under_replicated", Text::tr("Keys short of a copy"),
                [](Played step) { return step.after->figures.underReplicated; }),
        ofStep("imbalance", Unit::Factor, Text::tr("Busiest ÷ fair share"),
               [](Played step) { return step.after->figures.imbalance.transform(asFactor); }),
        ofStep("busiest", Unit::OneDatabase, Text::tr("Busiest [database]"),
               [](Played step) { return asNodes(*step.after->cluster, {step.after->figures.busiest}); }),
        ofStep("heirs", Unit::Databases, Text::tr("[Databases] that gained keys"),
               [](Played step) { return asNodes(*step.after->cluster, flowEnds(step, &Flow::to)); }),
        ofStep("givers", Unit::Databases, Text::tr("[Databases] that gave up keys"),
               [](Played step) { return asNodes(*step.after->cluster, flowEnds(step, &Flow::from)); }),
        ofTraffic("misses", Unit::Count, Text::tr("Misses"),
                  [](Played, Sent traffic) { return asCount(traffic.total.misses); }),
        ofTraffic("hit_rate", Unit::Percent, Text::tr("Lowest hit rate"),
                  [](Played, Sent traffic) { return asPercent(1 - traffic.worstMissRate()); }),
        ofTraffic("failed", Unit::Count, Text::tr("Failed requests"),
                  [](Played, Sent traffic) { return asCount(traffic.total.failed); }),
        ofTraffic("stale", Unit::Count, Text::tr("Stale reads"),
                  [](Played, Sent traffic) { return asCount(traffic.total.stale); }),
        ofTraffic("logged_out", Unit::Count, Text::tr("Users logged out"),
                  [](Played, Sent traffic) { return asCount(traffic.loggedOut); }),
        ofTraffic("hints", Unit::Count, Text::tr("Hints held"),
                  [](Played, Sent traffic) { return asCount(traffic.hintsHeld()); }),
        ofTraffic("bytes", Unit::Megabytes, Text::tr("Data moved"),
                  [](Played, Sent traffic) {
                      const std::uint64_t bytes = traffic.ticks.back().bytesMoved;
                      return LiveValue{bytesText(bytes), static_cast<double>(bytes) / 1e6};
                  }),
        ofTraffic("hottest", Unit::Factor, Text::tr("Most requests ÷ fair share"),
                  [](Played step, Sent) {
                      const auto [node, factor] = hottestNode(step);
                      return node == noNode ? Found() : asFactor(factor);
                  }),
        ofDatabase("keys", Unit::Count, Text::tr("A [database]’s keys"),
                   [](Played, const NodeLoad& load) { return asCount(load.keys); }),
        ofDatabase("percent", Unit::Percent, Text::tr("A [database]’s keys, %"),
                   [](Played step, const NodeLoad& load) { return ofAllKeys(step, load.keys); }),
        ofDatabase("share", Unit::Percent, Text::tr("A [database]’s exact share"),
                   [](Played, const NodeLoad& load) { return load.share.transform(asPercent); }),
        ofKey("position", Unit::Place, Text::tr("A key’s position"),
              [](const Cluster& cluster, const Lookup& key) {
                  return LiveValue{keyValueText(cluster, key), static_cast<double>(key.position)};
              }),
        ofKey("owner", Unit::OneDatabase, Text::tr("A key’s owner"),
              [](const Cluster& cluster, const Lookup& key) {
                  return asNodes(cluster, {firstOf(key.route.nodes)});
              }),
        ofKey(
            "copies", Unit::Databases, Text::tr("A key’s owner and copies"),
            [](const Cluster& cluster, const Lookup& key) { return asNodes(cluster, key.route.nodes, 12); }),
        ofKey("bucket", Unit::Count, Text::tr("A key’s bucket number"),
              [](const Cluster&, const Lookup& key) {
                  return key.route.buckets.empty() ? Found() : asCount(key.route.buckets.back());
              }),
    };
}

std::optional<LiveFigure> liveFigure(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string subject(colon == std::string_view::npos ? std::string_view() : text.substr(colon + 1));
    for (const Placeholder& placeholder : placeholders()) {
        if (text.substr(0, colon) == placeholder.name &&
            (placeholder.subject == Subject::None ? colon == std::string_view::npos : !subject.empty())) {
            return LiveFigure{placeholder, subject};
        }
    }
    return std::nullopt;
}

} // namespace ringlab
