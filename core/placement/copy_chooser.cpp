#include "core/placement/copy_chooser.h"

#include "core/base/threads.h"

#include <map>
#include <utility>

namespace ringlab {

CopyChooser::CopyChooser(const Cluster& cluster)
    : cluster_(&cluster), copies_(std::min<std::size_t>(cluster.settings().replicas, cluster.liveCount())),
      nodeSeen_(cluster.idCount()) {
    if (!cluster.settings().rackAware) {
        racks_ = copies_;
        return;
    }
    rackOf_.resize(cluster.idCount(), noNode);
    rackSeen_.resize(cluster.idCount());
    std::map<std::pair<std::string_view, std::string_view>, NodeId> firstOfRack;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        if (cluster.isLive(node)) {
            const bool sharesRack = !cluster.node(node).rack.empty();
            rackOf_[node] =
                sharesRack
                    ? firstOfRack.try_emplace({cluster.node(node).datacenter, cluster.node(node).rack}, node)
                          .first->second
                    : node;
            racks_ += rackOf_[node] == node ? 1 : 0;
        }
    }
    racks_ = std::min(racks_, copies_);
}

void CopyChooser::restart() {
    ++choice_;
    chosen_.clear();
    spare_.clear();
}

bool CopyChooser::offer(NodeId node) {
    if (!cluster_->isLive(node) || std::exchange(nodeSeen_[node], choice_) == choice_) {
        return false;
    }
    const bool isRackTaken = !rackOf_.empty() && std::exchange(rackSeen_[rackOf_[node]], choice_) == choice_;
    (isRackTaken ? spare_ : chosen_).push_back(node);
    return true;
}

NodeList CopyChooser::finish() {
    for (const NodeId node : spare_) {
        chosen_.push_back(node);
    }
    return NodeList(chosen_).first(std::min(copies_, chosen_.size()));
}

KeyRuns placeEachKey(const Cluster& cluster, KeyRank keyCount, const Cancellation& cancellation,
                     const std::function<OfferCandidates()>& makeOffer) {
    const CopyChooser fresh(cluster);
    const std::size_t copies = fresh.copies();
    std::vector<NodeId> lists(keyCount * copies);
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
    KeyRuns runs;
    runs.reserve(keyCount, copies);
    for (KeyRank rank = 0; rank < keyCount; ++rank) {
        runs.extend(rank + 1, NodeList(lists).subspan(rank * copies, copies));
    }
    return runs;
}

KeyRuns placeByGroup(const Cluster& cluster, const HashedKeys& keys, std::size_t groupCount,
                     const Cancellation& cancellation, const std::function<std::size_t(Position)>& groupOf,
                     const std::function<void(std::size_t, CopyChooser&)>& offerCandidates) {
    CopyChooser chooser(cluster);
    KeyRuns runs;
    if (chooser.copies() == 0) {
        runs.append(keys.size(), {});
        return runs;
    }
    std::vector<std::uint32_t> groups(keys.size());
    inParallel(keys.size(), 1 << 15, [&](std::size_t begin, std::size_t end) {
        for (std::size_t rank = begin; rank < end; ++rank) {
            groups[rank] = static_cast<std::uint32_t>(groupOf(keys.positions()[rank]));
        }
    });
    // For each group, where its list ends, or 0 until it has one.
    std::vector<std::size_t> listEnds(groupCount);
    std::vector<NodeId> lists;
    for (KeyRank rank = 0; rank < keys.size(); ++rank) {
        std::size_t& listEnd = listEnds[groups[rank]];
        if (listEnd == 0) {
            cancellation.throwIfRequested();
            chooser.restart();
            offerCandidates(groups[rank], chooser);
            const NodeList nodes = chooser.finish();
            lists.insert(lists.end(), nodes.begin(), nodes.end());
            listEnd = lists.size();
        }
        runs.extend(rank + 1, NodeList(lists).subspan(listEnd - chooser.copies(), chooser.copies()));
    }
    return runs;
}

std::vector<NodeId> chooseCopies(const Cluster& cluster,
                                 const std::function<void(CopyChooser&)>& offerCandidates) {
    CopyChooser chooser(cluster);
    if (chooser.copies() > 0) {
        offerCandidates(chooser);
    }
    const NodeList nodes = chooser.finish();
    return {nodes.begin(), nodes.end()};
}

} // namespace ringlab
