#include "core/model/new_nodes.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace ringlab {
namespace {

std::string successor(std::string name) {
    if (name.size() == 1 && name[0] >= 'A' && name[0] < 'Z') {
        ++name[0];
        return name;
    }
    const std::size_t firstDigit = name.find_last_not_of("0123456789") + 1;
    if (firstDigit == name.size() || name.size() > 200) {
        return {};
    }
    for (std::size_t digit = name.size(); digit-- > firstDigit;) {
        if (name[digit] != '9') {
            ++name[digit];
            return name;
        }
        name[digit] = '0';
    }
    return name.insert(firstDigit, "1");
}

/// Free names that count on from a datacenter's newest.
class NameSeries {
public:
    NameSeries(const Cluster& cluster, const std::string& datacenter) {
        for (NodeId id = 0; id < cluster.idCount(); ++id) {
            used_.insert(cluster.node(id).name);
            host_ = datacenter.empty() || cluster.node(id).datacenter == datacenter ? cluster.node(id).name
                                                                                    : host_;
        }
        count_ = cluster.idCount();
        // Servers that share a port differ in their hosts.
        port_ = host_.substr(std::min(host_.rfind(':'), host_.size()));
        const auto hasPort = [&](const std::string& other) { return other.ends_with(port_); };
        if (used_.size() < 2 || !std::ranges::all_of(used_, hasPort) ||
            successor(host_.substr(0, host_.size() - port_.size())).empty()) {
            port_.clear();
        }
        host_.resize(host_.size() - port_.size());
    }

    std::string next() {
        ++count_;
        do {
            host_ = successor(host_);
            if (host_.empty()) {
                host_ = "DB " + std::to_string(count_);
            }
        } while (!used_.insert(host_ + port_).second);
        return host_ + port_;
    }

private:
    std::unordered_set<std::string> used_;
    std::string host_;
    std::string port_;
    std::size_t count_ = 0;
};

using RackSizes = std::map<std::string, std::size_t>;

RackSizes rackSizes(const Cluster& cluster, const std::optional<std::string>& datacenter) {
    RackSizes sizes;
    for (const NodeId id : cluster.members()) {
        if (!datacenter || datacenter == cluster.node(id).datacenter) {
            ++sizes[cluster.node(id).rack];
        }
    }
    sizes.erase("");
    return sizes;
}

std::string emptiest(const RackSizes& sizes) {
    return sizes.empty() ? "" : std::ranges::min_element(sizes, {}, &RackSizes::value_type::second)->first;
}

} // namespace

std::string emptiestRack(const Cluster& cluster, const std::optional<std::string>& datacenter) {
    return emptiest(rackSizes(cluster, datacenter));
}

bool takesHandPlacing(const Cluster& cluster) {
    return !cluster.rule().isRealSystem() || cluster.traits().takesOwnTokens;
}

bool isHandPlaced(const Cluster& cluster, NodeId node) {
    const NodeSpec& spec = cluster.node(node);
    return !cluster.rule().isRealSystem() ? !spec.pinned.empty() : !spec.ownTokens.empty();
}

std::string nextFreeName(const Cluster& cluster, const std::string& datacenter) {
    return NameSeries(cluster, datacenter).next();
}

std::vector<NodeSpec> newcomersLike(Cluster cluster, const NodeSpec& first, std::size_t count) {
    RackSizes racks = first.rack.empty() ? rackSizes(cluster, first.datacenter) : RackSizes();
    std::vector<NodeSpec> nodes(count, first);
    cluster.apply(joining(first));
    NameSeries names(cluster, nodes.front().datacenter);
    for (NodeSpec& node : nodes) {
        if (&node != &nodes.front()) {
            node.name = names.next();
        }
        if (!racks.empty()) {
            node.rack = emptiest(racks);
            ++racks[node.rack];
        }
    }
    return nodes;
}

} // namespace ringlab
