#include "core/placement/key_placing.h"
#include "core/placement/ring_placement.h"
#include "core/rules/textbook_rule.h"

#include <cmath>
#include <utility>

namespace ringlab {
namespace {

const Option fullAt{.name = "load_factor",
                    .label = QT_TRANSLATE_NOOP("Text", "Full at, % of fair"),
                    .usual = 1.25,
                    .least = 1,
                    .most = limits::loadFactor,
                    .isFactor = true,
                    .stops = {100, 105, 110, 115, 125, 150, 175, 200, 300},
                    .describe = [](double factor) { return Text::tr("Full at %1").arg(factorText(factor)); }};

/// The ring, except that a key walks on past nodes that are full. Keys arrive in the order of their ids.
class BoundedLoad final : public RingPlacement {
public:
    explicit BoundedLoad(const PlacementInput& input)
        : RingPlacement(input), capacities_(cluster().idCount()), loads_(cluster().idCount()) {
        const double keysByWeight = loadFactor() * input.keys->size() / cluster().liveWeight();
        for (const NodeId node : cluster().liveNodes()) {
            // Without the nudge, 1.1 × 100 ÷ 10 would round up to 12.
            capacities_[node] = static_cast<std::uint32_t>(
                std::ceil(keysByWeight * cluster().node(node).weight * (1 - 1e-12)));
        }
        if (cluster().liveCount() > 0) {
            admit(*input.keys);
        }
    }

    Route route(Position position, std::optional<KeyRank> rank) const override {
        Route plain = RingPlacement::route(position, rank);
        if (plain.nodes.empty()) {
            return plain;
        }
        // A key that is not in the scenario is treated as the next to arrive.
        const std::span<const Token> all = tokens()->all();
        const auto stopsAt = [&](std::size_t token) {
            return rank ? token == tokenOfKey_[*rank] : hasRoom(all[token].node);
        };
        std::size_t token = tokens()->firstMet(position);
        std::size_t failed = 0;
        std::size_t full = 0;
        for (; !stopsAt(token); token = tokens()->after(token)) {
            ++(cluster().isLive(all[token].node) ? full : failed);
            if (failed + full == all.size()) {
                return plain;
            }
        }
        Route route = routeFrom(token);
        route.failedTokensPassed = failed;
        route.firstChoice = full > 0 ? std::optional(plain.tokens.front()) : std::nullopt;
        return route;
    }

    void findOwners(std::span<const Position> positions, std::span<NodeId> owners) const override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the ring's arcs know nothing of full nodes.
        Placement::findOwners(positions, owners);
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeByGroup(
            cluster(), keys.size(), entryCount(), cancellation,
            [this](KeyRank first, std::span<std::uint32_t> groups) {
                std::ranges::copy(std::span(tokenOfKey_).subspan(first, groups.size()), groups.begin());
            },
            [this](std::size_t token, CopyChooser& chooser) { walk(token, chooser, [](const Token&) {}); });
    }

    double loadFactor() const override { return fullAt.as<double>(cluster().settings().options); }
    std::span<const std::uint32_t> capacities() const override { return capacities_; }
    std::span<const KeyRank> overflowed() const override { return overflowed_; }

private:
    bool hasRoom(NodeId node) const { return loads_[node] < capacities_[node]; }

    void admit(const HashedKeys& keys) {
        const std::span<const Token> all = tokens()->all();
        tokenOfKey_.resize(keys.size());
        std::vector<std::uint32_t> wanted(cluster().idCount());
        const std::span<const Arc> live = arcs();
        for (KeyRank arc = 0, begin = 0; arc < live.size(); ++arc) {
            const KeyRank end = arc + 1 == live.size()    ? keys.size()
                                : tokens()->isClockwise() ? keys.countUpTo(live[arc + 1].start)
                                                          : keys.countBelow(live[arc + 1].start);
            std::fill(tokenOfKey_.begin() + begin, tokenOfKey_.begin() + end, live[arc].token);
            wanted[live[arc].owner] += end - begin;
            begin = end;
        }
        // Clockwise, position 0 ends the last arc instead of starting the first.
        for (KeyRank rank = 0; rank < keys.countUpTo(0); ++rank) {
            --wanted[all[tokenOfKey_[rank]].node];
            tokenOfKey_[rank] = arcAt(0).token;
            ++wanted[arcAt(0).owner];
        }
        if (std::ranges::equal(wanted, capacities_, std::less_equal<>())) {
            loads_ = wanted;
            return;
        }
        // For a token with no room, a later one to try instead. The hops get longer as they are followed.
        std::vector<std::uint32_t> onward(all.size());
        for (std::size_t token = 0; token < all.size(); ++token) {
            onward[token] = static_cast<std::uint32_t>(tokens()->after(token));
        }
        for (const KeyRank rank : keys.ranks()) {
            std::uint32_t& token = tokenOfKey_[rank];
            if (!hasRoom(all[token].node)) {
                const std::uint32_t first = token;
                while (!hasRoom(all[token].node)) {
                    token = onward[token];
                }
                for (std::uint32_t passed = first; passed != token;) {
                    passed = std::exchange(onward[passed], token);
                }
                if (all[token].node != arcAt(keys.positions()[rank]).owner) {
                    overflowed_.push_back(rank);
                }
            }
            ++loads_[all[token].node];
        }
    }

    std::vector<std::uint32_t> capacities_;
    std::vector<std::uint32_t> loads_;
    /// By rank.
    std::vector<std::uint32_t> tokenOfKey_;
    std::vector<KeyRank> overflowed_;
};

class BoundedLoadRule final : public TextbookRule {
public:
    BoundedLoadRule()
        : TextbookRule(
              {.id = "bounded-load",
               .name = QT_TRANSLATE_NOOP("Text", "Bounded loads"),
               .traits = {.usesWeights = true, .usesVnodes = true, .usesSeed = true, .hasTokens = true},
               .options = {&fullAt}}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<BoundedLoad>(input);
    }

    Card card(const Cluster& cluster) const override {
        return {Text::tr("A [database] is full at %1 its fair share, and keys then walk past it.")
                    .arg(factorText(fullAt.as<double>(cluster.settings().options)))};
    }

    QString remark(const StepFacts& step) const override {
        const std::size_t count = step.after.overflowed().size();
        return count == 0 ? Text::tr("No key had to overflow.")
                          : Text::tr("%Ln keys overflow past a full [database].", nullptr, plural(count));
    }
};

} // namespace

const Rule& boundedLoadRule() {
    static const BoundedLoadRule rule;
    return rule;
}

} // namespace ringlab
