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

} // namespace

std::string emptiestRack(const Cluster& cluster, const std::optional<std::string>& datacenter) {
    std::map<std::string, std::size_t> sizes;
    for (const NodeId id : cluster.members()) {
        if (!datacenter || datacenter == cluster.node(id).datacenter) {
            ++sizes[cluster.node(id).rack];
        }
    }
    sizes.erase("");
    return sizes.empty()
               ? ""
               : std::ranges::min_element(sizes, {}, [](const auto& rack) { return rack.second; })->first;
}

bool takesHandPlacing(const Cluster& cluster) {
    return !cluster.rule().isRealSystem() || cluster.traits().takesOwnTokens;
}

bool isHandPlaced(const Cluster& cluster, NodeId node) {
    const NodeSpec& spec = cluster.node(node);
    return !cluster.rule().isRealSystem() ? !spec.pinned.empty() : !spec.ownTokens.empty();
}

std::string nextFreeName(const Cluster& cluster, const std::string& datacenter) {
    std::string name;
    std::unordered_set<std::string> used;
    for (NodeId id = 0; id < cluster.idCount(); ++id) {
        used.insert(cluster.node(id).name);
        name = datacenter.empty() || cluster.node(id).datacenter == datacenter ? cluster.node(id).name : name;
    }
    // Servers that share a port differ in their hosts.
    std::string port = name.substr(std::min(name.rfind(':'), name.size()));
    const auto hasPort = [&](const std::string& other) { return other.ends_with(port); };
    if (used.size() < 2 || !std::ranges::all_of(used, hasPort) ||
        successor(name.substr(0, name.size() - port.size())).empty()) {
        port.clear();
    }
    name.resize(name.size() - port.size());
    do {
        name = successor(name);
        if (name.empty()) {
            name = "DB " + std::to_string(cluster.idCount() + 1);
        }
    } while (used.contains(name + port));
    return name + port;
}

} // namespace ringlab
