#include "ui/picture/ring/ring_diagram.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_scale.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

double radiusFor(const QRectF& area, bool isCompact) {
    return std::max(70.0, isCompact ? std::min(area.height(), area.width()) / 2 - 44
                                    : std::min(area.height() / 2 - 54, area.width() / 2 - 92));
}

bool hasArcs(const Scene& scene) {
    return !scene.after().placement->arcs().empty();
}

} // namespace

RingDiagram::RingDiagram(const DiagramInput& input, Zoom zoom)
    : scene_(input.scene), cast_(input.cast), isCompact_(input.isCompact),
      ring_(input.area.center(),
            radiusFor(input.area, isCompact_) -
                (input.style.printsPositions && input.scene.cluster().settings().space.last() >= 10'000 ? 16
                                                                                                        : 0),
            zoom),
      markers_(scene_, ring_, input.style),
      arcs_(scene_, ring_,
            markers_.areShown() || !hasArcs(scene_) || input.style.isNeutral ? std::nullopt
                                                                             : std::optional(cast_),
            input.style),
      keys_(scene_, ring_, arcs_.innerRadius() - ringScaleDepth,
            markers_.areShown() && hasArcs(scene_) && !input.style.isNeutral, input.style) {
    if (input.lookup) {
        walk_.emplace(scene_, *input.lookup, ring_, arcs_, keys_);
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
    const double rim = scene_.after().keys->size() <= mostNamedKeys && cast_.size() <= 6
                           ? std::clamp(free - 130, 0.0, 34.0)
                           : 0;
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
    const auto wasMember = [this](NodeId node) { return node < scene_.before().cluster->idCount(); };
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

void RingDiagram::placeLabels(LabelRoom& room) {
    if (walk_) {
        walk_->placeLabel(room);
    }
    if (!isCompact_) {
        markers_.placeLabels(room);
    }
    keys_.placeLabels(room, walk_ ? walk_->key() : std::nullopt);
}

void RingDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    arcs_.paint(painter, look, frame);
    if (!markers_.areShown() && !arcs_.hasLanes()) {
        arcs_.paintTokenTicks(painter, frame);
    }
    keys_.paint(painter, look, frame);
    const State& state = look == Look::After ? scene_.after() : scene_.before();
    paintRingScale(painter, ring_, arcs_.innerRadius(), *state.cluster,
                   walk_ ? walk_->targets() : std::vector<Token>(), *frame.theme);
}

void RingDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    keys_.paintLabels(painter, frame);
    const auto paintLookup = [&](void (LookupWalk::*part)(QPainter&, const Theme&) const, double opacity) {
        if (walk_) {
            const PainterScope scope(painter, opacity);
            std::invoke(part, *walk_, painter, *frame.theme);
        }
    };
    // The way that a key takes is that after the step, so it comes in with it.
    const double arrival = Beats(frame.time).flight;
    paintLookup(&LookupWalk::paintProbes, arrival);
    markers_.paint(painter, frame);
    arcs_.paintSubjectTokens(painter, frame);
    paintLookup(&LookupWalk::paintWay, arrival);
    paintLookup(&LookupWalk::paintKey, 1);
}

std::optional<Hit> RingDiagram::hitAt(QPointF point) const {
    for (const std::optional<Hit>& hit : {walk_ ? walk_->hitAt(point) : std::nullopt, markers_.hitAt(point),
                                          arcs_.hitAt(point), keys_.hitAt(point)}) {
        if (hit) {
            return hit;
        }
    }
    if (const double depth = arcs_.innerRadius() - ring_.radiusAt(point);
        depth > 0 && depth < ringScaleDepth) {
        const Settings& settings = scene_.cluster().settings();
        return Hit{.explanation = {
                       Text::tr("Position %1")
                           .arg(positionText(scene_.cluster(),
                                             settings.space.nearest(ring_.turnAt(ring_.placeAt(point))))),
                       Text::tr("The ring runs from %1 to %2, then wraps round.")
                           .arg(positionText(scene_.cluster(), 0),
                                positionText(scene_.cluster(), settings.space.last())),
                       Text::tr("The arrow shows which way a key looks for its owner.")}};
    }
    return std::nullopt;
}

std::vector<LegendEntry> RingDiagram::legend() const {
    std::vector<LegendEntry> entries = markers_.legend();
    for (const std::vector<LegendEntry>& more :
         {keys_.legend(), walk_ ? walk_->legend() : std::vector<LegendEntry>(), arcs_.legend()}) {
        entries.insert(entries.end(), more.begin(), more.end());
    }
    return entries;
}

} // namespace ringlab
