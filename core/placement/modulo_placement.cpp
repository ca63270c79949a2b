#include "core/placement/modulo_placement.h"

namespace ringlab {

ModuloPlacement::ModuloPlacement(const Cluster& cluster)
    : liveCount_(cluster.liveCount()),
      copies_(std::min<std::size_t>(cluster.settings().replicas, liveCount_)) {
    const std::vector<NodeId> live = cluster.liveNodes();
    twiceRound_ = live;
    twiceRound_.insert(twiceRound_.end(), live.begin(), live.end());
}

NodeList ModuloPlacement::nodesAt(Position position) const {
    return liveCount_ == 0 ? NodeList() : NodeList(twiceRound_).subspan(position % liveCount_, copies_);
}

Route ModuloPlacement::route(Position position) const {
    const NodeList nodes = nodesAt(position);
    Route route{.nodes = {nodes.begin(), nodes.end()}};
    if (!nodes.empty()) {
        route.bucket = nodes.data() - twiceRound_.data();
    }
    return route;
}

KeyRuns ModuloPlacement::place(const HashedKeys& keys) const {
    KeyRuns runs;
    runs.reserve(keys.size(), copies_);
    KeyRank placed = 0;
    for (const Position position : keys.positions()) {
        runs.extend(++placed, nodesAt(position));
    }
    return runs;
}

} // namespace ringlab
