#include "core/placement/tokens.h"

#include "core/base/threads.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace ringlab {
namespace {

void dealEvenly(const Cluster& cluster, std::vector<NodeId> nodes, std::vector<Token>& tokens) {
    std::size_t total = 0;
    for (const NodeId node : nodes) {
        total += cluster.tokenCount(node);
    }
    std::size_t dealt = 0;
    for (std::uint32_t round = 0; !nodes.empty(); ++round) {
        for (const NodeId node : nodes) {
            tokens.push_back({cluster.settings().space.evenlySpaced(dealt++, total), node, round});
        }
        std::erase_if(nodes, [&](NodeId node) { return cluster.tokenCount(node) == round + 1; });
    }
}

void placeByHashing(const Cluster& cluster, const std::vector<NodeId>& nodes, std::vector<Token>& tokens) {
    const std::size_t first = tokens.size();
    for (const NodeId node : nodes) {
        const std::size_t count = cluster.tokenCount(node);
        for (std::uint32_t index = 0; index < count; ++index) {
            tokens.push_back({0, node, index});
        }
    }
    const Settings& settings = cluster.settings();
    inParallel(tokens.size() - first, 4096, [&](std::size_t begin, std::size_t end) {
        const Hasher hasher(settings.hash, settings.space, settings.reduction);
        for (Token& token : std::span(tokens).subspan(first + begin, end - begin)) {
            const std::string text = tokenText(settings, cluster.node(token.node).name, token.index);
            token.position = settings.spread == Spread::Labels
                                 ? hasher.position(text)
                                 : settings.space.scale(seededHash(text, token.index));
        }
    });
}

std::vector<Token> makeTokens(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    std::vector<Token> tokens;
    std::vector<NodeId> unpinned;
    for (const NodeId node : nodes) {
        const std::vector<Position>& pinned = cluster.node(node).pinned;
        for (std::uint32_t index = 0; index < std::min(pinned.size(), cluster.tokenCount(node)); ++index) {
            tokens.push_back({pinned[index], node, index});
        }
        if (pinned.empty()) {
            unpinned.push_back(node);
        }
    }
    if (cluster.settings().spread == Spread::Even) {
        dealEvenly(cluster, unpinned, tokens);
    } else {
        placeByHashing(cluster, unpinned, tokens);
    }
    return tokens;
}

} // namespace

std::string seeded(const Settings& settings, std::string text) {
    if (settings.seed != 0) {
        text.append("#").append(std::to_string(settings.seed));
    }
    return text;
}

std::string tokenLabel(const std::string& nodeName, std::uint32_t index) {
    return nodeName + '_' + std::to_string(index);
}

std::string tokenText(const Settings& settings, const std::string& nodeName, std::uint32_t index) {
    if (settings.spread != Spread::Labels) {
        return seeded(settings, nodeName);
    }
    std::string text;
    for (std::string_view rest = settings.label; !rest.empty();) {
        const bool isName = rest.starts_with("{name}");
        const bool isIndex = rest.starts_with("{i}");
        text += isName ? nodeName : isIndex ? std::to_string(index) : std::string(1, rest.front());
        rest.remove_prefix(isName ? 6 : isIndex ? 3 : 1);
    }
    return seeded(settings, std::move(text));
}

TokenRing::TokenRing(std::shared_ptr<const Cluster> cluster, const TokenRing* earlier)
    : cluster_(std::move(cluster)) {
    std::vector<char> kept(earlier != nullptr ? earlier->cluster_->idCount() : 0);
    std::vector<NodeId> fresh;
    for (const NodeId node : cluster_->members()) {
        if (earlier != nullptr && earlier->hasTokensOf(*cluster_, node)) {
            kept[node] = 1;
        } else {
            fresh.push_back(node);
        }
    }
    if (earlier != nullptr && fresh.empty() && earlier->all().size() == cluster_->tokenTotal()) {
        tokens_ = earlier->tokens_;
        return;
    }

    const bool clockwise = isClockwise();
    const auto precedes = [&](const Token& left, const Token& right) {
        if (left.position != right.position) {
            return left.position < right.position;
        }
        const Token& first = clockwise ? left : right;
        const Token& second = clockwise ? right : left;
        return first.node == second.node ? first.index < second.index
                                         : cluster_->node(first.node).name < cluster_->node(second.node).name;
    };
    std::vector<Token> made = makeTokens(*cluster_, fresh);
    sortTokens(made, precedes);

    std::vector<Token> tokens;
    tokens.reserve(cluster_->tokenTotal());
    if (earlier != nullptr) {
        // Few tokens go in one step, so the others are copied in long stretches.
        for (std::span<const Token> rest = earlier->all(); !rest.empty();) {
            const auto gone =
                std::ranges::find_if(rest, [&](const Token& token) { return kept[token.node] == 0; });
            tokens.insert(tokens.end(), rest.begin(), gone);
            rest = {gone == rest.end() ? gone : gone + 1, rest.end()};
        }
    }
    const auto firstMade = tokens.insert(tokens.end(), made.begin(), made.end());
    std::inplace_merge(tokens.begin(), firstMade, tokens.end(), precedes);
    tokens_ = std::move(tokens);
}

bool TokenRing::hasTokensOf(const Cluster& other, NodeId node) const {
    const Settings& mine = cluster_->settings();
    const Settings& theirs = other.settings();
    // Evenly spaced tokens depend on all the other nodes.
    return !cluster_->rule().isRealSystem() && theirs.spread != Spread::Even &&
           mine.spread == theirs.spread && mine.hash == theirs.hash && mine.reduction == theirs.reduction &&
           mine.label == theirs.label && mine.space == theirs.space && mine.seed == theirs.seed &&
           mine.direction == theirs.direction && cluster_->isMember(node) &&
           cluster_->node(node).name == other.node(node).name &&
           cluster_->node(node).pinned == other.node(node).pinned &&
           cluster_->tokenCount(node) == other.tokenCount(node);
}

std::size_t TokenRing::firstMet(Position position) const {
    // Halving without a branch: keys arrive in no order that a branch predictor could learn.
    const std::span<const Token> tokens = all();
    const bool clockwise = isClockwise();
    const auto isBehind = [&](const Token& token) {
        return clockwise ? token.position < position : token.position <= position;
    };
    std::size_t behind = 0;
    for (std::size_t left = tokens.size(); left > 1; left -= left / 2) {
        behind += isBehind(tokens[behind + left / 2 - 1]) ? left / 2 : 0;
    }
    behind += !tokens.empty() && isBehind(tokens[behind]) ? 1 : 0;
    if (clockwise) {
        return behind == tokens.size() ? 0 : behind;
    }
    return (behind == 0 ? tokens.size() : behind) - 1;
}

std::size_t TokenRing::after(std::size_t token) const {
    if (isClockwise()) {
        return token + 1 == all().size() ? 0 : token + 1;
    }
    return (token == 0 ? all().size() : token) - 1;
}

std::uint64_t TokenRing::distance(Position position, std::size_t token) const {
    const Position target = all()[token].position;
    const Space space = cluster_->settings().space;
    return isClockwise() ? space.minus(target, position) : space.minus(position, target);
}

std::size_t TokenRing::countOf(NodeId node) const {
    return static_cast<std::size_t>(std::ranges::count(all(), node, &Token::node));
}

std::vector<std::vector<Position>> TokenRing::positionsByNode() const {
    std::vector<std::vector<Position>> positions(cluster_->idCount());
    for (const Token& token : all()) {
        positions[token.node].resize(std::max<std::size_t>(positions[token.node].size(), token.index + 1));
        positions[token.node][token.index] = token.position;
    }
    return positions;
}

std::size_t TokenRing::collisionCount() const {
    const std::span<const Token> tokens = all();
    std::size_t count = 0;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        count += tokens[index].position == tokens[index - 1].position ? 1 : 0;
    }
    return count;
}

std::vector<WideNumber> ownTokensAt(const Cluster& cluster, const std::vector<Position>& positions,
                                    std::optional<NodeId> node) {
    std::vector<WideNumber> tokens;
    for (std::uint32_t index = 0; index < positions.size(); ++index) {
        const WideNumber own = node && index < cluster.tokenCount(*node)
                                   ? cluster.rule().valueOf(cluster, {0, *node, index})
                                   : WideNumber();
        tokens.push_back(cluster.rule().positionOf(cluster.settings(), own) == positions[index]
                             ? own
                             : cluster.rule().valueAt(cluster.settings(), positions[index]));
    }
    return tokens;
}

void sortTokens(std::vector<Token>& tokens,
                const std::function<bool(const Token&, const Token&)>& precedesAtSamePosition) {
    // Hashes spread evenly, so dealing them into about a bucket each leaves little to compare.
    Position highest = 1;
    for (const Token& token : tokens) {
        highest |= token.position;
    }
    const int bits = std::min<int>(std::bit_width(highest), std::bit_width(tokens.size() | 1));
    const int shift = std::bit_width(highest) - bits;
    std::vector<std::uint32_t> next((std::size_t{1} << bits) + 1);
    for (const Token& token : tokens) {
        ++next[(token.position >> shift) + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Token> dealt(tokens.size());
    for (const Token& token : tokens) {
        dealt[next[token.position >> shift]++] = token;
    }
    for (std::size_t index = 1; index < dealt.size(); ++index) {
        if (dealt[index].position <= dealt[index - 1].position) {
            const auto bucket = static_cast<std::size_t>(dealt[index].position >> shift);
            std::sort(dealt.begin() + (bucket == 0 ? 0 : next[bucket - 1]), dealt.begin() + next[bucket],
                      [&](const Token& left, const Token& right) {
                          return left.position != right.position ? left.position < right.position
                                                                 : precedesAtSamePosition(left, right);
                      });
            index = next[bucket];
        }
    }
    tokens = std::move(dealt);
}

} // namespace ringlab
