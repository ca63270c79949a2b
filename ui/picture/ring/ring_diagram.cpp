#include "ui/picture/ring/ring_diagram.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_scale.h"
#include "ui/picture/text_drawing.h"

#include <cmath>
#include <ranges>

namespace ringlab {

namespace {

constexpr KeyRank mostKeysWithArrows = 12;

std::vector<Lookup> fewKeysOf(const DiagramInput& input) {
    const State& state = input.scene.after();
    std::vector<Lookup> keys;
    for (KeyRank rank = 0; state.keys->size() <= mostKeysWithArrows && rank < state.keys->size() &&
                           input.style.shows(Layer::Keys);
         ++rank) {
        keys.push_back(lookUp(state, state.keys->set().name(state.keys->id(rank))));
    }
    return keys;
}

} // namespace

RingGeometry RingDiagram::geometryFor(Zoom zoom) {
    const DiagramStyle& style = input_.style;
    const QRectF& area = input_.area;
    const auto within = [&](QSizeF margin) {
        return RingGeometry(
            area.center(),
            std::max(60.0, std::min(area.width() / 2 - margin.width(), area.height() / 2 - margin.height())),
            zoom);
    };
    std::vector<Lookup> onTheBand = fewKeys_;
    std::ranges::copy(input_.lookups, std::back_inserter(onTheBand));
    const double width = standingWidth(input_);
    standing_ = standingOf(input_, within({width, width}), onTheBand);

    const bool hasLongNumbers =
        style.shows(Layer::Positions) && scene_.cluster().settings().space.last() >= 10'000;
    const bool labelsTokens = style.shows(Layer::Positions) ||
                              (style.shows(Layer::TokenNames) && standing_ == Standing::InTheMiddle);
    QSizeF margin(22, 22);
    if (standing_ != Standing::InTheMiddle) {
        const double reach = standing_ == Standing::Outside ? 1.16 * width + 12 : width / 2 + 5;
        margin = labelsTokens ? QSizeF(reach + (hasLongNumbers ? 60 : 30),
                                       reach + (standing_ == Standing::Outside ? 0 : 20))
                              : QSizeF(reach, reach);
    } else if (labelsTokens && !input_.isCompact) {
        margin = hasLongNumbers                   ? QSizeF(108, 66)
                 : style.shows(Layer::TokenNames) ? QSizeF(92, 48)
                                                  : QSizeF(56, 42);
    }
    if (!fewKeys_.empty() && style.shows(Layer::KeyNames) && !input_.isCompact) {
        margin = margin.expandedTo(style.shows(Layer::Positions) ? QSizeF(hasLongNumbers ? 116 : 84, 58)
                                                                 : QSizeF(84, 42));
    }
    return within(margin);
}

RingDiagram::RingDiagram(const DiagramInput& input, Zoom zoom, Middle middle)
    : input_(input), scene_(input.scene), middle_(middle), fewKeys_(fewKeysOf(input)),
      ring_(geometryFor(zoom)), arcs_(scene_, ring_, input.style) {
    const DiagramStyle& style = input_.style;
    if (standing_ == Standing::InTheMiddle) {
        markers_.emplace(scene_, ring_, arcs_, style);
    }
    double radius = arcs_.innerRadius() - (style.shows(Layer::Scale) ? ringScaleDepth : 6);
    freeRadius_ = radius;
    if (fewKeys_.empty() && style.shows(Layer::Keys) && scene_.after().keys->size() > 0) {
        const bool hasWideArcs =
            !scene_.after().placement->arcs().empty() && (!markers_ || markers_->areShown());
        keys_.emplace(scene_, ring_, radius, hasWideArcs && style.showsOwners(), style);
        freeRadius_ = keys_->innerRadius();
    }
    freeRadius_ = std::min(freeRadius_, addWalks(radius - 8)) - 3;

    if (standing_ != Standing::InTheMiddle) {
        const double orbit = standing_ == Standing::Outside
                                 ? arcs_.outerRadius() + 0.66 * standingWidth(input) + 2
                                 : ring_.radius();
        seating_ = seatsAtTokens(input, ring_, orbit, freeRadius());
        if (middle_ == Middle::Empty) {
            seating_.flows = Seating::Flows::Totals;
            seating_.columns.reset();
        }
    } else if (middle_ == Middle::Empty) {
        seating_ = {};
    } else if (style.coloured) {
        magnifier_.emplace(input, ring_, freeRadius_ - 8);
        seating_ = seatsInMagnifier(input, ring_.centre(), magnifier_->radius());
    } else {
        seating_ = seatsInTheMiddle(input, ring_, freeRadius_);
    }
}

double RingDiagram::freeRadius() const {
    return standing_ == Standing::OnTheBand
               ? std::min(freeRadius_, ring_.radius() - 0.62 * standingWidth(input_))
               : freeRadius_;
}

QPainterPath RingDiagram::outlineOfArc(double begin, double end) const {
    QPainterPath outline;
    const auto add = [&](double first, double last) {
        outline.addPath(ring_.pathOf(first, last, arcs_.outerRadius() + 5));
        outline.connectPath(ring_.pathOf(first, last, arcs_.innerRadius() - 5).toReversed());
        outline.closeSubpath();
    };
    if (ring_.zoom().isWhole()) {
        add(begin, end > begin ? end : end + 1);
    } else {
        ring_.forEachPiece(begin, end > begin ? end : 1, add);
        ring_.forEachPiece(0, end > begin ? 0 : end, add);
    }
    return outline;
}

double RingDiagram::addWalks(double radius) {
    constexpr double trackPitch = 9;
    RingWalk model{.radius = radius};
    if (standing_ == Standing::OnTheBand) {
        model.stopsShort = 0.62 * standingWidth(input_) + 12;
    } else {
        model.pointsAt = arcs_.innerRadius() - 3;
    }
    double innermost = radius + 8;
    const auto add = [&](Lookup key, LookupWalk::Role role, std::ptrdiff_t track, DiagramStyle style) {
        // Then the way to the owner is drawn across the middle.
        if (middle_ == Middle::Empty) {
            key.route.tokens.clear();
        }
        RingWalk own = model;
        own.radius -= trackPitch * static_cast<double>(std::min<std::ptrdiff_t>(track, 4));
        innermost = style.shows(Layer::Lookups) && !style.isNeutral && middle_ == Middle::Own
                        ? std::min(innermost, own.radius - 6)
                        : innermost;
        walks_.emplace_back(scene_, std::move(key), role, ring_, arcs_, own, std::move(style));
    };
    const TokenRing& tokens = *scene_.after().placement->tokens();
    const auto wayOf = [&](const Lookup& key) {
        const Position end = key.route.tokens.front().position;
        return tokens.isClockwise() ? end - key.position : key.position - end;
    };
    // Of the keys that go to one token, those from further back run further in.
    const auto trackOf = [&](const Lookup& key, const std::vector<Lookup>& all) {
        return std::ranges::count_if(all, [&](const Lookup& other) {
            return !key.route.tokens.empty() && !other.route.tokens.empty() &&
                   other.route.tokens.front() == key.route.tokens.front() && wayOf(other) < wayOf(key);
        });
    };
    // While a key is looked up, the others keep quiet.
    DiagramStyle quiet = input_.style;
    quiet.layers.switched[Layer::Lookups] = input_.lookups.empty() && quiet.shows(Layer::Lookups);
    for (const Lookup& key : fewKeys_) {
        if (std::ranges::count(input_.lookups, key.name, &Lookup::name) == 0) {
            add(key, LookupWalk::Role::OneOfFew, trackOf(key, fewKeys_), quiet);
        }
    }
    for (const Lookup& key : input_.lookups) {
        add(key, LookupWalk::Role::Found,
            arcs_.count() > 1 ? &key - input_.lookups.data() : trackOf(key, input_.lookups), input_.style);
    }
    if (scene_.isOutage() && walks_.empty() && middle_ == Middle::Own && !input_.style.coloured &&
        input_.style.shows(Layer::Flows) && !input_.style.isNeutral) {
        model.radius = keys_ ? keys_->innerRadius() - 8 : radius;
        addBypasses(model);
        innermost = bypasses_.empty() ? innermost : model.radius - 6;
    }
    return innermost;
}

void RingDiagram::addBypasses(const RingWalk& model) {
    constexpr std::size_t most = 6;
    const Placement& placement = *scene_.after().placement;
    const std::span<const Token> tokens = scene_.before().placement->tokens()->all();
    const Space space = scene_.cluster().settings().space;
    const bool clockwise = placement.tokens()->isClockwise();
    for (std::size_t index = 0; index < tokens.size() && bypasses_.size() <= most; ++index) {
        if (!scene_.isSubject(tokens[index].node)) {
            continue;
        }
        const double turn = space.turnOf(tokens[index].position);
        const double behind =
            turn - space.turnOf(
                       tokens[(clockwise ? index + tokens.size() - 1 : index + 1) % tokens.size()].position);
        const double arc = clockwise ? behind - std::floor(behind) : behind - std::ceil(behind);
        const Position from = space.nearest(turn - std::clamp(arc / 2, -0.08, 0.08) +
                                            (clockwise && turn < std::min(arc / 2, 0.08) ? 1 : 0));
        const Route route = placement.route(from, std::nullopt);
        const auto live = std::ranges::find_if(
            route.tokens, [this](const Token& token) { return scene_.cluster().isLive(token.node); });
        if (live != route.tokens.end() && !route.goesBack && route.probes.empty()) {
            bypasses_.push_back(
                {{from, live->position, clockwise, model.radius, model.pointsAt, model.stopsShort},
                 tokens[index].position});
        }
    }
    if (bypasses_.size() > most) {
        bypasses_.clear();
    }
}

void RingDiagram::blockRoom(LabelRoom& room) {
    if (markers_) {
        markers_->blockRoom(room);
    }
    for (const LookupWalk& walk : walks_) {
        walk.blockRoom(room);
    }
    for (const Bypass& bypass : bypasses_) {
        bypass.way.block(ring_, scene_.cluster().settings().space, room);
    }
    if (input_.style.shows(Layer::Scale)) {
        room.block(rectAround(ring_.polar(0, arcs_.innerRadius() - 11), {110, 16}));
    }
    room.avoidBand(ring_.centre(), keys_ ? keys_->innerRadius() + 5 : arcs_.innerRadius(),
                   arcs_.outerRadius());
}

QStringList RingDiagram::middleNote() const {
    const Cluster& cluster = scene_.cluster();
    const bool tellsOwners = !input_.style.isNeutral;
    if (input_.lookups.size() == 1 && tellsOwners && !input_.lookups.front().route.nodes.empty() &&
        input_.style.shows(Layer::Lookups)) {
        const Lookup& key = input_.lookups.front();
        const std::vector<NodeId> holders = scene_.holdersOf(key);
        const bool isHeld = key.health && holders.size() > 1;
        return {(isHeld ? Text::tr("%1 is stored on") : Text::tr("%1 belongs to")).arg(shortened(key.name)),
                nodesText(cluster, isHeld ? holders : key.route.nodes, 5)};
    }
    if (scene_.isOutage() && scene_.transition.moved > 0 && tellsOwners &&
        input_.style.shows(Layer::Counts) && scene_.transition.movedBetweenOthers == 0) {
        return {Text::tr("Requests for %Ln keys", nullptr, plural(scene_.transition.moved)),
                Text::tr("skip %1").arg(nodesText(cluster, scene_.transition.subjects))};
    }
    if (input_.style.shows(Layer::Positions) && cluster.settings().space.last() < 100'000) {
        return {Text::tr("positions %1 to %2")
                    .arg(positionText(cluster, 0), positionText(cluster, cluster.settings().space.last()))};
    }
    return {};
}

void RingDiagram::placeLabels(LabelRoom& room) {
    room.avoidBand(ring_.centre(), arcs_.innerRadius(), arcs_.outerRadius());
    for (LookupWalk& walk : walks_ | std::views::reverse) {
        walk.placeLabels(room);
    }
    if (markers_ && !input_.isCompact) {
        markers_->placeLabels(room);
    }
    if (keys_) {
        keys_->placeLabels(room, input_.lookups);
    }
    const QStringList lines =
        standing_ == Standing::InTheMiddle || middle_ == Middle::Empty ? QStringList() : middleNote();
    const double width = 1.6 * freeRadius_;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const QFont font = fontFitting(lines[line], width, line == 0 ? 17 : 21, 9,
                                       line == 0 ? QFont::Normal : QFont::DemiBold);
        const QPointF middle = ring_.centre() + QPointF(0, lines.size() == 1 ? 0 : line == 0 ? -13 : 13);
        note_.emplace_back(lines[line], font, rectAround(middle, {textWidth(lines[line], font), 24}));
    }
    QRectF whole;
    for (const auto& [text, font, box] : note_) {
        whole |= box;
    }
    if (note_.empty() || whole.width() > width + 4 || !room.take({whole})) {
        note_.clear();
    }
    // Only the bands' own names may stand on them.
    room.avoidBand({}, 0, 0);
    arcs_.placeLabels(room);
}

void RingDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const DiagramStyle& style = input_.style;
    arcs_.paint(painter, look, frame);
    if (keys_ && style.enters(painter, Layer::Keys)) {
        keys_->paint(painter, look, frame);
    }
    if (magnifier_) {
        magnifier_->paintLens(painter, *frame.theme);
    }
    if (style.enters(painter, Layer::Scale)) {
        std::vector<Token> keepClear;
        for (const LookupWalk& walk : walks_) {
            std::ranges::copy(walk.targets(), std::back_inserter(keepClear));
        }
        const Cluster& cluster = *(look == Look::After ? scene_.after() : scene_.before()).cluster;
        const bool isSmall = cluster.settings().space.last() < 1000 && !style.shows(Layer::Positions);
        // A database that stands on the band at 0 hides the start of the scale.
        const bool isTopTaken =
            standing_ == Standing::OnTheBand &&
            std::ranges::any_of(seating_.seats, [this](const Seating::Seat& seat) {
                return distance(seat.after, ring_.polar(0, ring_.radius())) < 0.62 * seating_.size.width();
            });
        paintRingScale(painter, ring_, arcs_.innerRadius(), isTopTaken ? 0.62 * seating_.size.width() : 0,
                       cluster, isSmall || !ring_.zoom().isWhole() || style.layers.isAskedFor(Layer::Scale),
                       keepClear, *frame.theme);
    }
}

void RingDiagram::paintBehind(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Beats beats(frame.time);
    const Space space = scene_.cluster().settings().space;
    if (magnifier_) {
        magnifier_->paint(painter, frame);
    }
    for (const Bypass& bypass : bypasses_) {
        const PainterScope scope(painter, beats.flight);
        input_.style.enters(painter, Layer::Flows);
        bypass.way.paint(painter, ring_, space, QPen(theme.text, 2, Qt::DashLine, Qt::FlatCap), theme);
        if (const std::optional<double> place = ring_.placeOf(space.turnOf(bypass.failed))) {
            drawCross(painter, ring_.pointAt(*place, bypass.way.radius), 5, theme.danger);
        }
    }
    for (const Seating::Seat& seat :
         standing_ == Standing::Outside ? std::span(seating_.seats) : std::span<const Seating::Seat>()) {
        const PainterScope scope(painter,
                                 seat.before == seat.after && seat.node < scene_.before().cluster->idCount()
                                     ? 1
                                     : beats.tokens * beats.tokens);
        const double place = space.turnOf(seat.token.value().position);
        if (input_.style.enters(painter, Layer::Tokens)) {
            painter.setPen(QPen(scene_.cluster().isLive(seat.node) ? theme.text : theme.neutral, 1.6));
            painter.drawPolyline(QPolygonF({ring_.pointAt(place, arcs_.innerRadius() - 3),
                                            ring_.pointAt(place, arcs_.outerRadius() + 5), seat.after}));
        }
    }
}

void RingDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (keys_ && input_.style.enters(painter, Layer::KeyNames)) {
        keys_->paintLabels(painter, frame);
    }
    for (const LookupWalk& walk : walks_) {
        walk.paintProbes(painter, frame);
    }
    if (markers_) {
        markers_->paint(painter, frame);
    }
    for (const LookupWalk& walk : walks_) {
        walk.paint(painter, frame);
    }
    const PainterScope scope(painter, note_.size() > 1 ? Beats(frame.time).flight : 1);
    for (const auto& [text, font, box] : note_) {
        input_.style.enters(painter, note_.size() == 1            ? Layer::Positions
                                     : input_.lookups.size() == 1 ? Layer::Lookups
                                                                  : Layer::Flows);
        drawLabel(painter, box, text, font,
                  font.weight() == QFont::Normal ? frame.theme->mutedText : frame.theme->text);
    }
}

std::optional<QPointF> RingDiagram::pointOfKey(KeyRank rank) const {
    if (const auto walk = std::ranges::find(walks_, rank, &LookupWalk::rank); walk != walks_.end()) {
        return walk->point();
    }
    return keys_ ? keys_->pointOf(rank) : std::nullopt;
}

std::optional<Hit> RingDiagram::hitAt(QPointF point) const {
    std::optional<Hit> hit;
    for (const LookupWalk& walk : walks_) {
        hit = hit ? hit : walk.hitAt(point);
    }
    hit = hit || !markers_ ? hit : markers_->hitAt(point);
    hit = hit ? hit : arcs_.hitAt(point);
    hit = hit || !keys_ ? hit : keys_->hitAt(point);
    if (const double depth = arcs_.innerRadius() - ring_.radiusAt(point);
        !hit && depth > 0 && depth < ringScaleDepth) {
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
    if (!hit && magnifier_ && ring_.radiusAt(point) < magnifier_->radius()) {
        return Hit{
            .explanation = {Text::tr("Up close"),
                            Text::tr("Move the pointer along the ring to enlarge another part of it.")}};
    }
    return hit;
}

std::vector<LegendEntry> RingDiagram::legend() const {
    std::vector<LegendEntry> entries = arcs_.legend();
    const auto append = [&](const std::vector<LegendEntry>& more) {
        std::ranges::copy(more, std::back_inserter(entries));
    };
    if (!bypasses_.empty()) {
        entries.push_back({Symbol::DashedArrow, Text::tr("requests pass it by")});
    }
    if (!walks_.empty()) {
        append(walks_.back().legend());
    }
    append(markers_ ? markers_->legend() : std::vector<LegendEntry>());
    append(keys_ ? keys_->legend() : fewKeys_.empty() ? std::vector<LegendEntry>() : keyLegend(scene_, true));
    return entries;
}

} // namespace ringlab
