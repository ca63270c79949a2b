#include "core/studies/evenness.h"

#include "core/model/rule.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace ringlab {

namespace {

/// The largest share, over the mean, that so many random rings stay within.
double peakWithChance(int nodes, double vnodes, double chance) {
    double low = 1;
    double high = nodes;
    for (int round = 0; round < 40; ++round) {
        const double middle = (low + high) / 2;
        (chanceWithin(nodes, vnodes, middle) < chance ? low : high) = middle;
    }
    return high;
}

std::pair<double, double> typicalPeaks(int nodes, double vnodes) {
    constexpr int mostDrawn = 20;
    if (nodes > mostDrawn) {
        return {peakWithChance(nodes, vnodes, 0.05), peakWithChance(nodes, vnodes, 0.95)};
    }
    // A few shares are far from independent, so they are drawn. The library's distributions differ between
    // platforms.
    std::mt19937 dice(1);
    const auto uniform = [&] { return (static_cast<double>(dice()) + 0.5) / 0x1p32; };
    std::vector<double> peaks(400);
    for (double& peak : peaks) {
        double total = 0;
        for (int node = 0; node < nodes; ++node) {
            const double length = std::sqrt(-2 * std::log(uniform()));
            const double normal = length * std::cos(2 * std::numbers::pi * uniform());
            const double share =
                std::pow(std::max(1e-3, 1 - 1 / (9 * vnodes) + normal / std::sqrt(9 * vnodes)), 3);
            total += share;
            peak = std::max(peak, share);
        }
        peak *= nodes / total;
    }
    std::ranges::sort(peaks);
    return {peaks[peaks.size() / 20], peaks[peaks.size() * 19 / 20]};
}

} // namespace

/// It takes shares as independent, and uses Wilson and Hilferty's normal form of a gamma variable.
double chanceWithin(int nodes, double vnodes, double bound) {
    const double variance = (nodes - 1) / (nodes * vnodes + 1) / 9;
    return std::pow(std::erfc(-(std::cbrt(bound) - 1 + variance) / std::sqrt(2 * variance)) / 2, nodes);
}

std::optional<Evenness> evennessOf(const State& state) {
    const Cluster& cluster = *state.cluster;
    std::vector<NodeId> sharers = cluster.liveNodes();
    std::erase_if(sharers, [&](NodeId node) {
        return state.placement->masterOf(node) != noNode || cluster.weight(node) == 0;
    });
    double shared = 0;
    for (const NodeId node : sharers) {
        shared += state.figures.loads[node].share.value_or(0);
    }
    if (sharers.size() < 2 || shared == 0 || !state.placement->capacities().empty()) {
        return std::nullopt;
    }
    const auto perWeight = [&](NodeId node) {
        return state.figures.loads[node].share.value_or(0) / cluster.weight(node);
    };
    Evenness evenness{std::ranges::max(sharers, {}, perWeight)};
    evenness.factor = perWeight(evenness.largest) * cluster.weightOf(sharers) / shared;

    const auto isUsual = [&](NodeId node) {
        return cluster.node(node).pinned.empty() && cluster.weight(node) == cluster.weight(sharers.front());
    };
    if (!cluster.rule().isRealSystem() && cluster.traits().usesVnodes &&
        cluster.settings().spread != Spread::Even && std::ranges::all_of(sharers, isUsual)) {
        const auto nodes = static_cast<int>(sharers.size());
        const auto vnodes = static_cast<double>(cluster.tokenCount(sharers.front()));
        evenness.typical = typicalPeaks(nodes, vnodes);
    }
    return evenness;
}

} // namespace ringlab
