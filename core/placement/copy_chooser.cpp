#include "core/placement/copy_chooser.h"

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
