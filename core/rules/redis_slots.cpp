#include "core/rules/redis_slots.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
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
    int surplus = 0;
    /// Its slots, the lowest last.
    std::vector<std::uint32_t> slots;
};

/// Works out the surpluses of all but the last, which stands for those that leave. Says whether any is worth
/// a move.
bool weigh(std::vector<Balance>& balances, const Cluster& cluster) {
    const std::span<Balance> staying = std::span(balances).first(balances.size() - 1);
    float totalWeight = 0;
    for (const Balance& balance : staying) {
        totalWeight += static_cast<float>(cluster.weight(balance.node));
    }
    int sum = balances.back().surplus = static_cast<int>(balances.back().slots.size());
    bool isWorthIt = sum > 0;
    for (Balance& balance : staying) {
        const auto held = static_cast<int>(balance.slots.size());
        const auto target =
            static_cast<int>(redisSlotCount / totalWeight * static_cast<float>(cluster.weight(balance.node)));
        balance.surplus = held - target;
        sum += balance.surplus;
        isWorthIt = isWorthIt || (held > 0 ? std::abs(100 - 100.0 * target / held) > 2 : target > 1);
    }
    // What the rounding leaves over goes to the receivers.
    for (int before = 0; sum > 0 && std::exchange(before, sum) != sum;) {
        for (Balance& balance : staying) {
            if (balance.surplus <= 0 && sum > 0) {
                --balance.surplus;
                --sum;
            }
        }
    }
    return isWorthIt;
}

} // namespace

std::string_view hashTagOf(std::string_view key) {
    const std::size_t open = key.find('{');
    const std::size_t close = key.find('}', open);
    return close == std::string_view::npos || close == open + 1 ? key
                                                                : key.substr(open + 1, close - open - 1);
}

std::vector<SlotRange> parseSlots(std::string_view text) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,]+)"));
    std::vector<SlotRange> slots;
    for (const QString& range : toQString(text).split(separators, Qt::SkipEmptyParts)) {
        const QStringList ends = range.split(u'-');
        bool isFirst = false;
        bool isLast = false;
        slots.push_back({ends.front().toUInt(&isFirst), ends.back().toUInt(&isLast)});
        if (!isFirst || !isLast || ends.size() > 2 || slots.back().first > slots.back().last ||
            slots.back().last >= redisSlotCount) {
            throw Refusal(Text::tr("%1 is not a slot or a range of slots within 0-16383")
                              .arg(quote(range.toStdString())));
        }
    }
    return slots;
}

std::string formatSlots(const std::vector<SlotRange>& slots) {
    std::string text;
    for (const SlotRange& range : slots) {
        text.append(text.empty() ? "" : " ").append(std::to_string(range.first));
        text.append(range.last == range.first ? "" : '-' + std::to_string(range.last));
    }
    return text;
}

SlotOwners createdSlots(const Cluster& cluster, const std::vector<NodeId>& masters) {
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
    std::vector<std::size_t> placeOf(cluster.idCount(), masters.size());
    std::vector<Balance> balances;
    for (const NodeId master : masters) {
        placeOf[master] = balances.size();
        balances.push_back({master});
    }
    balances.emplace_back();
    for (std::uint32_t slot = redisSlotCount; slot-- > 0;) {
        balances[owners[slot] == noNode ? masters.size() : placeOf[owners[slot]]].slots.push_back(slot);
    }
    if (masters.empty() || !weigh(balances, cluster)) {
        return;
    }
    std::ranges::stable_sort(balances, {}, &Balance::surplus);
    for (auto taker = balances.begin(), giver = balances.end() - 1; taker < giver;) {
        for (; taker->surplus < 0 && giver->surplus > 0; ++taker->surplus, --giver->surplus) {
            owners[giver->slots.back()] = taker->node;
            giver->slots.pop_back();
        }
        taker += taker->surplus >= 0 ? 1 : 0;
        giver -= giver->surplus <= 0 ? 1 : 0;
    }
}

} // namespace ringlab
