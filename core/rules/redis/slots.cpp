#include "core/rules/redis/slots.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/typed_values.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>

namespace ringlab {
namespace {

/// One address from each host in turn.
std::vector<NodeId> interleavedByHost(const Cluster& cluster, std::vector<NodeId> masters) {
    // For each host, its number and how many addresses it has had.
    std::map<std::string, std::pair<std::size_t, std::size_t>> hosts;
    std::vector<std::pair<std::size_t, std::size_t>> turns(cluster.idCount());
    for (const NodeId node : masters) {
        const std::string& name = cluster.node(node).name;
        auto& [host, seen] =
            hosts.try_emplace(name.substr(0, name.rfind(':')), hosts.size(), 0).first->second;
        turns[node] = {seen++, host};
    }
    std::ranges::sort(masters, {}, [&](NodeId node) { return turns[node]; });
    return masters;
}

struct Balance {
    NodeId node = noNode;
    float weight = 0;
    int surplus = 0;
    int held = 0;
};

/// Works out the surpluses, and says whether any is worth a move.
bool weigh(std::vector<Balance>& balances) {
    float totalWeight = 0;
    for (const Balance& balance : balances) {
        totalWeight += balance.weight;
    }
    if (totalWeight == 0) {
        return false;
    }
    int sum = 0;
    bool isWorthIt = false;
    for (Balance& balance : balances) {
        const int held = balance.held;
        const auto target = static_cast<int>(redisSlotCount / totalWeight * balance.weight);
        balance.surplus = held - target;
        sum += balance.surplus;
        isWorthIt = isWorthIt || (held > 0 ? std::abs(100 - 100.0 * target / held) > 2 : target > 1);
    }
    // What the rounding leaves over goes to the receivers.
    for (int before = 0; sum > 0 && std::exchange(before, sum) != sum;) {
        for (Balance& balance : balances) {
            const int taken = static_cast<int>(balance.surplus <= 0) & static_cast<int>(sum > 0);
            balance.surplus -= taken;
            sum -= taken;
        }
    }
    return isWorthIt;
}

/// Stable, and by counting, since a long run of joins sorts thousands of nodes at each.
std::vector<Balance> sortedBySurplus(const std::vector<Balance>& balances) {
    const auto [least, most] = std::ranges::minmax(balances | std::views::transform(&Balance::surplus));
    std::vector<std::size_t> next(static_cast<std::size_t>(most - least) + 2);
    for (const Balance& balance : balances) {
        ++next[static_cast<std::size_t>(balance.surplus - least) + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Balance> sorted(balances.size());
    for (const Balance& balance : balances) {
        sorted[next[static_cast<std::size_t>(balance.surplus - least)]++] = balance;
    }
    return sorted;
}

} // namespace

void checkSlots(const NodeSpec& node) {
    for (const SlotRange& range : node.slots) {
        if (range.last >= redisSlotCount) {
            throw Refusal(Text::tr("%1 is not a slot or a range of slots within 0-16383")
                              .arg(quote(formatSlots({range}))));
        }
    }
}

std::string_view hashTagOf(std::string_view key) {
    const std::size_t open = key.find('{');
    const std::size_t close = key.find('}', open);
    return close == std::string_view::npos || close == open + 1 ? key
                                                                : key.substr(open + 1, close - open - 1);
}

SlotOwners createdSlots(const Cluster& cluster, std::vector<NodeId> masters) {
    std::erase_if(masters, [&](NodeId master) { return cluster.weight(master) == 0; });
    SlotOwners owners;
    // Single precision, as in redis-cli: from 78 masters on, exact arithmetic gives other ranges.
    const float step =
        static_cast<float>(redisSlotCount) / static_cast<float>(std::max<std::size_t>(masters.size(), 1));
    float cursor = 0;
    for (const NodeId master : interleavedByHost(cluster, masters)) {
        const auto last = static_cast<std::size_t>(std::lround(cursor + step - 1));
        owners.resize(std::min<std::size_t>(std::max(last, owners.size()) + 1, redisSlotCount), master);
        cursor += step;
    }
    owners.resize(redisSlotCount, owners.empty() ? noNode : NodeId{owners.back()});
    return owners;
}

void rebalanceSlots(SlotOwners& owners, const Cluster& cluster, const std::vector<NodeId>& masters) {
    // The last one stands for the slots that have no master.
    const NodeId nobody = cluster.idCount();
    std::vector<Balance> balances(std::size_t{nobody} + 1);
    for (const NodeId master : masters) {
        balances[master] = {master, static_cast<float>(cluster.weight(master))};
    }
    // Each node's slots are chained from its lowest up.
    std::vector<std::uint16_t> lowest(balances.size());
    std::vector<std::uint16_t> next(redisSlotCount);
    for (auto slot = static_cast<std::uint16_t>(redisSlotCount); slot-- > 0;) {
        const NodeId owner = std::min(owners[slot], nobody);
        balances[owner].node = owner;
        ++balances[owner].held;
        next[slot] = std::exchange(lowest[owner], slot);
    }
    std::erase_if(balances, [](const Balance& balance) { return balance.weight == 0 && balance.held == 0; });
    if (!weigh(balances)) {
        return;
    }
    balances = sortedBySurplus(balances);
    for (auto taker = balances.begin(), giver = balances.end() - 1; taker < giver;) {
        for (; taker->surplus < 0 && giver->surplus > 0; ++taker->surplus, --giver->surplus) {
            owners[std::exchange(lowest[giver->node], next[lowest[giver->node]])] = taker->node;
        }
        taker += taker->surplus >= 0 ? 1 : 0;
        giver -= giver->surplus <= 0 ? 1 : 0;
    }
}

} // namespace ringlab
