#include "core/ledger/service.h"

#include "core/base/limits.h"

namespace ringlab {
namespace {

/// A real system counts from its configured copies, even where it has too few nodes.
std::size_t quorumCopies(const Cluster& cluster) {
    const std::size_t copies = cluster.settings().replicas;
    return cluster.rule().isRealSystem() ? copies : std::min(copies, cluster.memberCount());
}

/// 0 in the settings is a majority, and none is above the copies.
Quorum quorumOf(const Cluster& cluster) {
    const auto size = [copies = quorumCopies(cluster)](std::uint32_t setting) {
        return static_cast<std::uint32_t>(setting == 0 ? copies / 2 + 1
                                                       : std::clamp<std::size_t>(copies, 1, setting));
    };
    return cluster.traits().hasQuorums
               ? Quorum{size(cluster.settings().readQuorum), size(cluster.settings().writeQuorum)}
               : Quorum{};
}

/// Each key's nodes as change() makes them from its stretch.
template <typename Change>
std::shared_ptr<const KeyRuns> changedBehind(const KeyRuns& beside, Ledger ledger,
                                             std::shared_ptr<const KeyRuns> behind, Change change) {
    ledger.behind = std::move(behind);
    KeyRuns runs;
    std::vector<NodeId> nodes;
    forEachStretch(beside, ledger, [&](const Stretch& keys) {
        nodes.assign(keys.behind.begin(), keys.behind.end());
        change(keys, nodes);
        runs.extend(keys.end, nodes);
    });
    return std::make_shared<const KeyRuns>(std::move(runs));
}

} // namespace

std::shared_ptr<const KeyRuns> holdersBehind(const Ledger& before, const Ledger& after, const KeyRuns& placed,
                                             const Cluster& cluster, const Placement& placement) {
    Service service(cluster, placement);
    if (!cluster.traits().hasQuorums || cluster.traits().isSloppy || cluster.settings().writes == 0 ||
        service.quorum().read + service.quorum().write <= quorumCopies(cluster) ||
        (cluster.failedCount() == 0 && !before.behind)) {
        return nullptr;
    }
    // As the step begins, the holders that are up catch up, unless only failed ones can tell them the last
    // write.
    const auto catchUp = [&](const Stretch& keys, std::vector<NodeId>& behind) {
        const auto isAhead = [&](NodeId node) { return !std::ranges::contains(keys.behind, node); };
        const auto isUp = [&](NodeId node) { return cluster.isUp(node); };
        const NodeList was = keys.placed;
        const bool isInDoubt =
            std::ranges::any_of(was, isUp) &&
            std::ranges::none_of(was, [&](NodeId node) { return isUp(node) && isAhead(node); }) &&
            std::ranges::any_of(was, [&](NodeId node) { return cluster.isFailed(node) && isAhead(node); });
        behind.clear();
        std::ranges::copy_if(keys.held, std::back_inserter(behind), [&](NodeId node) {
            return cluster.isFailed(node) ? !isAhead(node) : isInDoubt;
        });
    };
    const auto missWrites = [&](const Stretch& keys, std::vector<NodeId>& behind) {
        for (const NodeId node : keys.held) {
            if (cluster.isFailed(node) && !std::ranges::contains(behind, node)) {
                if (const Panel& panel = service.panelOf(keys); panel.votes() >= panel.quorum.write) {
                    behind.push_back(node);
                }
            }
        }
    };
    std::shared_ptr<const KeyRuns> behind = changedBehind(*before.holders, after, before.behind, catchUp);
    behind = changedBehind(placed, *after.opening, behind, missWrites);
    return after.arrivals.empty() ? behind : changedBehind(placed, after, behind, missWrites);
}

Service::Service(const Cluster& cluster, const Placement& placement)
    : cluster_(cluster), isDown_(placement.isDown()),
      goesRoundRobin_(cluster.traits().holdsNoData && cluster.liveWeight() > 0), quorum_(quorumOf(cluster)),
      needsOnlyOwner_(!isDown_ && std::max(quorum_.read, quorum_.write) == 1) {}

KeyHealth Service::harmTo(const Stretch& keys) const {
    if (keys.placed.empty() && goesRoundRobin_) {
        return KeyHealth::Served;
    }
    if (std::ranges::none_of(keys.held, [this](NodeId node) { return cluster_.isUp(node); })) {
        return keys.held.empty() ? KeyHealth::Lost : KeyHealth::Unavailable;
    }
    // A key with no owner is not looked for anywhere.
    return keys.isMoving         ? KeyHealth::Moving
           : keys.placed.empty() ? KeyHealth::Unavailable
                                 : KeyHealth::Misrouted;
}

const Panel& Service::panelOf(const Stretch& keys) {
    std::vector<NodeId>& nodes = panel_.nodes;
    nodes.clear();
    std::size_t failed = 0;
    // A key on its way to more nodes is held to no more answers than it has holders.
    const auto most = static_cast<std::uint32_t>(keys.isMoving ? keys.held.size() : limits::nodes);
    panel_.quorum = {std::min(quorum_.read, most), std::min(quorum_.write, most)};
    const bool isRefused =
        isDown_ || std::ranges::any_of(keys.behind, [this](NodeId node) { return cluster_.isUp(node); });
    for (const NodeId node : isRefused ? NodeList() : keys.held) {
        failed += cluster_.isFailed(node) ? 1 : 0;
        if (cluster_.isFailed(node) ||
            (cluster_.isUp(node) && (keys.isMoving || std::ranges::contains(keys.placed, node)))) {
            nodes.push_back(node);
        }
    }
    const auto isSeated = [&](const NodeId& node) {
        return std::ranges::count(nodes, node) > std::count(keys.placed.data(), &node, node);
    };
    // A node that is placed twice has two votes, because the rule counts its partitions.
    for (const NodeId& node : isRefused ? NodeList() : keys.placed) {
        if (nodes.size() < keys.placed.size() && cluster_.isLive(node) &&
            std::ranges::contains(keys.held, node) && !isSeated(node)) {
            nodes.push_back(node);
        }
    }
    panel_.holderCount = nodes.size();
    panel_.holdersUp = nodes.size() - failed;
    const std::size_t seats =
        nodes.size() + std::min(failed, keys.placed.size() - std::min(keys.placed.size(), panel_.holdersUp));
    for (const NodeId& node : cluster_.traits().isSloppy ? keys.placed : NodeList()) {
        if (nodes.size() < seats && cluster_.isLive(node) && !isSeated(node)) {
            nodes.push_back(node);
        }
    }
    return panel_;
}

bool Service::servesAnyway(const Stretch& keys) {
    const Settings& settings = cluster_.settings();
    if (cluster_.traits().hasTraffic && !cluster_.traits().hasDatabaseTraffic) {
        // A cache fetches what it lacks, and a user signs in again.
        return !isDown_ &&
               std::ranges::any_of(keys.placed, [this](NodeId node) { return cluster_.isLive(node); });
    }
    const Panel& panel = panelOf(keys);
    const Quorum needed = panel.quorum;
    const std::size_t votes = panel.votes();
    // A stand-in can take a write, but has nothing to read.
    return (settings.writes == 0 || votes >= needed.write) &&
           (settings.writes == 1 || (panel.holdersUp > 0 && votes >= needed.read));
}

} // namespace ringlab
