#include "ui/picture/spotlights.h"

#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/live_text.h"

#include <QPainter>

namespace ringlab {
namespace {

QFont calloutFont() {
    return pictureFont(15, QFont::Medium);
}

QPointF nearestOf(const QPolygonF& points, QPointF point) {
    return *std::ranges::min_element(
        points, {}, [&](QPointF one) { return QPointF::dotProduct(one - point, one - point); });
}

QPainterPath circleAt(const std::optional<QPointF>& centre) {
    QPainterPath path;
    if (centre) {
        path.addEllipse(*centre, 15, 15);
    }
    return path;
}

std::optional<QPointF> pointOnRing(const Scene& scene, const Diagram& diagram, Position position) {
    const RingGeometry* ring = diagram.ring();
    const std::optional<double> place =
        ring != nullptr ? ring->placeOf(scene.cluster().settings().space.turnOf(position)) : std::nullopt;
    return place ? std::optional(ring->pointAt(*place, ring->radius())) : std::nullopt;
}

/// The index of the mark's token, if it is on the ring.
std::optional<std::size_t> tokenOf(const Mark& mark, const Scene& scene) {
    const TokenRing* ring = scene.after().placement->tokens();
    const std::span<const Token> tokens = ring != nullptr ? ring->all() : std::span<const Token>();
    const auto token = std::ranges::find_if(tokens, [&, node = nodeOf(mark, scene)](const Token& one) {
        return one.node == node && one.index == mark.token;
    });
    return token == tokens.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(token - tokens.begin()));
}

QPainterPath outlineOfToken(const Mark& mark, const Scene& scene, const Diagram& diagram) {
    const std::optional<std::size_t> token = tokenOf(mark, scene);
    return circleAt(
        token ? pointOnRing(scene, diagram, scene.after().placement->tokens()->all()[*token].position)
              : std::nullopt);
}

QPainterPath outlineOfKey(const Mark& mark, const Scene& scene, const Diagram& diagram) {
    const HashedKeys& keys = *scene.after().keys;
    const std::optional<KeyId> key = keys.set().find(mark.name);
    const std::optional<QPointF> dot = key ? diagram.pointOfKey(keys.rankOf(*key)) : std::nullopt;
    const Lookup lookup = lookUp(scene.after(), mark.name);
    return circleAt(dot || !lookup.refusal.isEmpty() ? dot : pointOnRing(scene, diagram, lookup.position));
}

QPainterPath outlineOfArc(const Mark& mark, const Scene& scene, const Diagram& diagram) {
    const std::optional<std::size_t> token = tokenOf(mark, scene);
    if (!token) {
        return {};
    }
    const TokenRing& ring = *scene.after().placement->tokens();
    const std::size_t count = ring.all().size();
    const auto turnOf = [&](std::size_t index) {
        return scene.cluster().settings().space.turnOf(ring.all()[index % count].position);
    };
    return ring.isClockwise() ? diagram.outlineOfArc(turnOf(*token + count - 1), turnOf(*token))
                              : diagram.outlineOfArc(turnOf(*token), turnOf(*token + 1));
}

} // namespace

NodeId nodeOf(const Mark& mark, const Scene& scene) {
    if (mark.kind == Mark::Kind::Key) {
        return firstOf(lookUp(scene.after(), mark.name).route.nodes);
    }
    return scene.cluster().find(mark.name).value_or(scene.before().cluster->find(mark.name).value_or(noNode));
}

Spotlights::Spotlights(const Scene& scene, const Diagram& diagram, const DatabaseStage& stage,
                       LabelRoom& room) {
    for (const Mark& mark : scene.annotation.marks) {
        Spotlight light{mark.kind == Mark::Kind::Key   ? outlineOfKey(mark, scene, diagram)
                        : mark.kind == Mark::Kind::Arc ? outlineOfArc(mark, scene, diagram)
                                                       : QPainterPath()};
        // What a picture has no place for is shown by its database.
        if (light.outline.isEmpty() && (mark.kind == Mark::Kind::Database || diagram.ring() == nullptr)) {
            if (const std::optional<QRectF> box = stage.boxOf(nodeOf(mark, scene))) {
                light.outline.addRoundedRect(grown(*box, 6), 12, 12);
            } else {
                light.outline = outlineOfToken(mark, scene, diagram);
            }
        }
        if (!light.outline.isEmpty()) {
            placeCallout(light, liveText(mark.callout, scene.transition), room);
            lights_.push_back(std::move(light));
        }
    }
}

void Spotlights::placeCallout(Spotlight& light, const QString& text, LabelRoom& room) {
    if (text.isEmpty()) {
        return;
    }
    light.lines =
        wrapped(text, calloutFont(), std::min(text.size() > 80 ? 280.0 : 170.0, room.bounds().width() - 30));
    const QSizeF size = linesSize(light.lines.join(u'\n'), calloutFont()) +
                        QSizeF(18, 12 + 2.0 * static_cast<double>(light.lines.size()));
    constexpr int pitch = 12;
    // Far enough away to leave room for the thing's own label.
    constexpr double leastGap = 24;
    const QPolygonF corners = light.outline.toFillPolygon();
    std::vector<std::pair<double, QRectF>> places;
    for (int down = 0; down + size.height() < room.bounds().height(); down += pitch) {
        for (int across = 0; across + size.width() < room.bounds().width(); across += pitch) {
            const QRectF box(room.bounds().topLeft() + QPointF(across, down), size);
            const QPointF nearest = nearestOf(corners, box.center());
            if (const double gap = distance(nearest, nearestIn(box, nearest)); gap >= leastGap) {
                places.emplace_back(gap + 0.2 * distance(box.center(), light.outline.boundingRect().center()),
                                    box);
            }
        }
    }
    std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
    std::vector<QRectF> boxes;
    std::ranges::transform(places, std::back_inserter(boxes), [](const auto& place) { return place.second; });
    const std::optional<QRectF> free = room.take(boxes);
    light.box = free.value_or(boxes.empty() ? rectAround(room.bounds().center(), size) : boxes.front());
    missingRoom_ = std::max(missingRoom_, free ? 0 : size.height() + pitch);
}

void Spotlights::paint(QPainter& painter, const Theme& theme) const {
    for (const Spotlight& light : lights_) {
        painter.strokePath(light.outline, QPen(faded(theme.warning, theme.isPrint ? 0.35 : 0.7), 8,
                                               Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(light.outline, QPen(theme.text, 1.6));
        if (!light.lines.isEmpty()) {
            const QPointF start = nearestOf(light.outline.toFillPolygon(), light.box.center());
            painter.setPen(QPen(theme.text, 1.6));
            painter.drawLine(start, nearestIn(light.box, start));
        }
    }
    for (const Spotlight& light : lights_) {
        if (!light.lines.isEmpty()) {
            painter.setPen(QPen(theme.text, 1.6));
            painter.setBrush(mix(theme.background, theme.warning, theme.isPrint ? 0 : 0.2));
            painter.drawRoundedRect(light.box, 7, 7);
            drawLines(painter, light.box.adjusted(0, 6, 0, -6), light.lines.join(u'\n'), calloutFont(),
                      theme.text);
        }
    }
}

} // namespace ringlab
