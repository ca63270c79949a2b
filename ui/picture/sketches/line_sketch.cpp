#include "ui/picture/sketches/line_sketch.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

constexpr double circle = 2 * std::numbers::pi;

} // namespace

double LineSketch::radius() const {
    return std::min(input_.area.height() / 2 - 54, input_.area.width() / 2 - 92);
}

QPointF LineSketch::pointAt(double turn, double outward, double bend) const {
    // The line curls down on both sides until its ends meet. The ring then turns, to bring them to the top.
    constexpr double closing = 0.6;
    const double curl = std::clamp(bend / closing, 1e-4, 1.0);
    const double spin = std::max(0.0, (bend - closing) / (1 - closing));
    const double length = std::lerp(input_.area.width() - 90, circle * radius(), curl * curl);
    const double curve = curl * circle / length;
    const double angle = (turn - 0.5) * length * curve + spin * circle / 2;
    const QPointF top = input_.area.center() - QPointF(0, radius() * std::lerp(0.15, 1.0, curl));
    return top + QPointF(std::sin(angle), 1 - std::cos(angle)) / curve +
           QPointF(std::sin(angle), -std::cos(angle)) * outward;
}

QRectF LineSketch::boxBeside(double turn, double outward, double bend, QSizeF size) const {
    const QPointF edge = pointAt(turn, outward, bend);
    const QPointF way = (edge - pointAt(turn, 0, bend)) / std::abs(outward);
    return rectAround(edge + QPointF(way.x() * size.width(), way.y() * size.height()) / 2, size);
}

void LineSketch::paintStretch(QPainter& painter, double begin, double end, const QColor& color,
                              double bend) const {
    QPolygonF path;
    const int pieces = 1 + static_cast<int>((end - begin) * 180);
    for (int piece = 0; piece <= pieces; ++piece) {
        path << pointAt(std::lerp(begin, end, static_cast<double>(piece) / pieces), 0, bend);
    }
    painter.setPen(QPen(color, 16, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(path);
}

QColor LineSketch::colorAt(double turn, NodeId owner, double bend, const Theme& theme) const {
    const State& state = input_.scene.after();
    const Space space = state.cluster->settings().space;
    const TokenRing& ring = *state.placement->tokens();
    const bool needsWrap =
        owner == noNode || (ring.isClockwise() ? turn > space.turnOf(ring.all().back().position)
                                               : turn < space.turnOf(ring.all().front().position));
    if (!input_.style.showsOwners()) {
        return theme.neutral;
    }
    return needsWrap ? mix(theme.neutral, theme.nodeColor(owner), std::clamp(10 * bend - 9, 0.0, 1.0))
                     : theme.nodeColor(owner);
}

void LineSketch::paintKeys(QPainter& painter, double bend, const Theme& theme) const {
    const State& state = input_.scene.after();
    LabelRoom room(input_.area);
    for (KeyRank rank = 0; rank < state.keys->size() && state.keys->size() <= mostNamedKeys; ++rank) {
        const Position position = state.keys->positions()[rank];
        const double turn = state.cluster->settings().space.turnOf(position);
        drawKey(painter, pointAt(turn, -24, bend), 6,
                colorAt(turn, firstOf(state.placed->nodesOfKey(rank)), bend, theme), KeyStyle::Plain, theme);
        const QString text =
            withPosition(shortened(state.keys->set().name(state.keys->id(rank))), *state.cluster, position);
        const QSizeF size = linesSize(text, pictureFont(16));
        if (const std::optional<QRectF> box =
                room.take({boxBeside(turn, -34, bend, size), boxBeside(turn, -52, bend, size)})) {
            drawLines(painter, *box, text, pictureFont(16), theme.text);
        }
    }
}

void LineSketch::paintTokens(QPainter& painter, double bend, const Theme& theme) const {
    const Scene& scene = input_.scene;
    const Space space = scene.cluster().settings().space;
    LabelRoom room(input_.area);
    for (const Token& token : scene.after().placement->tokens()->all()) {
        const double turn = space.turnOf(token.position);
        drawBadge(painter, pointAt(turn, 0, bend), 14, {}, theme.background, false, theme);
        drawToken(painter, pointAt(turn, 0, bend), 12.5, scene.marks[token.node], theme.nodeColor(token.node),
                  scene.cluster().isFailed(token.node), theme);
        const QString text = withPosition(tokenName(scene.cluster(), token), scene.cluster(), token.position);
        const QFont font = pictureFont(18, QFont::DemiBold);
        if (const std::optional<QRectF> box = room.take({boxBeside(turn, 20, bend, linesSize(text, font))})) {
            drawLines(painter, *box, text, font, theme.text);
        }
    }
    for (const auto& [turn, position] : {std::pair(0.0, Position{0}), {1.0, space.last()}}) {
        const QSizeF size(textWidth(grouped(position), pictureFont(16)) + 4, 14);
        if (const std::optional<QRectF> box = room.take({rectAround(
                pointAt(std::lerp(turn, 0.5, bend * size.width() / (circle * radius()) * 1.3), 22, bend),
                size)})) {
            drawLabel(painter, *box, grouped(position), pictureFont(16), theme.mutedText);
        }
    }
}

void LineSketch::paintMarks(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Scene& scene = input_.scene;
    const Space space = scene.cluster().settings().space;
    const double bend = bends_ ? easedBetween(frame.time, Beats::ends.front(), 1) : 0;
    const std::span<const Arc> arcs = scene.after().placement->arcs();
    input_.style.enters(painter, Layer::Arcs);
    paintStretch(painter, 0, 1, theme.border, bend);
    for (std::size_t index = 0; index < arcs.size() && input_.style.showsOwners(); ++index) {
        const double begin = space.turnOf(arcs[index].start);
        const double end = index + 1 < arcs.size() ? space.turnOf(arcs[index + 1].start) : 1;
        paintStretch(painter, begin, end, colorAt((begin + end) / 2, arcs[index].owner, bend, theme), bend);
    }
    for (const Lookup& key :
         input_.style.isNeutral || bend < 1 ? std::span<const Lookup>() : input_.lookups) {
        const double start = space.turnOf(key.position);
        const double end = key.route.tokens.empty() ? start : space.turnOf(key.route.tokens.front().position);
        const bool goesUp = scene.after().placement->tokens()->isClockwise();
        const double low = goesUp ? start : end;
        paintStretch(painter, low, (goesUp ? end : start) + ((goesUp ? end : start) < low ? 1 : 0),
                     theme.nodeColor(firstOf(key.route.nodes)), bend);
    }
    // The way that keys walk.
    const bool clockwise = scene.after().placement->tokens()->isClockwise();
    for (const double turn : {0.2, 0.41, 0.75}) {
        drawArrowhead(painter, pointAt(turn, 0, bend), pointAt(turn + (clockwise ? -0.005 : 0.005), 0, bend),
                      11, theme.mutedText);
    }
    if (input_.style.enters(painter, Layer::Keys)) {
        paintKeys(painter, bend, theme);
    }
    if (input_.style.enters(painter, Layer::Tokens)) {
        paintTokens(painter, bend, theme);
    }
}

std::optional<Hit> LineSketch::hitAt(QPointF point) const {
    const State& state = input_.scene.after();
    const auto isNear = [&](Position position, double outward) {
        return distance(point, pointAt(state.cluster->settings().space.turnOf(position), outward,
                                       bends_ ? 1 : 0)) < 12;
    };
    for (const Token& token : state.placement->tokens()->all()) {
        if (isNear(token.position, 0)) {
            return Hit{.explanation = explainDatabase(input_.scene.transition, token.node),
                       .node = token.node,
                       .isDatabase = true};
        }
    }
    for (KeyRank rank = 0; rank < state.keys->size() && state.keys->size() <= mostNamedKeys; ++rank) {
        if (isNear(state.keys->positions()[rank], -24)) {
            return Hit{.explanation = explainKey(input_.scene.transition, rank), .key = rank};
        }
    }
    return std::nullopt;
}

std::vector<LegendEntry> LineSketch::legend() const {
    return {{Symbol::Token, Text::tr("[database]")},
            {Symbol::Key, Text::tr("key")},
            {Symbol::None, Text::tr("Positions are in brackets")}};
}

} // namespace ringlab
