#include "ui/picture/ring/lookup_walk.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/words/explanations.h"

namespace ringlab {

LookupWalk::LookupWalk(const Scene& scene, Lookup lookup, const RingGeometry& ring, const ArcBand& arcs,
                       const KeyBand& keys)
    : scene_(scene), lookup_(std::move(lookup)), ring_(ring), arcs_(arcs), keys_(keys),
      key_(scene.after().keys->set().find(lookup_.name)),
      point_(pointOf(lookup_.position, keys.radiusOf(key_))) {
    const Route& route = lookup_.route;
    // Probes go on the ring itself, which has no arcs to show. The winner is drawn last.
    for (std::size_t probe = route.probes.size(); probe-- > 0;) {
        legs_.push_back({route.probes[probe].position, route.probes[probe].nearest, ring.radius(),
                         probe == 0 ? Role::Owner : Role::LosingProbe});
    }
    constexpr std::size_t mostStops = 9;
    Position from = lookup_.position;
    for (const Token& token : std::span(route.tokens).first(std::min(route.tokens.size(), mostStops))) {
        legs_.push_back({from, token, keys.radiusOf(key_), legs_.empty() ? Role::Owner : Role::Copy});
        from = token.position;
    }
}

std::vector<Token> LookupWalk::targets() const {
    std::vector<Token> tokens;
    for (const Leg& leg : legs_) {
        if (leg.role != Role::LosingProbe) {
            tokens.push_back(lookup_.route.probes.empty() ? leg.to : Token{leg.from});
        }
    }
    return tokens;
}

std::optional<QPointF> LookupWalk::pointOf(Position position, double radius) const {
    const std::optional<double> place = ring_.placeOf(scene_.cluster().settings().space.turnOf(position));
    return place ? std::optional(ring_.pointAt(*place, radius)) : std::nullopt;
}

void LookupWalk::forEachPiece(const Leg& leg, const std::function<void(double, double)>& visit) const {
    const Settings& settings = scene_.cluster().settings();
    const double from = settings.space.turnOf(leg.from);
    const double to = settings.space.turnOf(leg.to.position);
    const auto [low, high] = (settings.direction == Direction::Clockwise) != lookup_.route.goesBack
                                 ? std::pair(from, to)
                                 : std::pair(to, from);
    ring_.forEachPiece(low, low <= high ? high : 1, visit);
    ring_.forEachPiece(0, low <= high ? 0 : high, visit);
}

void LookupWalk::placeLabel(LabelRoom& room) {
    if (point_) {
        const QSizeF size = nameTagSize(shortened(lookup_.name));
        room.block(rectAround(*point_, {12, 12}));
        std::vector<QRectF> boxes = keys_.boxesNear(*point_, size);
        // Where the middle is full, the name goes outside the ring.
        boxes.push_back(rectAround(
            between(ring_.centre(), *point_, (ring_.radius() + 42) / ring_.radiusAt(*point_)), size));
        label_ = room.take(boxes);
    }
    for (const Leg& leg : legs_) {
        forEachPiece(leg, [&](double first, double last) {
            for (int dot = 0; leg.role != Role::LosingProbe && dot <= (last - first) * ring_.length() / 6;
                 ++dot) {
                room.block(rectAround(ring_.pointAt(first + 6 * dot / ring_.length(), leg.radius), {4, 4}));
            }
        });
    }
}

void LookupWalk::paintLeg(QPainter& painter, const Leg& leg, const Theme& theme) const {
    const double weight = leg.role == Role::Owner ? 2.5 : 1.3;
    forEachPiece(leg, [&](double first, double last) {
        ring_.drawArc(painter, first, last, leg.radius, weight + 3, faded(theme.background, 0.85));
        ring_.drawArc(painter, first, last, leg.radius, weight, theme.text);
    });
    if (const std::optional<QPointF> corner = pointOf(leg.to.position, leg.radius)) {
        const double reach = arcs_.hasLanes() ? arcs_.radiusOf(leg.to.node) - 2 : arcs_.innerRadius() - 3;
        painter.setPen(QPen(theme.text, weight, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(*corner, pointOf(leg.to.position, reach - 7).value());
        drawArrowhead(painter, pointOf(leg.to.position, reach).value(), *corner,
                      leg.role == Role::Owner ? 10 : 8, theme.text);
    }
}

void LookupWalk::paintProbes(QPainter& painter, const Theme& theme) const {
    if (lookup_.route.probes.empty()) {
        return;
    }
    for (const Leg& leg : legs_) {
        const bool wins = leg.role == Role::Owner;
        forEachPiece(leg, [&](double first, double last) {
            ring_.drawArc(painter, first, last, leg.radius, wins ? 16 : 1.2,
                          wins ? theme.nodeColor(leg.to.node) : theme.mutedText);
        });
    }
    for (const Leg& leg : legs_) {
        if (const std::optional<QPointF> start = pointOf(leg.from, leg.radius)) {
            drawDiamond(painter, *start, 5.5, theme.background, theme.text);
        }
    }
    // The winning probe is often under its token's marker, so an arrow points it out.
    if (const std::optional<QPointF> tip = pointOf(legs_.back().from, arcs_.innerRadius() - 4)) {
        drawArrowhead(painter, *tip, ring_.centre(), 13, theme.text);
    }
}

void LookupWalk::paintWay(QPainter& painter, const Theme& theme) const {
    for (const Leg& leg : lookup_.route.probes.empty() ? std::span(legs_) : std::span<const Leg>()) {
        paintLeg(painter, leg, theme);
    }
    if (const std::optional<Token>& full = lookup_.route.firstChoice) {
        if (const std::optional<QPointF> point = pointOf(full->position, keys_.radiusOf(key_))) {
            drawNoEntry(painter, *point, theme);
        }
    }
}

void LookupWalk::paintKey(QPainter& painter, const Theme& theme) const {
    if (point_) {
        drawDiamond(painter, *point_, 8, theme.text, theme.background);
    }
    if (label_) {
        drawNameTag(painter, *label_, shortened(lookup_.name), theme);
    }
}

std::optional<Hit> LookupWalk::hitAt(QPointF point) const {
    const auto isNear = [&](const std::optional<QPointF>& mark) {
        return mark && distance(*mark, point) < 8;
    };
    if (isNear(point_) || (label_ && label_->contains(point)) ||
        std::ranges::any_of(legs_, [&](const Leg& leg) { return isNear(pointOf(leg.from, leg.radius)); })) {
        return Hit{.explanation =
                       QStringList{shortened(lookup_.name)} + explainLookup(scene_.after(), lookup_)};
    }
    return std::nullopt;
}

std::vector<LegendEntry> LookupWalk::legend() const {
    if (!lookup_.route.probes.empty()) {
        return {
            {Symbol::Diamond, Text::tr("probe of %1; the shortest way wins").arg(shortened(lookup_.name))}};
    }
    if (lookup_.route.firstChoice) {
        return {{Symbol::NoEntry, Text::tr("full, so %1 walks on").arg(shortened(lookup_.name))}};
    }
    return {};
}

} // namespace ringlab
