#include "core/placement/key_placing.h"

#include "core/base/threads.h"

namespace ringlab {
namespace {

/// A node that has changed is both gone and new.
struct Turnover {
    /// By node id.
    std::vector<char> isGone;
    std::vector<NodeId> newcomers;
};

/// Nothing where placing every key again is as quick, or where racks make one node's rank depend on the
/// others.
std::optional<Turnover> smallTurnover(const Cluster& before, const Cluster& after) {
    constexpr std::size_t nodesForEachChange = 8;
    const std::size_t copies = after.settings().replicas;
    if (before.settings() != after.settings() || after.settings().rackAware ||
        std::min(before.liveCount(), after.liveCount()) < copies) {
        return std::nullopt;
    }
    Turnover turnover{std::vector<char>(before.idCount())};
    std::size_t goneCount = 0;
    for (NodeId node = 0; node < after.idCount(); ++node) {
        const bool stays = before.isLive(node) && after.isLive(node) && before.node(node) == after.node(node);
        if (before.isLive(node) && !stays) {
            turnover.isGone[node] = 1;
            ++goneCount;
        }
        if (after.isLive(node) && !stays) {
            turnover.newcomers.push_back(node);
        }
    }
    const std::size_t changeCount = goneCount + turnover.newcomers.size();
    return turnover.newcomers.size() <= 4 && changeCount * copies * nodesForEachChange <= after.liveCount()
               ? std::optional(turnover)
               : std::nullopt;
}

} // namespace

KeyRuns placeEachKey(const Cluster& cluster, KeyRank keyCount, const Cancellation& cancellation,
                     const std::function<OfferCandidates()>& makeOffer) {
    const CopyChooser fresh(cluster);
    const std::size_t copies = fresh.copies();
    UnsetVector<NodeId> lists(keyCount * copies);
    cancellation.setProgress(0);
    inParallel(copies == 0 ? 0 : keyCount, 2048, [&](std::size_t begin, std::size_t end) {
        cancellation.advance(static_cast<double>(end - begin) / std::max(keyCount, 1U));
        CopyChooser chooser = fresh;
        const OfferCandidates offer = makeOffer();
        for (std::size_t rank = begin; rank < end && !cancellation.requested(); ++rank) {
            chooser.restart();
            offer(static_cast<KeyRank>(rank), chooser);
            std::ranges::copy(chooser.finish(), lists.data() + rank * copies);
        }
    });
    cancellation.throwIfRequested();
    return {std::move(lists), keyCount};
}

KeyRuns placeByGroup(const Cluster& cluster, KeyRank keyCount, std::size_t groupCount,
                     const Cancellation& cancellation, const FindGroups& findGroups,
                     const std::function<void(std::size_t, CopyChooser&)>& offerCandidates) {
    CopyChooser chooser(cluster);
    const std::size_t copies = chooser.copies();
    UnsetVector<std::uint32_t> groups(copies == 0 ? 0 : keyCount);
    inParallel(groups.size(), 1 << 15, [&](std::size_t begin, std::size_t end) {
        findGroups(static_cast<KeyRank>(begin), std::span(groups).subspan(begin, end - begin));
    });

    // For each group, where its nodes end among the chosen, or 0 until it has any.
    std::vector<std::uint32_t> ends(groupCount);
    std::vector<NodeId> chosen;
    UnsetVector<NodeId> lists(keyCount * copies);
    NodeId* next = lists.data();
    for (const std::uint32_t group : groups) {
        if (ends[group] == 0) {
            cancellation.throwIfRequested();
            chooser.restart();
            offerCandidates(group, chooser);
            std::ranges::copy(chooser.finish(), std::back_inserter(chosen));
            ends[group] = static_cast<std::uint32_t>(chosen.size());
        }
        for (const NodeId node : NodeList(chosen).subspan(ends[group] - copies, copies)) {
            *next++ = node;
        }
    }
    return {std::move(lists), keyCount};
}

KeyRuns placeChangedKeys(const Cluster& cluster, const HashedKeys& keys, const EarlierRuns& earlier,
                         const Cancellation& cancellation, const std::function<OfferCandidates()>& makeOffer,
                         const MayOutrank& mayOutrank) {
    const std::optional<Turnover> turnover = smallTurnover(earlier.cluster, cluster);
    if (!turnover) {
        return placeEachKey(cluster, keys.size(), cancellation, makeOffer);
    }
    const KeyRuns& old = earlier.runs;
    const CopyChooser fresh(cluster);
    constexpr std::size_t chunkSize = 1 << 14;
    struct Changes {
        std::vector<KeyRank> keys;
        std::vector<NodeId> nodes;
    };
    std::vector<Changes> changes(old.runCount() / chunkSize + 1);
    inParallel(old.runCount(), chunkSize, [&](std::size_t begin, std::size_t end) {
        cancellation.advance(static_cast<double>(end - begin) / static_cast<double>(old.runCount() + 1));
        CopyChooser chooser = fresh;
        const OfferCandidates offer = makeOffer();
        Changes& own = changes[begin / chunkSize];
        for (std::size_t run = begin; run < end && !cancellation.requested(); ++run) {
            const NodeList nodes = old.nodes(run);
            bool hasLost = false;
            for (const NodeId node : nodes) {
                hasLost |= turnover->isGone[node] != 0;
            }
            for (KeyRank rank = old.begin(run); rank < old.end(run); ++rank) {
                bool mayChange = hasLost;
                for (const NodeId node : turnover->newcomers) {
                    mayChange = mayChange || mayOutrank(keys.positions()[rank], node, nodes.back());
                }
                if (mayChange) {
                    chooser.restart();
                    offer(own.keys.emplace_back(rank), chooser);
                    std::ranges::copy(chooser.finish(), std::back_inserter(own.nodes));
                }
            }
        }
    });
    cancellation.throwIfRequested();

    KeyRuns runs;
    runs.reserve(keys.size(), fresh.copies());
    for (const Changes& chunk : changes) {
        for (std::size_t index = 0; index < chunk.keys.size(); ++index) {
            runs.copyFrom(old, chunk.keys[index]);
            runs.extend(chunk.keys[index] + 1,
                        NodeList(chunk.nodes).subspan(index * fresh.copies(), fresh.copies()));
        }
    }
    runs.copyFrom(old, keys.size());
    return runs;
}

} // namespace ringlab
