#include "ui/picture/ring/lookup_walk.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>

namespace ringlab {

namespace {

constexpr double positionHeight = 17;

QFont keyFont() {
    return pictureFont(15, QFont::DemiBold);
}

} // namespace

LookupWalk::LookupWalk(const Scene& scene, Lookup lookup, Role role, const RingGeometry& ring,
                       const ArcBand& arcs, RingWalk model, DiagramStyle style)
    : scene_(scene), lookup_(std::move(lookup)), role_(role), ring_(ring), arcs_(arcs),
      style_(std::move(style)) {
    const HashedKeys& keys = *scene.after().keys;
    if (const std::optional<KeyId> key = keys.set().find(lookup_.name)) {
        rank_ = keys.rankOf(*key);
    }
    name_ = style_.shows(Layer::KeyNames) ? elided(shortened(lookup_.name), keyFont(), 120) : QString();
    position_ = style_.shows(Layer::Positions) ? positionText(scene.cluster(), lookup_.position) : QString();

    const Route& route = lookup_.route;
    const bool walks = route.probes.empty() && !style_.isNeutral && style_.shows(Layer::Lookups);
    const std::size_t stops = !walks ? 0 : role == Role::Found && style_.shows(Layer::Copies) ? 9 : 1;
    model.to = lookup_.position;
    model.isClockwise = (scene.cluster().settings().direction == Direction::Clockwise) != route.goesBack;
    const std::vector<NodeId> holders = scene.holdersOf(lookup_);
    for (const Token& token : std::span(route.tokens).first(std::min(route.tokens.size(), stops))) {
        // Until a repair, the nodes that stand in for failed ones have no copy to walk to.
        if (!legs_.empty() && (legs_.size() >= holders.size() || holders[legs_.size()] != token.node)) {
            break;
        }
        model.from = std::exchange(model.to, token.position);
        legs_.push_back(model);
    }
    if (role == Role::OneOfFew && walks && rank_ && scene.transition.moveOf(*rank_) != nullptr &&
        scene.before().keys == scene.after().keys) {
        const Lookup earlier = lookUp(scene.before(), lookup_.name);
        if (!earlier.route.tokens.empty() && !legs_.empty()) {
            legBefore_ = legs_.front();
            legBefore_->to = earlier.route.tokens.front().position;
        }
    }
}

std::vector<Token> LookupWalk::targets() const {
    std::vector<Token> tokens{
        {lookup_.route.probes.empty() ? lookup_.position : lookup_.route.probes.front().position}};
    std::ranges::transform(legs_, std::back_inserter(tokens),
                           [](const RingWalk& leg) { return Token{leg.to}; });
    return tokens;
}

std::optional<QPointF> LookupWalk::pointOf(Position position, double radius) const {
    const std::optional<double> place = ring_.placeOf(space().turnOf(position));
    return place ? std::optional(ring_.pointAt(*place, radius)) : std::nullopt;
}

void LookupWalk::blockRoom(LabelRoom& room) const {
    for (std::size_t band = 0; point() && band < arcs_.count(); ++band) {
        room.block(rectAround(pointOf(lookup_.position, arcs_.radiusOf(band)).value(), {14, 14}));
    }
    for (const RingWalk& leg : legs_) {
        leg.block(ring_, space(), room);
    }
}

void LookupWalk::placeLabels(LabelRoom& room) {
    const std::optional<double> place = ring_.placeOf(space().turnOf(lookup_.position));
    const QSizeF nameSize = name_.isEmpty()        ? QSizeF(0, 0)
                            : role_ == Role::Found ? nameTagSize(name_)
                                                   : QSizeF(textWidth(name_, keyFont()) + 2, 18);
    const QSizeF size(std::max(nameSize.width(), textWidth(position_, pictureFont(14))),
                      nameSize.height() + (position_.isEmpty() ? 0 : positionHeight));
    if (place && size.height() > 0) {
        std::vector<QRectF> boxes;
        const double inside = legs_.empty() ? arcs_.innerRadius() - 8 : legs_.front().radius - 8;
        for (const double gap : {10, 24, 40, -1, -16, -40}) {
            for (const double shift : {0, 14, -14, 30, -30, 48, -48}) {
                const double angle = ring_.angleOf(*place + shift / ring_.length());
                boxes.push_back(gap > 0 ? ring_.boxBeside(angle, arcs_.outerRadius() + gap, size, 1)
                                        : ring_.boxBeside(angle, inside + gap, size, -1));
            }
        }
        label_ = room.take(boxes);
    }
    for (std::size_t leg = 0; leg < legs_.size() && legs_.size() > 1; ++leg) {
        const std::optional<double> end = ring_.placeOf(space().turnOf(legs_[leg].to));
        const QSizeF stop(textWidth(ordinalText(leg + 1), pictureFont(14, QFont::DemiBold)) + 4, 15);
        std::vector<QRectF> boxes;
        for (const double gap : end ? std::vector<double>{5, 10, 22, 36} : std::vector<double>()) {
            boxes.push_back(ring_.boxBeside(ring_.angleOf(end.value()), legs_[leg].radius - gap, stop, -1));
        }
        if (const std::optional<QRectF> box = room.take(boxes)) {
            stops_.emplace_back(ordinalText(leg + 1), *box);
        }
    }
}

void LookupWalk::paintProbes(QPainter& painter, const Frame& frame) const {
    const std::vector<Probe>& probes = lookup_.route.probes;
    if (probes.empty() || role_ != Role::Found || style_.isNeutral ||
        !style_.enters(painter, Layer::Lookups)) {
        return;
    }
    const Theme& theme = *frame.theme;
    const PainterScope scope(painter, Beats(frame.time).flight);
    // Probes go on the ring itself, which has no arcs to show. The winner is drawn last.
    for (std::size_t probe = probes.size(); probe-- > 0;) {
        const RingWalk way{probes[probe].position, probes[probe].nearest.position,
                           scene_.cluster().settings().direction == Direction::Clockwise};
        way.forEachPiece(ring_, space(), [&](double first, double last) {
            ring_.drawArc(painter, first, last, ring_.radius(), probe == 0 ? 16 : 1.2,
                          probe == 0 ? theme.nodeColor(probes[probe].nearest.node) : theme.mutedText);
        });
    }
    for (const Probe& probe : probes) {
        if (const std::optional<QPointF> start = pointOf(probe.position, ring_.radius())) {
            drawDiamond(painter, *start, 5.5, theme.background, theme.text);
        }
    }
    // The winning probe is often under its token's marker, so an arrow points it out.
    if (const std::optional<QPointF> tip = pointOf(probes.front().position, arcs_.innerRadius() - 4)) {
        drawArrowhead(painter, *tip, ring_.centre(), 13, theme.text);
    }
}

void LookupWalk::paint(QPainter& painter, const Frame& frame) const {
    const PainterScope scope(painter,
                             role_ == Role::Found ? 1 : frame.emphasis(firstOf(lookup_.route.nodes)));
    if (!legs_.empty() && style_.enters(painter, Layer::Lookups)) {
        paintWay(painter, frame);
    }
    if (point() && style_.enters(painter, role_ == Role::Found ? Layer::Lookups : Layer::Keys)) {
        paintKey(painter, frame);
    }
    if (label_) {
        paintLabel(painter, *frame.theme);
    }
}

void LookupWalk::paintWay(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const auto paintLegs = [&](std::span<const RingWalk> legs, NodeId owner) {
        const QPen pen(role_ == Role::Found || !style_.showsOwners() ? theme.text : theme.nodeColor(owner),
                       2.2, Qt::SolidLine, Qt::RoundCap);
        for (const RingWalk& leg : legs) {
            leg.paint(painter, ring_, space(), pen, theme);
        }
        if (point() && legs.front().from != legs.front().to) {
            painter.setPen(pen);
            painter.drawLine(*point(), pointOf(lookup_.position, legs.front().radius).value());
        }
    };
    if (legBefore_) {
        const PainterScope leaving(painter, 1 - Beats(frame.time).flight);
        paintLegs({&*legBefore_, 1}, scene_.transition.moveOf(rank_.value())->from);
    }
    // The way that a key takes is that after the step, so it comes in with it.
    const bool isNew = role_ == Role::Found || (rank_ && scene_.transition.moveOf(*rank_) != nullptr);
    const PainterScope scope(painter, isNew ? Beats(frame.time).flight : 1);
    paintLegs(legs_, firstOf(lookup_.route.nodes));
    for (const auto& [text, box] : stops_) {
        painter.fillRect(box, faded(theme.background, 0.9));
        drawLabel(painter, box, text, pictureFont(14, QFont::DemiBold), theme.text);
    }
    if (const std::optional<Token>& full = lookup_.route.firstChoice) {
        if (const std::optional<QPointF> sign = pointOf(full->position, legs_.front().radius)) {
            drawNoEntry(painter, *sign, theme);
        }
    }
}

void LookupWalk::paintKey(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const QPointF centre = point().value();
    if (role_ == Role::Found) {
        const CopyList copies = arcs_.count() > 1 ? scene_.heldAfter.around(lookup_.position) : CopyList();
        for (std::size_t band = 0; band < std::min(copies.size(), arcs_.count()); ++band) {
            const double radius = std::min(9.0, 0.58 * (arcs_.radiusOf(0) - arcs_.radiusOf(1)));
            drawBadge(painter, pointOf(lookup_.position, arcs_.radiusOf(band)).value(), radius,
                      copies[band].node == noNode || radius < 6.5 ? QString()
                                                                  : scene_.marks[copies[band].node],
                      copies[band].isMissing ? theme.danger : theme.text, true, theme);
        }
        if (copies.empty()) {
            drawDiamond(painter, centre, 9, theme.text, theme.background);
        }
        return;
    }
    const MovedKeys* move = scene_.transition.moveOf(rank_.value());
    const bool isAfter = Beats(frame.time).flight > 0.5;
    const NodeId owner = move != nullptr && !isAfter ? move->from : firstOf(lookup_.route.nodes);
    drawBadge(painter, centre, 9, {}, theme.background, false, theme);
    const KeyStyle look =
        !isAfter || style_.isNeutral
            ? KeyStyle::Plain
            : keyStyle(scene_.after().figures, rank_.value(),
                       move != nullptr && scene_.movesKeys() && style_.shows(Layer::Marks), false);
    drawKey(painter, centre, look == KeyStyle::Plain ? 7 : 6,
            style_.showsOwners() ? theme.nodeColor(owner) : theme.mutedText, look, theme);
}

void LookupWalk::paintLabel(QPainter& painter, const Theme& theme) const {
    const QRectF box = label_.value();
    const QPointF centre = point().value();
    const QPointF nearest = nearestIn(box, centre);
    style_.enters(painter, name_.isEmpty() ? Layer::Positions : Layer::KeyNames);
    if (const double gap = distance(centre, nearest); gap > 26 || role_ == Role::Found) {
        painter.setPen(QPen(theme.mutedText, 1.2));
        painter.drawLine(between(centre, nearest, 10 / std::max(gap, 10.0)), nearest);
    }
    const QRectF top = box.adjusted(0, 0, 0, position_.isEmpty() ? 0 : -positionHeight);
    if (role_ == Role::Found && !name_.isEmpty()) {
        drawNameTag(painter, rectAround(top.center(), nameTagSize(name_)), name_, theme);
    } else {
        drawLabel(painter, top, name_, keyFont(), theme.text);
    }
    if (style_.enters(painter, Layer::Positions)) {
        drawLabel(painter, QRectF(top.bottomLeft(), box.bottomRight()), position_, pictureFont(14),
                  theme.mutedText);
    }
}

std::optional<Hit> LookupWalk::hitAt(QPointF point) const {
    const auto isNear = [&](Position position) {
        const std::optional<QPointF> mark = pointOf(position, ring_.radius());
        return mark && distance(*mark, point) < 9;
    };
    if (!isNear(lookup_.position) && !(label_ && label_->contains(point)) &&
        (role_ != Role::Found || std::ranges::none_of(lookup_.route.probes, isNear, &Probe::position))) {
        return std::nullopt;
    }
    if (role_ == Role::OneOfFew) {
        return Hit{.explanation = explainKey(scene_.transition, rank_.value()), .key = rank_};
    }
    return Hit{.explanation = QStringList{shortened(lookup_.name)} + explainLookup(scene_.after(), lookup_),
               .key = rank_};
}

std::vector<LegendEntry> LookupWalk::legend() const {
    if (role_ == Role::Found && !lookup_.route.probes.empty()) {
        return {{Symbol::Diamond, Text::tr("a position that %1 tries").arg(shortened(lookup_.name))}};
    }
    if (lookup_.route.firstChoice && !legs_.empty()) {
        return {{Symbol::NoEntry, Text::tr("full, so %1 walks on").arg(shortened(lookup_.name))}};
    }
    return {};
}

} // namespace ringlab
