#include "core/placement/ring_placement.h"
#include "core/studies/trials.h"

#include <cmath>
#include <numeric>
#include <random>

namespace ringlab {
namespace {

constexpr int outagesPerRing = 1000;

/// For each node, the nodes of every arc that it owns, one list after another.
std::vector<std::vector<NodeId>> partnersByOwner(const Scenario& scenario) {
    const RingPlacement ring({std::make_shared<const Cluster>(scenario)});
    // One key at each token stands for its arc.
    std::vector<ListedKey> keys;
    for (const Token& token : ring.tokens()->all()) {
        keys.push_back({std::to_string(keys.size()), token.position});
    }
    const KeyRuns runs = ring.place(HashedKeys(KeySet(std::move(keys), 0), scenario.settings), {});
    std::vector<std::vector<NodeId>> partners(scenario.nodes->size());
    for (std::size_t run = 0; run < runs.runCount(); ++run) {
        const NodeList nodes = runs.nodes(run);
        partners[nodes.front()].insert(partners[nodes.front()].end(), nodes.begin(), nodes.end());
    }
    return partners;
}

/// Of many random outages, the fraction that takes down every copy of some arc.
double lossRate(const Scenario& scenario, std::size_t failures, std::mt19937_64& dice) {
    const std::vector<std::vector<NodeId>> partners = partnersByOwner(scenario);
    const std::size_t copies = scenario.settings.replicas;
    std::vector<NodeId> order(partners.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> lastOutage(partners.size());
    int losses = 0;
    for (int outage = 1; outage <= outagesPerRing; ++outage) {
        for (std::size_t index = 0; index < failures; ++index) {
            std::swap(order[index], order[index + dice() % (order.size() - index)]);
            lastOutage[order[index]] = outage;
        }
        const auto losesAnArc = [&](NodeId owner) {
            for (NodeList rest = partners[owner]; !rest.empty(); rest = rest.subspan(copies)) {
                if (std::ranges::all_of(rest.first(copies),
                                        [&](NodeId node) { return lastOutage[node] == outage; })) {
                    return true;
                }
            }
            return false;
        };
        losses += std::ranges::any_of(NodeList(order).first(failures), losesAnArc) ? 1 : 0;
    }
    return static_cast<double>(losses) / outagesPerRing;
}

/// Takes each arc's set of nodes as an independent draw. A token whose node comes again within the next
/// copies repeats its neighbour's set, which happens only with more than one token a node.
double predictedLossRate(const ExperimentSetup& setup, double vnodes) {
    double allFailed = 1;
    for (int copy = 0; copy < setup.copies; ++copy) {
        allFailed *= std::max(0.0, setup.failures - copy + 0.0) / (setup.databases - copy);
    }
    const double repeats = std::min(0.9, setup.copies * (vnodes - 1) / (setup.databases * vnodes - 1));
    return 1 - std::pow(1 - allFailed, setup.databases * vnodes * (1 - repeats));
}

} // namespace

ExperimentResult measureDataLoss(const Trials& trials) {
    const ExperimentSetup& setup = trials.setup();
    const std::vector<double> vnodes{1, 2, 4, 8, 16, 32, 64, 128, 256};
    ExperimentResult result{setup, trials.run(vnodes, [&](std::int64_t seed) {
                                std::mt19937_64 dice(static_cast<std::uint64_t>(seed));
                                Trials::Values chances(1);
                                for (const double count : vnodes) {
                                    trials.throwIfCancelled();
                                    Scenario scenario = trialScenario(setup.databases, count, seed);
                                    scenario.settings.replicas = static_cast<std::uint32_t>(setup.copies);
                                    chances[0].push_back(
                                        100 *
                                        lossRate(scenario, static_cast<std::size_t>(setup.failures), dice));
                                }
                                return chances;
                            })};
    result.curves[0].subject = Quantity::LossChance;
    result.curves.push_back(theoryCurve(Quantity::LossChance, vnodes,
                                        [&](double count) { return 100 * predictedLossRate(setup, count); }));
    return result;
}

} // namespace ringlab
