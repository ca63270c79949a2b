#include "core/rules/cassandra/ownership.h"

#include "core/model/cluster.h"
#include "core/model/typed_values.h"
#include "core/placement/placement.h"
#include "core/rules/rules.h"

#include <cmath>

namespace ringlab {
namespace {

/// A listing gives hundredths of a per cent.
constexpr double rounding = 1e-4;

bool givesShares(const StatedShares& stated, const std::vector<NodeSpec>& nodes,
                 const SettingsChange& settings) {
    const auto cluster = std::make_shared<const Cluster>(
        Scenario{changed(defaultsFor(*settings.rule.value()), settings), nodes});
    std::vector<double> shares(nodes.size());
    cluster->rule().place({cluster})->forEachRange([&](double share, NodeList holders) {
        for (const NodeId node : holders) {
            shares[node] += share;
        }
    });
    return std::ranges::all_of(stated, [&](const auto& entry) {
        return std::abs(shares[cluster->find(entry.first).value()] - entry.second) <= rounding;
    });
}

} // namespace

std::optional<QString> replicationGiving(const StatedShares& stated, const std::vector<NodeSpec>& nodes,
                                         const SettingsChange& settings) {
    // The shares add up to the copies, less whatever an unstated node has.
    const auto copiesAmong = [&](const std::optional<std::string>& datacenter, std::uint32_t more) {
        double sum = 0;
        double count = 0;
        bool isComplete = true;
        for (const NodeSpec& node : nodes) {
            if (!datacenter || datacenterOf(node) == datacenter) {
                isComplete = isComplete && stated.contains(node.name);
                sum += stated.contains(node.name) ? stated.at(node.name) - rounding / 2 : 0;
                ++count;
            }
        }
        return static_cast<std::uint32_t>(std::clamp(std::ceil(sum) + (isComplete ? 0 : more), 0.0, count));
    };
    for (std::uint32_t more = 0; more <= (stated.size() < nodes.size() ? 1 : 0); ++more) {
        const std::uint32_t overall = copiesAmong(std::nullopt, more);
        if (overall == 0) {
            continue;
        }
        if (givesShares(stated, nodes, changed(settings, {.replicas = overall}))) {
            return QString::number(overall);
        }
        CopiesByDatacenter each;
        for (const NodeSpec& node : nodes) {
            if (!each.contains(datacenterOf(node))) {
                each[datacenterOf(node)] = copiesAmong(datacenterOf(node), more);
            }
        }
        if (givesShares(stated, nodes,
                        changed(settings, {.options = {{&optionByName("datacenters"), each}}}))) {
            return formatDatacenters(each);
        }
    }
    return std::nullopt;
}

} // namespace ringlab
