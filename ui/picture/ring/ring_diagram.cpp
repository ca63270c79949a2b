#include "ui/picture/ring/ring_diagram.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_scale.h"
#include "ui/words/explanations.h"
#include "ui/words/names.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

double radiusFor(const QRectF& area) {
    return std::max(70.0, std::min(area.height() / 2 - 54, area.width() / 2 - 92));
}

QFont lookupFont() {
    return pictureFont(13, QFont::DemiBold);
}

QString lookupText(const Lookup& lookup) {
    return elided(shortened(lookup.name), lookupFont(), 120);
}

} // namespace

RingDiagram::RingDiagram(const Scene& scene, const QRectF& area, const std::vector<NodeId>& cast, Zoom zoom,
                         std::optional<Lookup> lookup)
    : scene_(scene), cast_(cast), ring_(area.center(), radiusFor(area), zoom), markers_(scene, ring_),
      arcs_(scene, ring_, markers_.areShown() ? std::nullopt : std::optional(cast)),
      keys_(scene, ring_, arcs_.innerRadius() - ringScaleDepth, markers_.areShown()),
      lookup_(std::move(lookup)) {
    if (lookup_) {
        lookupKey_ = scene.after().keys->set().find(lookup_->name);
    }
}

Seating RingDiagram::seating() const {
    const double free = keys_.innerRadius() - 3;
    const auto count = static_cast<double>(std::max<std::size_t>(cast_.size(), 2));
    // Each database takes a disc of 0.66 of its width, on a circle that leaves the discs apart.
    const double apart = std::sin(std::numbers::pi / count);
    const double width =
        std::clamp(free * apart / (0.66 + 0.62 * apart), 24.0, std::clamp(0.36 * free, 40.0, 66.0));
    // Named keys need the rim for their names.
    const double rim =
        scene_.after().keys->size() <= 30 && cast_.size() <= 6 ? std::clamp(free - 130, 0.0, 34.0) : 0;
    const double orbit = free - 0.66 * width - rim;

    const auto seats = [&](const auto& isSeated) {
        const auto seated = static_cast<double>(std::ranges::count_if(cast_, isSeated));
        const double first = seated == 2 ? -std::numbers::pi / 2 : 0;
        std::vector<QPointF> points;
        double taken = 0;
        for (const NodeId node : cast_) {
            points.push_back(ring_.polar(first + 2 * std::numbers::pi * taken / std::max(seated, 1.0),
                                         seated > 1 ? orbit : 0));
            taken += isSeated(node) ? 1 : 0;
        }
        return points;
    };
    const auto wasMember = [this](NodeId node) { return scene_.before().cluster->isMember(node); };
    Seating seating{.size = {width, width * 0.96}, .before = seats(wasMember), .after = seats([](NodeId) {
                                                                                   return true;
                                                                               })};
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        seating.before[seat] = wasMember(cast_[seat]) ? seating.before[seat] : seating.after[seat];
    }
    seating.bend = [centre = ring_.centre(), orbit](QPointF from, QPointF to) {
        // Near neighbours bow far inward to have room for a count; the sideways shift parts two-way traffic.
        const QPointF across = to - from;
        const double bow = distance(from, to) < 0.9 * orbit ? 0.85 : 0.55;
        return between((from + to) / 2, centre, bow) + QPointF(across.y(), -across.x()) * 0.09;
    };
    return seating;
}

std::optional<QPointF> RingDiagram::lookupPoint() const {
    if (!lookup_) {
        return std::nullopt;
    }
    const std::optional<double> place =
        ring_.placeOf(scene_.cluster().settings().space.turnOf(lookup_->position));
    return place ? std::optional(ring_.pointAt(*place, keys_.radiusOf(lookupKey_))) : std::nullopt;
}

void RingDiagram::placeLabels(LabelRoom& room) {
    if (const std::optional<QPointF> point = lookupPoint()) {
        room.block(rectAround(*point, {12, 12}));
        const std::vector<QRectF> boxes =
            keys_.boxesNear(*point, {textWidth(lookupText(*lookup_), lookupFont()) + 12, 20});
        // Where the middle is full, the name goes outside the ring.
        const QRectF outside =
            rectAround(between(ring_.centre(), *point, (ring_.radius() + 42) / ring_.radiusAt(*point)),
                       {textWidth(lookupText(*lookup_), lookupFont()) + 12, 20});
        lookupLabel_ = room.take(boxes);
        lookupLabel_ = lookupLabel_ ? lookupLabel_ : room.take({outside});
    }
    forEachLeg([&](const Token&, double begin, double end) {
        ring_.forEachPiece(begin, end, [&](double first, double last) {
            for (int dot = 0; dot <= (last - first) * ring_.length() / 6; ++dot) {
                room.block(rectAround(
                    ring_.pointAt(first + 6 * dot / ring_.length(), keys_.radiusOf(lookupKey_)), {4, 4}));
            }
        });
    });
    markers_.placeLabels(room);
    keys_.placeLabels(room, lookupKey_);
}

void RingDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    arcs_.paint(painter, look, frame);
    keys_.paint(painter, look, frame);
    const State& state = look == Look::After ? scene_.after() : scene_.before();
    paintRingScale(painter, ring_, arcs_.innerRadius(), state.cluster->settings(),
                   lookup_ ? lookup_->route.tokens : std::vector<Token>(), *frame.theme);
}

void RingDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    keys_.paintLabels(painter, frame);
    markers_.paint(painter, frame);
    arcs_.paintSubjectTokens(painter, frame);
    if (!lookup_) {
        return;
    }
    // The lookup describes the state after the step, so it comes in with it.
    const PainterScope scope(painter, Beats(frame.time).flight);
    const Theme& theme = *frame.theme;
    paintWalk(painter, *lookup_, theme);
    if (const std::optional<QPointF> point = lookupPoint()) {
        drawDiamond(painter, *point, 8, theme.text, theme.background);
    }
    if (lookupLabel_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawRoundedRect(*lookupLabel_, 5, 5);
        drawLabel(painter, *lookupLabel_, lookupText(*lookup_), lookupFont(), theme.background);
    }
}

void RingDiagram::forEachLeg(const std::function<void(const Token&, double, double)>& visit) const {
    if (!lookup_) {
        return;
    }
    constexpr std::size_t mostStops = 9;
    const Settings& settings = scene_.cluster().settings();
    const std::span<const Token> stops = lookup_->route.tokens;
    double from = settings.space.turnOf(lookup_->position);
    for (const Token& token : stops.first(std::min(stops.size(), mostStops))) {
        const double to = settings.space.turnOf(token.position);
        const auto [low, high] =
            settings.direction == Direction::Clockwise ? std::pair(from, to) : std::pair(to, from);
        if (low > high) {
            visit(token, 0, high);
        }
        visit(token, low, low <= high ? high : 1);
        from = to;
    }
}

void RingDiagram::paintWalk(QPainter& painter, const Lookup& lookup, const Theme& theme) const {
    const double radius = keys_.radiusOf(lookupKey_);
    forEachLeg([&](const Token& token, double begin, double end) {
        const bool isOwner = token.node == lookup.route.nodes.front();
        const double weight = isOwner ? 2.5 : 1.3;
        ring_.forEachPiece(begin, end, [&](double first, double last) {
            ring_.drawArc(painter, first, last, radius, weight + 3, faded(theme.background, 0.85));
            ring_.drawArc(painter, first, last, radius, weight, theme.text);
        });
        if (const std::optional<double> place =
                ring_.placeOf(scene_.cluster().settings().space.turnOf(token.position))) {
            const QPointF corner = ring_.pointAt(*place, radius);
            const double reach = arcs_.hasLanes() ? arcs_.radiusOf(token.node) - 2 : arcs_.innerRadius() - 3;
            painter.setPen(QPen(theme.text, weight, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(corner, ring_.pointAt(*place, reach - 7));
            drawArrowhead(painter, ring_.pointAt(*place, reach), corner, isOwner ? 10 : 8, theme.text);
        }
    });
}

std::optional<Hit> RingDiagram::hitAt(QPointF point) const {
    if (const std::optional<QPointF> found = lookupPoint();
        found && (distance(*found, point) < 9 || (lookupLabel_ && lookupLabel_->contains(point)))) {
        return Hit{.explanation =
                       QStringList{shortened(lookup_->name)} + explainLookup(scene_.after(), *lookup_)};
    }
    for (const std::optional<Hit>& hit : {markers_.hitAt(point), arcs_.hitAt(point), keys_.hitAt(point)}) {
        if (hit) {
            return hit;
        }
    }
    if (const double depth = arcs_.innerRadius() - ring_.radiusAt(point);
        depth > 0 && depth < ringScaleDepth) {
        const Settings& settings = scene_.cluster().settings();
        return Hit{
            .explanation = {
                Text::tr("Position %1")
                    .arg(grouped(settings.space.nearest(ring_.turnAt(ring_.placeAt(point))))),
                Text::tr("The ring runs from 0 to %1, then wraps round.").arg(grouped(settings.space.last())),
                Text::tr("The arrow shows which way a key looks for its owner.")}};
    }
    return std::nullopt;
}

std::vector<LegendEntry> RingDiagram::legend() const {
    std::vector<LegendEntry> entries = markers_.legend();
    for (const std::vector<LegendEntry>& more : {keys_.legend(), arcs_.legend()}) {
        entries.insert(entries.end(), more.begin(), more.end());
    }
    return entries;
}

} // namespace ringlab
