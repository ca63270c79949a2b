#include "core/placement/key_placing.h"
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
        : cluster_(input.cluster), tokens_(input.cluster, input.reusableTokens),
          placeOfNode_(cluster_->idCount()) {
        std::ranges::copy_if(tokens_.all(), std::back_inserter(stops_),
                             [this](const Token& token) { return cluster_->isLive(token.node); });
        if (!tokens_.isClockwise()) {
            std::ranges::reverse(stops_);
        }
        for (const Token& token : stops_) {
            places_.push_back(placeOfNode_[token.node] = placeOf(token.position));
        }
        // So many buckets that few hold a token.
        const int spaceBits = std::bit_width(space_.last());
        bucketShift_ = spaceBits - std::min({spaceBits, std::bit_width(stops_.size()) + 4, 20});
        for (Position bucket = 0, stop = 0; bucket <= (space_.last() >> bucketShift_) + 1; ++bucket) {
            while (stop < places_.size() &&
                   places_[static_cast<std::size_t>(stop)] >> bucketShift_ < bucket) {
                ++stop;
            }
            bucketStarts_.push_back(static_cast<std::uint32_t>(stop));
        }
    }

    Shape shape() const override { return Shape::Ring; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        Route route;
        route.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) {
            std::vector<Search> searches;
            start(position, searches);
            for (const Search& search : searches) {
                route.probes.push_back({placeOf(search.from), stops_[search.stop], search.distance});
            }
            std::ranges::stable_sort(route.probes, {}, &Probe::distance);
            offerNearest(searches, chooser);
        });
        return route;
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeEachKey(*cluster_, keys.size(), cancellation, offersFor(keys));
    }

    KeyRuns placeAfter(const EarlierRuns& earlier, const HashedKeys& keys,
                       const Cancellation& cancellation) const override {
        // Evenly spaced tokens all move when one comes or goes.
        if (cluster_->settings().spread == Spread::Even || stops_.size() != cluster_->liveCount()) {
            return place(keys, cancellation);
        }
        return placeChangedKeys(*cluster_, keys, earlier, cancellation, offersFor(keys),
                                [this](Position position, NodeId challenger, NodeId holder) {
                                    const Space space = space_;
                                    const Position one = placeOfNode_[challenger];
                                    const Position other = placeOfNode_[holder];
                                    std::uint64_t toOne = space.last();
                                    std::uint64_t toOther = space.last();
                                    forEachProbe(position, [&](Position from) {
                                        toOne = std::min(toOne, space.minus(one, from));
                                        toOther = std::min(toOther, space.minus(other, from));
                                    });
                                    return toOne <= toOther;
                                });
    }

    std::size_t entryCount() const override { return tokens_.all().size(); }
    const TokenRing* tokens() const override { return &tokens_; }

private:
    struct Search {
        Position from = 0;
        std::size_t stop = 0;
        std::uint64_t distance = 0;
    };

    /// A position as counted in the ring's direction, and the way back.
    Position placeOf(Position position) const { return isMirrored_ ? space_.last() - position : position; }

    /// The first probe is the key's own position, so one probe gives the plain ring.
    template <typename Visit>
    void forEachProbe(Position position, Visit visit) const {
        const Space space = space_;
        const std::uint64_t mixed = scrambled(position);
        visit(placeOf(position));
        for (std::uint32_t probe = 1, count = probes_; probe < count; ++probe) {
            visit(placeOf(space.scale(scrambled(mixed + probe))));
        }
    }

    Search searchAt(Position from, std::size_t stop) const {
        stop = stop == places_.size() ? 0 : stop;
        return {from, stop, space_.minus(places_[stop], from)};
    }

    void start(Position position, std::vector<Search>& searches) const {
        searches.resize(probes_);
        Search* search = searches.data();
        forEachProbe(position, [&](Position from) {
            const auto bucket = static_cast<std::size_t>(from >> bucketShift_);
            const auto stop = std::lower_bound(places_.begin() + bucketStarts_[bucket],
                                               places_.begin() + bucketStarts_[bucket + 1], from);
            *search++ = searchAt(from, static_cast<std::size_t>(stop - places_.begin()));
        });
    }

    void offerNearest(std::vector<Search>& searches, CopyChooser& chooser) const {
        // A search that has gone all the way round has offered every node, so this ends before one wraps.
        while (!chooser.isSatisfied()) {
            std::size_t nearest = 0;
            std::uint64_t least = searches.front().distance;
            for (std::size_t probe = 1; probe < searches.size(); ++probe) {
                nearest = searches[probe].distance < least ? probe : nearest;
                least = std::min(least, searches[probe].distance);
            }
            chooser.offer(stops_[searches[nearest].stop].node);
            searches[nearest] = searchAt(searches[nearest].from, searches[nearest].stop + 1);
        }
    }

    std::function<OfferCandidates()> offersFor(const HashedKeys& keys) const {
        return [this, &keys] {
            return
                [this, &keys, searches = std::vector<Search>()](KeyRank rank, CopyChooser& chooser) mutable {
                    start(keys.positions()[rank], searches);
                    offerNearest(searches, chooser);
                };
        };
    }

    std::shared_ptr<const Cluster> cluster_;
    TokenRing tokens_;
    Space space_ = cluster_->settings().space;
    bool isMirrored_ = !tokens_.isClockwise();
    std::uint32_t probes_ = probeCount.count(cluster_->settings().options);
    /// The live tokens in the ring's direction, and their places.
    std::vector<Token> stops_;
    std::vector<Position> places_;
    std::vector<Position> placeOfNode_;
    /// Where the stops of each value of a place's top bits begin.
    std::vector<std::uint32_t> bucketStarts_;
    int bucketShift_ = 0;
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
