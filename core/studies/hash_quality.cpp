#include "core/model/vocabulary.h"
#include "core/studies/trials.h"

namespace ringlab {

ExperimentResult measureHashQuality(const Trials& trials) {
    constexpr std::size_t bins = 40;
    // Small enough that the sum of a key's bytes lands somewhere that can be seen.
    constexpr Space space = Space::ofSize(1000);
    static constexpr auto everyHash = wordsFor(HashKind{});
    // The last takes a name's number as it is.
    const auto hashes = std::span(everyHash).first(everyHash.size() - 1);
    const ExperimentSetup& setup = trials.setup();
    std::vector<double> middles;
    middles.reserve(bins);
    for (std::size_t bin = 0; bin < bins; ++bin) {
        middles.push_back(space.size() * (static_cast<double>(bin) + 0.5) / bins);
    }
    ExperimentResult result{
        setup, trials.run(middles, [&](std::int64_t seed) {
            Trials::Values counts(hashes.size(), std::vector<double>(bins));
            for (std::size_t curve = 0; curve < hashes.size(); ++curve) {
                trials.throwIfCancelled();
                const Hasher hasher(hashes[curve].choice, space);
                for (std::int64_t key = (seed - 1) * setup.keys; key < seed * setup.keys; ++key) {
                    ++counts[curve][space.stretchOf(hasher.position("key-" + std::to_string(key)), bins)];
                }
            }
            return counts;
        })};
    for (std::size_t curve = 0; curve < hashes.size(); ++curve) {
        result.curves[curve].subject = hashes[curve].choice;
    }
    result.curves.push_back(theoryCurve(Quantity::EvenKeys, middles,
                                        [&](double) { return static_cast<double>(setup.keys) / bins; }));
    return result;
}

} // namespace ringlab
