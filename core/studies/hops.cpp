#include "core/placement/fingers.h"
#include "core/studies/trials.h"

#include <cmath>

namespace ringlab {

ExperimentResult measureHops(const Trials& trials) {
    constexpr int lookups = 500;
    std::vector<double> sizes{2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000};
    std::erase_if(sizes, [&](double size) { return size >= trials.setup().databases; });
    sizes.push_back(trials.setup().databases);

    ExperimentResult result{
        trials.setup(), trials.run(sizes, [&](std::int64_t seed) {
            Trials::Values means(2);
            std::uint64_t dice = scrambled(static_cast<std::uint64_t>(seed));
            for (const double size : sizes) {
                trials.throwIfCancelled();
                const auto cluster =
                    std::make_shared<const Cluster>(trialScenario(static_cast<int>(size), 1.0, seed));
                const Fingers fingers(*cluster, TokenRing(cluster, nullptr));
                double hops = 0;
                double lastHops = 0;
                for (int lookup = 0; lookup < lookups; ++lookup) {
                    const auto from = static_cast<NodeId>(scrambled(++dice) % cluster->idCount());
                    const std::size_t taken = fingers.route(from, scrambled(++dice)).size();
                    hops += static_cast<double>(taken);
                    lastHops += taken > 0 ? 1 : 0;
                }
                means[0].push_back(hops / lookups);
                means[1].push_back((hops - lastHops) / lookups);
            }
            return means;
        })};
    result.curves[0].subject = Quantity::HopsToOwner;
    result.curves[1].subject = Quantity::HopsToPredecessor;
    result.curves.push_back(
        theoryCurve(Quantity::HalfLogarithm, sizes, [](double size) { return std::log2(size) / 2; }));
    return result;
}

} // namespace ringlab
