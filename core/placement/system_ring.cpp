#include "core/placement/system_ring.h"

#include "core/base/threads.h"

#include <algorithm>
#include <span>

namespace ringlab {

std::vector<Token> sortedPoints(std::vector<Token> tokens, SharedPoint rule) {
    sortTokens(tokens, [rule](const Token& left, const Token& right) {
        return left.node == right.node ? left.index < right.index
                                       : (left.node < right.node) == (rule != SharedPoint::LastNodeWins);
    });
    if (rule == SharedPoint::AllStay) {
        return tokens;
    }
    tokens.erase(
        std::unique(tokens.begin(), tokens.end(),
                    [](const Token& left, const Token& right) { return left.position == right.position; }),
        tokens.end());
    return tokens;
}

std::vector<Token> tokensOfMembers(const Cluster& cluster,
                                   const std::function<void(NodeId, std::vector<Position>&)>& append) {
    const std::vector<NodeId> members = cluster.members();
    std::vector<std::vector<Position>> positions(members.size());
    inParallel(members.size(), 32, [&](std::size_t begin, std::size_t end) {
        for (std::size_t member = begin; member < end; ++member) {
            append(members[member], positions[member]);
        }
    });
    std::vector<Token> tokens;
    tokens.reserve(cluster.tokenTotal());
    for (std::size_t member = 0; member < members.size(); ++member) {
        for (std::uint32_t index = 0; index < positions[member].size(); ++index) {
            tokens.push_back({positions[member][index], members[member], index});
        }
    }
    return tokens;
}

SystemRing::Choice::Choice() {
    route.nodes.reserve(few);
    route.tokens.reserve(few);
}

void SystemRing::Choice::restart() {
    ++round_;
    route.nodes.clear();
    route.tokens.clear();
}

void SystemRing::Choice::take(const Token& token) {
    if (route.nodes.size() >= few) {
        takenIn_.resize(std::max<std::size_t>(takenIn_.size(), token.node + 1));
        takenIn_[token.node] = round_;
    }
    route.nodes.push_back(token.node);
    route.tokens.push_back(token);
}

SystemRing::SystemRing(const PlacementInput& input, std::vector<Token> sorted, RingRules rules)
    : RingPlacement(input.cluster, std::move(sorted)), rules_(rules) {
    cutArcsByReach();
}

/// The last position that goes to a token. It may lie across the top of the ring.
Position SystemRing::reachOf(std::size_t token, std::size_t next) const {
    const Settings& settings = cluster().settings();
    const Position position = tokens()->all()[token].position;
    switch (rules_.reach) {
    case RingRules::Reach::AtOrAfter:
        break;
    case RingRules::Reach::After:
        return (position - 1) & settings.space.last();
    case RingRules::Reach::Nearest:
        return (position + tokens()->distance(position, next) / 2) & settings.space.last();
    case RingRules::Reach::PastPartition:
        return settings.space.evenlySpaced(settings.space.stretchOf(position + 1, settings.partitions),
                                           settings.partitions) -
               1;
    }
    return position;
}

void SystemRing::cutArcsByReach() {
    const std::span<const Token> all = tokens()->all();
    std::vector<std::uint32_t> serving;
    for (std::uint32_t token = 0; token < all.size(); ++token) {
        if (takesPart(all[token])) {
            serving.push_back(token);
        }
    }
    // For now, each arc's start holds its end.
    std::vector<Arc> ends;
    ends.reserve(serving.size());
    for (std::size_t index = 0; index < serving.size(); ++index) {
        const std::uint32_t token = serving[index];
        const std::size_t skipped =
            (token + all.size() - 1 - serving[(index + serving.size() - 1) % serving.size()]) % all.size();
        if (rules_.mostSkips > 0 && skipped >= rules_.mostSkips) {
            const auto tooFar =
                static_cast<std::uint32_t>((token + all.size() - rules_.mostSkips) % all.size());
            ends.push_back({all[tooFar].position, noNode, tooFar});
        }
        ends.push_back({reachOf(token, serving[(index + 1) % serving.size()]), all[token].node, token});
    }
    const auto precedes = [](const Arc& left, const Arc& right) { return left.start < right.start; };
    std::rotate(ends.begin(), std::is_sorted_until(ends.begin(), ends.end(), precedes), ends.end());

    std::vector<Arc> cut;
    cut.reserve(ends.size() + 1);
    for (std::size_t index = 0; index <= ends.size() && !ends.empty(); ++index) {
        const Position start = index == 0 ? 0 : ends[index - 1].start;
        const Arc& end = ends[index % ends.size()];
        // Only the arc across the top may be empty: a key at 0 looks for it.
        if (index == ends.size() || end.start > start) {
            cut.push_back({start, end.owner, end.token});
        }
    }
    setArcs(std::move(cut));
}

void SystemRing::askForOwners() {
    std::vector<Arc> asked(arcs().begin(), arcs().end());
    Choice choice;
    for (Arc& arc : asked) {
        choice.restart();
        choose(arc.token, choice);
        arc.owner = firstOf(choice.route.nodes);
    }
    setArcs(std::move(asked));
}

void SystemRing::choose(std::size_t token, Choice& choice) const {
    const std::span<const Token> all = tokens()->all();
    const std::size_t copies = std::min<std::size_t>(
        cluster().settings().replicas, rules_.keepsFailed ? cluster().memberCount() : cluster().liveCount());
    for (std::size_t passed = 0;
         passed < all.size() && choice.route.nodes.size() < copies && (passed > 0 || takesPart(all[token]));
         ++passed) {
        if (takesPart(all[token]) && !choice.has(all[token].node)) {
            choice.take(all[token]);
        }
        token = tokens()->after(token);
    }
}

Route SystemRing::routeStartingAt(std::size_t token) const {
    Choice choice;
    choose(token, choice);
    return std::move(choice.route);
}

Route SystemRing::route(Position position, std::optional<KeyRank> /*rank*/) const {
    if (arcs().empty()) {
        return {};
    }
    const std::size_t token = arcAt(position).token;
    Route found = routeStartingAt(token);
    found.cell = partitionOf(position);
    if (rules_.reach == RingRules::Reach::Nearest) {
        found.goesBack = tokens()->distance(position, token) > cluster().settings().space.last() / 2;
    } else if (rules_.reach != RingRules::Reach::PastPartition) {
        const Position from = rules_.reach == RingRules::Reach::After ? position + 1 : position;
        found.failedTokensPassed = (token + entryCount() - tokens()->firstMet(from)) % entryCount();
    }
    return found;
}

std::optional<std::size_t> SystemRing::partitionOf(Position position) const {
    const Settings& settings = cluster().settings();
    return rules_.reach == RingRules::Reach::PastPartition
               ? std::optional(settings.space.stretchOf(position, settings.partitions))
               : std::nullopt;
}

Position SystemRing::endOf(std::size_t arc) const {
    return arc + 1 < arcs().size() ? arcs()[arc + 1].start : cluster().settings().space.last();
}

KeyRuns SystemRing::place(const HashedKeys& keys, const Cancellation& cancellation) const {
    KeyRuns runs;
    // At an arc's very end, more than the position may count.
    const auto placeByName = [&](Position position) {
        while (runs.keyCount() < keys.size() && keys.positions()[runs.keyCount()] == position) {
            const KeyRank rank = runs.keyCount();
            runs.extend(rank + 1, routeOf(keys.set().name(keys.id(rank)), position, rank).nodes);
        }
    };
    placeByName(0);
    Choice choice;
    for (std::size_t arc = 0; arc < arcs().size(); ++arc) {
        if (const KeyRank end = keys.countBelow(endOf(arc)); end > runs.keyCount()) {
            cancellation.throwIfRequested();
            choice.restart();
            choose(arcs()[arc].token, choice);
            runs.extend(end, choice.route.nodes);
        }
        placeByName(endOf(arc));
    }
    runs.extend(keys.size(), {});
    return runs;
}

void SystemRing::forEachRange(const RangeVisitor& visit) const {
    Choice choice;
    for (std::size_t arc = 0; arc < arcs().size(); ++arc) {
        choice.restart();
        choose(arcs()[arc].token, choice);
        visit(lengthOf(arc) / cluster().settings().space.size(), choice.route.nodes);
    }
}

std::optional<WideNumber> SystemRing::lastValueAt(Position end) const {
    if (arcs().empty() || rules_.reach == RingRules::Reach::Nearest ||
        rules_.reach == RingRules::Reach::PastPartition) {
        return std::nullopt;
    }
    const Token& token = tokens()->all()[arcAt(end).token];
    const bool stopsShort = rules_.reach == RingRules::Reach::After;
    if (token.position != end + (stopsShort ? 1 : 0) || (stopsShort && token.position == 0)) {
        return std::nullopt;
    }
    const WideNumber value = cluster().rule().valueOf(cluster(), token);
    return stopsShort ? value.previous() : value;
}

} // namespace ringlab
