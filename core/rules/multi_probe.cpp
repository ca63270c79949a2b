#include "core/placement/copy_chooser.h"
#include "core/rules/strategies.h"

namespace ringlab {
namespace {

/// One token a node. A key looks from several positions, and nodes are ranked by how near they are to any.
class MultiProbe final : public Placement {
public:
    explicit MultiProbe(const PlacementInput& input)
        : cluster_(input.cluster), tokens_(input.cluster, input.reusableTokens) {}

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        Route route;
        route.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) {
            std::vector<Search> searches;
            start(position, searches);
            for (const Search& search : searches) {
                route.probes.push_back({search.position, tokens_.all()[search.token], search.distance});
            }
            std::ranges::stable_sort(route.probes, {}, &Probe::distance);
            offerNearest(searches, chooser);
        });
        return route;
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeEachKey(*cluster_, keys.size(), cancellation, [&] {
            return [&, searches = std::vector<Search>()](KeyRank rank, CopyChooser& chooser) mutable {
                start(keys.positions()[rank], searches);
                offerNearest(searches, chooser);
            };
        });
    }

    std::size_t entryCount() const override { return tokens_.all().size(); }
    const TokenRing* tokens() const override { return &tokens_; }

private:
    struct Search {
        Position position = 0;
        std::size_t token = 0;
        std::uint64_t distance = 0;
    };

    void settleOnLiveToken(Search& search) const {
        while (!cluster_->isLive(tokens_.all()[search.token].node)) {
            search.token = tokens_.after(search.token);
        }
        search.distance = tokens_.distance(search.position, search.token);
    }

    /// The first probe is the key's own position, so one probe gives the plain ring.
    void start(Position position, std::vector<Search>& searches) const {
        const Settings& settings = cluster_->settings();
        const std::uint64_t mixed = scrambled(position);
        searches.resize(settings.probes);
        for (std::size_t probe = 0; probe < searches.size(); ++probe) {
            const Position from = probe == 0 ? position : settings.space.scale(scrambled(mixed + probe));
            searches[probe] = {from, tokens_.firstMet(from)};
            settleOnLiveToken(searches[probe]);
        }
    }

    void offerNearest(std::vector<Search>& searches, CopyChooser& chooser) const {
        // A search that has gone all the way round has offered every node, so this ends before one wraps.
        while (!chooser.isSatisfied()) {
            Search& nearest = *std::ranges::min_element(searches, {}, &Search::distance);
            chooser.offer(tokens_.all()[nearest.token].node);
            nearest.token = tokens_.after(nearest.token);
            settleOnLiveToken(nearest);
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    TokenRing tokens_;
};

} // namespace

std::shared_ptr<const Placement> makeMultiProbe(const PlacementInput& input) {
    return std::make_shared<MultiProbe>(input);
}

} // namespace ringlab
