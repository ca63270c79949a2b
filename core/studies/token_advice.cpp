#include "core/studies/token_advice.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/typed_values.h"

#include <cmath>
#include <numeric>

namespace ringlab {
namespace {

/// A cluster's ring, and how far each node's effective ownership is from its fair share.
struct Prospect {
    std::shared_ptr<const Placement> placement;
    std::vector<double> gaps;
    double peak = 0;

    double cost() const { return std::transform_reduce(gaps.begin(), gaps.end(), gaps.begin(), 0.0); }
};

/// The last node's weight is scaled, because it has only some of its tokens yet.
Prospect prospectOf(Cluster whole, double lastScale, const TokenRing* reusable) {
    const auto cluster = std::make_shared<const Cluster>(std::move(whole));
    Prospect outcome{cluster->rule().place({cluster, nullptr, nullptr, reusable}),
                     std::vector<double>(cluster->idCount())};
    outcome.placement->forEachRange([&](double share, NodeList nodes) {
        for (const NodeId node : nodes) {
            outcome.gaps[node] += share;
        }
    });
    // Where copies are counted by datacenter, each datacenter shares out its own.
    const bool isByDatacenter = !cluster->traits().usesCopies;
    const auto groupOf = [&](NodeId node) {
        return isByDatacenter ? datacenterOf(cluster->node(node)) : std::string();
    };
    const auto weightOf = [&](NodeId node) {
        return cluster->weight(node) * (node + 1 == cluster->idCount() ? lastScale : 1);
    };
    std::map<std::string, std::pair<double, double>> groups;
    for (const NodeId node : cluster->members()) {
        auto& [owned, weight] = groups[groupOf(node)];
        owned += outcome.gaps[node];
        weight += weightOf(node);
    }
    for (const NodeId node : cluster->members()) {
        const auto& [owned, weight] = groups[groupOf(node)];
        const double fair = owned * weightOf(node) / weight;
        outcome.peak = std::max(outcome.peak, fair > 0 ? outcome.gaps[node] / fair : 0);
        outcome.gaps[node] -= fair;
    }
    return outcome;
}

/// The free positions between two tokens.
struct Gap {
    Position first = 0;
    Position length = 0;
    double promise = 0;
};

std::vector<Gap> promisingGaps(const Prospect& outcome, Space space, std::size_t most) {
    const std::span<const Token> tokens = outcome.placement->tokens()->all();
    const double lowest = std::ranges::min(outcome.gaps);
    std::vector<Gap> gaps;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Position from = tokens[index].position;
        const Position to = tokens[(index + 1) % tokens.size()].position;
        const bool wraps = index + 1 == tokens.size();
        if (const Position free = wraps ? space.last() - from + to : to - from - (to > from ? 1 : 0);
            free > 0) {
            Gap& gap = gaps.emplace_back(from == space.last() ? 0 : from + 1, free);
            for (const NodeId node : outcome.placement->route(gap.first, std::nullopt).nodes) {
                gap.promise += (outcome.gaps[node] - lowest + 1e-9) * static_cast<double>(free);
            }
        }
    }
    std::ranges::stable_sort(gaps, std::greater<>(), &Gap::promise);
    gaps.resize(std::min(gaps.size(), most));
    return gaps;
}

} // namespace

bool takesTokenAdvice(const State& state) {
    return !state.placement->arcs().empty() && state.placement->capacities().empty() &&
           (!state.cluster->rule().isRealSystem() || state.cluster->traits().takesOwnTokens);
}

TokenAdvice adviseTokens(const State& state, const NodeSpec& newcomer, std::size_t count,
                         const Cancellation& cancellation) {
    const std::size_t tokenTotal = state.cluster->tokenTotal() + count;
    if (tokenTotal > mostAdvisedTokens) {
        throw Refusal(Text::tr("positions can be suggested for a ring of at most %1 virtual nodes")
                          .arg(grouped(mostAdvisedTokens)));
    }
    // A failed node is expected back.
    Cluster healthy = *state.cluster;
    for (const NodeId node : state.cluster->members()) {
        if (healthy.isFailed(node)) {
            healthy.apply(StatusStep{StatusChange::Recover, {healthy.node(node).name}});
        }
    }
    const Settings& settings = healthy.settings();
    Prospect now = prospectOf(healthy, 1, state.placement->tokens());
    TokenAdvice advice{newcomer, now.peak};
    const std::size_t tries = std::max<std::size_t>(2, 5'000'000 / ((tokenTotal + 100) * count));
    for (std::size_t placed = 1; placed <= count; ++placed) {
        const auto withTokenIn = [&](const Gap& gap, double part) {
            const Position offset =
                part >= 1
                    ? gap.length - 1
                    : std::min(gap.length - 1,
                               static_cast<Position>(std::round(part * static_cast<double>(gap.length - 1))));
            const Position position = offset > settings.space.last() - gap.first
                                          ? offset - (settings.space.last() - gap.first) - 1
                                          : gap.first + offset;
            NodeSpec node = advice.node;
            if (healthy.traits().takesOwnTokens) {
                node.ownTokens.push_back(healthy.rule().valueAt(settings, position));
            } else {
                node.pinned.push_back(position);
            }
            Cluster cluster = healthy;
            cluster.apply(joining(node));
            return std::pair(node, prospectOf(std::move(cluster),
                                              static_cast<double>(placed) / static_cast<double>(count),
                                              now.placement->tokens()));
        };
        std::optional<std::pair<NodeSpec, Prospect>> best;
        for (const Gap& gap : promisingGaps(now, settings.space, tries)) {
            cancellation.throwIfRequested();
            // Between two tokens every ownership is linear in the position, so two trials give the best one.
            const std::vector<double> first = withTokenIn(gap, 0).second.gaps;
            std::vector<double> slope = withTokenIn(gap, 1).second.gaps;
            std::ranges::transform(slope, first, slope.begin(), std::minus<>());
            const double steepness = std::transform_reduce(slope.begin(), slope.end(), slope.begin(), 0.0);
            const double part =
                steepness > 0
                    ? -std::transform_reduce(slope.begin(), slope.end(), first.begin(), 0.0) / steepness
                    : 0.5;
            if (auto tried = withTokenIn(gap, std::clamp(part, 0.0, 1.0));
                !best || tried.second.cost() < best->second.cost()) {
                best = std::move(tried);
            }
        }
        if (!best) {
            throw Refusal(Text::tr("the ring has no free position left"));
        }
        std::tie(advice.node, now) = std::move(*best);
    }
    std::ranges::sort(advice.node.pinned);
    std::sort(advice.node.ownTokens.begin(), advice.node.ownTokens.end());
    advice.peakAfter = now.peak;
    return advice;
}

} // namespace ringlab
