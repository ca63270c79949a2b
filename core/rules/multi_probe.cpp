#include "core/placement/copy_chooser.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

const Option probeCount{
    .name = "probes",
    .label = QT_TRANSLATE_NOOP("Text", "Probes"),
    .usual = 21.0,
    .least = 1,
    .most = limits::probes,
    .stops = {1, 2, 3, 4, 5, 8, 11, 21, 50, 100},
    .describe = [](double count) { return Text::tr("%Ln probes", nullptr, qRound(count)); }};

/// One token a node. A key looks from several positions, and nodes are ranked by how near they are to any.
class MultiProbe final : public Placement {
public:
    explicit MultiProbe(const PlacementInput& input)
        : cluster_(input.cluster), tokens_(input.cluster, input.reusableTokens) {}

    Shape shape() const override { return Shape::Ring; }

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
        searches.resize(probes_);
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
    std::uint32_t probes_ = probeCount.count(cluster_->settings().options);
};

class MultiProbeRule final : public TextbookRule {
public:
    MultiProbeRule()
        : TextbookRule({.id = "multi-probe",
                        .name = QT_TRANSLATE_NOOP("Text", "Multi-probe"),
                        .traits = {.usesSeed = true, .hasTokens = true},
                        .options = {&probeCount}}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<MultiProbe>(input);
    }

    Card card(const Cluster& cluster) const override {
        return {
            Text::tr("A key probes the ring in %Ln places, and the [database] nearest to a probe owns it.",
                     nullptr, plural(probeCount.count(cluster.settings().options)))};
    }

    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& node) const override {
        return std::max<std::size_t>(node.pinned.size(), 1);
    }

    QStringList explainRoute(const Cluster& /*cluster*/, const Placement& /*placement*/,
                             const KeyRoute& key) const override {
        const std::vector<Probe>& probes = key.route.probes;
        return {Text::tr("That gives it %Ln probes.", nullptr, plural(probes.size())),
                Text::tr("The one at %1 has the shortest way to a [database]: %2 positions.")
                    .arg(grouped(probes.front().position), grouped(probes.front().distance))};
    }
};

} // namespace

const Rule& multiProbeRule() {
    static const MultiProbeRule rule;
    return rule;
}

} // namespace ringlab
