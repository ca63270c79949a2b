#include "ui/picture/ring/ring_seating.h"

#include "ui/picture/drawing.h"
#include "ui/picture/flow_columns.h"
#include "ui/picture/ring/arc_band.h"

#include <cmath>
#include <numbers>

namespace ringlab {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// A node's only token in a state, if it has exactly one.
std::optional<Token> onlyToken(const State& state, NodeId node) {
    const TokenRing* ring = state.placement->tokens();
    if (ring == nullptr || ring->all().size() > state.cluster->memberCount() || ring->countOf(node) != 1) {
        return std::nullopt;
    }
    return *std::ranges::find(ring->all(), node, &Token::node);
}

/// Each database's token after the step or, if it left, before. Empty unless they all have just one.
std::vector<Token> tokensOfCast(const DiagramInput& input) {
    std::vector<Token> tokens;
    for (const NodeId node : input.cast) {
        const std::optional<Token> token = onlyToken(
            input.scene.cluster().isMember(node) ? input.scene.after() : input.scene.before(), node);
        if (!token) {
            return {};
        }
        tokens.push_back(*token);
    }
    std::ranges::stable_sort(tokens, {}, &Token::position);
    return tokens;
}

QRectF boxWithin(QPointF centre, double radius) {
    return rectAround(centre, QSizeF(1.6, 1.3) * radius);
}

bool showsFlows(const DiagramInput& input) {
    return !input.scene.flows().empty() && input.style.shows(Layer::Flows) && !input.style.isNeutral;
}

} // namespace

double standingWidth(const DiagramInput& input) {
    return std::clamp(std::min(input.area.width(), input.area.height()) / (input.cast.size() > 8 ? 11 : 9.4),
                      36.0, 60.0);
}

Standing standingOf(const DiagramInput& input, const RingGeometry& ring, const std::vector<Lookup>& keys) {
    const bool isEveryone = input.cast.size() == input.scene.nodesInvolved().size();
    if (!isEveryone || !ring.zoom().isWhole() || !input.style.shows(Layer::Databases) ||
        input.scene.after().placement->arcs().empty()) {
        return Standing::InTheMiddle;
    }
    const std::vector<Token> tokens = tokensOfCast(input);
    if (tokens.empty()) {
        return Standing::InTheMiddle;
    }
    const Space space = input.scene.cluster().settings().space;
    const auto isNear = [&](Position one, Position other, double pixels) {
        return std::abs(std::remainder(space.turnOf(one) - space.turnOf(other), 1)) * ring.length() < pixels;
    };
    bool hides = ArcBand::bandCount(input.scene, input.style) > 1;
    for (const Token& token : tokens) {
        hides =
            hides ||
            std::ranges::any_of(tokens,
                                [&](const Token& other) {
                                    return other.node != token.node && isNear(token.position, other.position,
                                                                              1.75 * standingWidth(input));
                                }) ||
            std::ranges::any_of(keys, [&](const Lookup& key) {
                return isNear(token.position, key.position, 0.9 * standingWidth(input));
            });
    }
    return hides ? Standing::Outside : Standing::OnTheBand;
}

Seating seatsAtTokens(const DiagramInput& input, const RingGeometry& ring, double orbit, double freeRadius) {
    const Scene& scene = input.scene;
    const double width = standingWidth(input);
    Seating seating{.size = {width, width * 0.96}, .flows = Seating::Flows::Arrows, .middle = ring.centre()};
    const std::vector<Token> tokens = tokensOfCast(input);
    const auto angleOf = [&](const State& state, const Token& token) {
        return fullTurn * state.cluster->settings().space.turnOf(token.position);
    };
    std::vector<Spot> spots(tokens.size());
    std::ranges::transform(tokens, spots.begin(), [&](const Token& token) {
        return Spot{angleOf(scene.after(), token),
                    std::min(1.44 * width / orbit, 0.99 * fullTurn / static_cast<double>(tokens.size()))};
    });
    const std::vector<double> angles = spreadRoundCircle(spots);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const std::optional<Token> earlier = onlyToken(scene.before(), token.node);
        const double before = earlier && earlier->position != token.position
                                  ? angleOf(scene.before(), *earlier)
                                  : angles[index];
        seating.seats.push_back({token.node, ring.polar(before, orbit), ring.polar(angles[index], orbit),
                                 token, ring.polar(spots[index].wanted, freeRadius - 6)});
    }
    const auto isCramped = [&](const Flow& flow) {
        const auto from = std::ranges::find(seating.seats, flow.from, &Seating::Seat::node);
        const auto to = std::ranges::find(seating.seats, flow.to, &Seating::Seat::node);
        return from != seating.seats.end() && to != seating.seats.end() &&
               distance(from->port.value(), to->port.value()) < 0.55 * freeRadius;
    };
    if (showsFlows(input) && (scene.flows().size() > (scene.hub() ? 11 : 4) ||
                              (scene.flows().size() > 1 && std::ranges::any_of(scene.flows(), isCramped)))) {
        if (const QRectF box = boxWithin(ring.centre(), freeRadius);
            FlowColumns::fits(input.cast.size(), box)) {
            seating.columns = box;
        } else {
            seating.flows = Seating::Flows::Totals;
        }
    }
    seating.bend = [centre = ring.centre(), freeRadius](QPointF from, QPointF to) {
        // Near neighbours bow inward, or their arrow would be too short to see. The shift parts two-way
        // traffic.
        const QPointF across = to - from;
        return between((from + to) / 2, centre,
                       std::clamp(1.25 - 0.8 * distance(from, to) / freeRadius, 0.0, 0.75)) +
               QPointF(across.y(), -across.x()) * 0.1;
    };
    return seating;
}

Seating seatsInTheMiddle(const DiagramInput& input, const RingGeometry& ring, double freeRadius) {
    const Scene& scene = input.scene;
    const NodeId hub = showsFlows(input) ? scene.hub().value_or(noNode) : noNode;
    const bool hasHub = std::ranges::contains(input.cast, hub);
    if (showsFlows(input) && !hasHub) {
        return {.columns = boxWithin(ring.centre(), freeRadius)};
    }
    // Each database takes a disc of 0.66 of its width, on a circle that leaves the discs apart.
    const std::size_t round = input.cast.size() - (hasHub ? 1 : 0);
    const double apart = std::sin(std::numbers::pi / static_cast<double>(std::max<std::size_t>(round, 2)));
    const double width = std::clamp(freeRadius * apart / (0.66 + 0.62 * apart) * 0.96, 20.0,
                                    std::clamp((hasHub ? 0.33 : 0.45) * freeRadius, 26.0, 66.0));
    // Labels need the rim.
    const bool needsRim = scene.after().keys->size() <= 30 || !scene.after().figures.harmed.empty() ||
                          std::ranges::any_of(input.cast, [&](NodeId node) {
                              return !scene.cluster().node(node).rack.empty();
                          });
    const double orbit = freeRadius - 0.66 * width -
                         (input.cast.size() <= 6 && (needsRim || !hasHub)
                              ? std::clamp(freeRadius - 135, 0.0, hasHub ? 22.0 : 36.0)
                              : 0);

    const auto placeOf = [&](NodeId node, const auto& isInCircle) {
        const auto count = static_cast<double>(std::ranges::count_if(input.cast, isInCircle));
        const auto index = static_cast<double>(std::ranges::count_if(
            input.cast, [&](NodeId other) { return other < node && isInCircle(other); }));
        const bool isAlone = count == 1 && !hasHub;
        return isInCircle(node) && !isAlone
                   ? ring.polar((count <= 2 ? -fullTurn / 4 : 0) + fullTurn * index / count, orbit)
                   : ring.centre();
    };
    Seating seating{.size = {width, width * 0.96}, .flows = Seating::Flows::Arrows, .middle = ring.centre()};
    for (const NodeId node : input.cast) {
        const QPointF after = placeOf(node, [&](NodeId other) { return other != hub; });
        const auto wasThere = [&](NodeId other) { return other < scene.before().cluster->idCount(); };
        seating.seats.push_back({node, wasThere(node) ? placeOf(node, wasThere) : after, after});
    }
    return seating;
}

Seating seatsInMagnifier(const DiagramInput& input, QPointF centre, double radius) {
    const std::vector<NodeId>& coloured = input.style.coloured.value();
    const double width = std::min(60.0, 0.33 * radius);
    Seating seating{.size = {width, width * 0.96}, .middle = centre};
    const auto count = static_cast<double>(coloured.size());
    for (std::size_t index = 0; index < coloured.size() && coloured.size() <= 3; ++index) {
        const QPointF middle =
            centre + QPointF((static_cast<double>(index) - (count - 1) / 2) * 1.12 * width, 0.63 * radius);
        seating.seats.push_back({coloured[index], middle, middle});
    }
    return seating;
}

} // namespace ringlab
