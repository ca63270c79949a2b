#include "core/studies/trials.h"

#include "core/base/threads.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ringlab {

std::vector<Curve> Trials::run(const std::vector<double>& xs,
                               const std::function<Values(std::int64_t)>& trial) const {
    std::vector<Values> results(static_cast<std::size_t>(setup_.trials));
    std::atomic<int> finished = 0;
    inParallel(results.size(), 1, [&](std::size_t number, std::size_t) {
        try {
            throwIfCancelled();
            results[number] =
                trial(std::int64_t{setup_.seed} * 1'000'000 + static_cast<std::int64_t>(number) + 1);
            progress_(static_cast<double>(++finished) / setup_.trials);
        } catch (const Cancelled&) {
            // Thrown again below, on the caller's thread.
        }
    });
    throwIfCancelled();

    std::vector<Curve> curves(results.front().size());
    std::vector<double> values(results.size());
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        for (std::size_t point = 0; point < xs.size(); ++point) {
            std::ranges::transform(results, values.begin(),
                                   [&](const Values& result) { return result[curve][point]; });
            std::ranges::sort(values);
            const std::size_t tail = values.size() / 20;
            curves[curve].points.push_back(
                {xs[point], std::accumulate(values.begin(), values.end(), 0.0) / setup_.trials, values[tail],
                 values[values.size() - 1 - tail]});
        }
    }
    return curves;
}

Curve theoryCurve(Quantity quantity, const std::vector<double>& xs,
                  const std::function<double(double)>& formula) {
    Curve curve{quantity, true};
    for (const double x : xs) {
        const double value = formula(x);
        curve.points.push_back({x, value, value, value});
    }
    return curve;
}

std::vector<double> clusterSizes(int largest) {
    std::vector<double> sizes;
    for (int index = 0; index < 8; ++index) {
        const double size = std::round(2 * std::pow(largest / 2.0, index / 7.0));
        if (sizes.empty() || size > sizes.back()) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

KeySet trialKeys(int count, std::int64_t seed) {
    std::vector<ListedKey> names(static_cast<std::size_t>(count));
    for (std::size_t key = 0; key < names.size(); ++key) {
        names[key].name = std::to_string(seed) + '-' + std::to_string(key);
    }
    return {std::move(names), 0};
}

Scenario trialScenario(int databases, double vnodes, std::int64_t seed) {
    std::vector<NodeSpec> nodes;
    for (int number = 1; number <= databases; ++number) {
        nodes.push_back({std::to_string(number)});
    }
    const SettingsChange change{.hash = HashKind::Xxh3,
                                .space = Space::ofBits(64),
                                .vnodes = static_cast<std::uint32_t>(vnodes),
                                .seed = seed};
    return {changed(defaultSettings, change), std::move(nodes)};
}

} // namespace ringlab
