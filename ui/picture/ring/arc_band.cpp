#include "ui/picture/ring/arc_band.h"

#include "core/base/text.h"
#include "core/model/new_nodes.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>

namespace ringlab {

namespace {

/// With more tokens in view, the ring is sampled, and only the ranges that matter are worked out exactly.
constexpr std::size_t mostExactTokens = 1200;
constexpr double dimmed = 0.3;

/// Who holds the data between two turns that have no token between them.
CopyList copiesIn(const State& state, const Holdings& held, double begin, double end) {
    if (state.placement->tokens() == nullptr) {
        return {};
    }
    const bool clockwise = state.placement->tokens()->isClockwise();
    const Space space = state.cluster->settings().space;
    const auto at = [&](double turn) {
        return space.nearest(std::min(turn, std::min(space.turnOf(space.last()), 1 - 1e-15)));
    };
    if (clockwise && at(begin) == space.last()) {
        return held.at(0, 0);
    }
    // The position at a seam belongs to the arc that leads to it.
    const Position first = at(begin) + (clockwise ? 1 : 0);
    const Position last = end >= 1 || clockwise || at(end) == 0 ? at(end) : at(end) - 1;
    return held.at(first, std::max(first, last));
}

} // namespace

std::size_t ArcBand::bandCount(const Scene& scene, const DiagramStyle& style) {
    constexpr std::size_t most = 7;
    const bool hasBands =
        style.shows(Layer::Copies) && style.showsOwners() && !scene.after().placement->arcs().empty();
    return hasBands
               ? std::clamp<std::size_t>(std::max(scene.before().copies(), scene.after().copies()), 1, most)
               : 1;
}

ArcBand::ArcBand(const Scene& scene, const RingGeometry& ring, DiagramStyle style)
    : scene_(scene), ring_(ring), style_(std::move(style)), count_(bandCount(scene, style_)),
      thickness_(count_ > 1                ? std::min(15.0, 0.2 * ring.radius() / static_cast<double>(count_))
                 : style_.layers.isPlain() ? 7
                                           : std::clamp(ring.radius() / 14, 12.0, 20.0)) {
    const bool hasArcs = !scene.after().placement->arcs().empty() || scene.cluster().liveCount() == 0;
    if (!style_.showsOwners() || !hasArcs) {
        return;
    }

    const TokenRing& tokens = *scene.after().placement->tokens();
    const std::vector<double> turns = cuts();
    for (std::size_t index = 1; index < turns.size(); ++index) {
        Segment segment{turns[index - 1], turns[index]};
        bool isInView = false;
        ring.forEachPiece(segment.begin, segment.end, [&](double, double) { isInView = true; });
        const Position first =
            scene.cluster().settings().space.nearest(std::lerp(segment.begin, segment.end, 0.01));
        const Position last =
            scene.cluster().settings().space.nearest(std::lerp(segment.begin, segment.end, 0.99));
        const bool isSample = tokens.all().size() > mostExactTokens &&
                              tokens.firstMet(first) != tokens.firstMet(last) &&
                              segment.end - segment.begin > 3 / scene.cluster().settings().space.size();
        if (!isInView || (isSample && style_.coloured)) {
            continue;
        }
        // Both sides of a sample must be taken at the very same place.
        const double begin = isSample ? (segment.begin + segment.end) / 2 : segment.begin;
        const double end = isSample ? begin : segment.end;
        segment.after = copiesIn(scene.after(), scene.heldAfter, begin, end);
        segment.before = &scene.before() == &scene.after()
                             ? segment.after
                             : copiesIn(scene.before(), scene.heldBefore, begin, end);
        marksChanges_ = marksChanges_ || (segment.before != segment.after && !segment.before.empty());
        segments_.push_back(std::move(segment));
    }
    const bool isIdleRepair = scene.transition.subjects.empty() &&
                              scene.transition.moved + scene.transition.copiesSent == 0 &&
                              scene.after().keys->size() > 0;
    marksChanges_ = marksChanges_ && style_.shows(Layer::Marks) && !isIdleRepair;
}

bool ArcBand::addCuts(const State& state, std::vector<double>& turns) const {
    const Space space = state.cluster->settings().space;
    const std::span<const Token> tokens = state.placement->tokens()->all();
    const auto turnOf = [&](const Token& token) { return space.turnOf(token.position); };
    const auto inView = ring_.inView(tokens, turnOf);
    const bool isExact =
        inView.front().second - inView.front().first + (inView.size() > 1 ? inView.back().second : 0) <=
        mostExactTokens;

    // The ranges of a token's own copies lie just behind it.
    const std::size_t reach = count_ + (count_ > 1 ? 1 : 0);
    std::vector<char> matters(state.cluster->idCount());
    for (NodeId node = 0; node < matters.size(); ++node) {
        matters[node] =
            static_cast<char>(isExact || scene_.isSubject(node) || state.cluster->isFailed(node) ||
                              (style_.coloured && style_.hasColour(node)));
    }
    const std::size_t most = turns.size() + 4 * mostExactTokens;
    for (const auto& [begin, end] : inView) {
        for (std::size_t index = begin; index < end; ++index) {
            if (matters[tokens[index].node] == 0 || turns.size() >= most) {
                continue;
            }
            for (std::size_t step = 0; step <= (isExact ? 0 : reach); ++step) {
                const std::size_t back = step % tokens.size();
                turns.push_back(
                    turnOf(tokens[(state.placement->tokens()->isClockwise() ? index + tokens.size() - back
                                                                            : index + back) %
                                  tokens.size()]));
            }
        }
    }
    const std::span<const Arc> arcs = state.placement->arcs();
    for (const auto& [begin, end] :
         isExact ? ring_.inView(arcs, [&](const Arc& arc) { return space.turnOf(arc.start); })
                 : decltype(inView)()) {
        std::ranges::transform(arcs.subspan(begin, end - begin), std::back_inserter(turns),
                               [&](const Arc& arc) { return space.turnOf(arc.start); });
    }
    // Data that is on its way has got as far as some key.
    for (const Shipment& waiting :
         std::span(state.ledger.waiting).first(std::min(state.ledger.waiting.size(), mostExactTokens))) {
        turns.push_back(space.turnOf(state.keys->positions()[waiting.begin]));
    }
    return isExact;
}

std::vector<double> ArcBand::cuts() const {
    std::vector<double> turns{0, 1};
    bool isSampled = false;
    for (const State* state : {&scene_.before(), &scene_.after()}) {
        if (state->placement->tokens() != nullptr && !addCuts(*state, turns)) {
            isSampled = true;
        }
    }
    for (const ChangedArc& arc :
         std::span(scene_.transition.changedArcs)
             .first(std::min(scene_.transition.changedArcs.size(), mostExactTokens))) {
        turns.insert(turns.end(), {arc.begin, arc.end});
    }
    const int samples = isSampled && !style_.coloured ? static_cast<int>(ring_.length() / 2) : 1;
    for (int sample = 0; sample <= samples; ++sample) {
        turns.push_back(ring_.turnAt(1.0 * sample / samples));
    }
    std::ranges::sort(turns);
    turns.erase(std::unique(turns.begin(), turns.end()), turns.end());
    return turns;
}

void ArcBand::placeLabels(LabelRoom& room) {
    if (count_ < 2 || thickness_ < 10) {
        return;
    }
    // Near the top, upright text lies along the bands.
    for (const double place :
         {0.955, 0.045, 0.93, 0.07, 0.98, 0.02, 0.5, 0.47, 0.53, 0.91, 0.09, 0.44, 0.56}) {

        const QRectF box =
            QRectF(ring_.pointAt(place, radiusOf(0)), ring_.pointAt(place, radiusOf(count_ - 1)))
                .normalized()
                .adjusted(-13, -5, 13, 5);
        if (room.take({box})) {
            named_ = place;
            return;
        }
    }
}

std::vector<ArcBand::Stroke> ArcBand::strokesOf(std::size_t band, Look look, const Frame& frame) const {
    std::vector<Stroke> strokes;
    for (const Segment& segment : segments_) {
        const CopyList& copies = look == Look::After ? segment.after : segment.before;
        if (band >= copies.size()) {
            continue;
        }
        const Copy& copy = copies[band];
        bool standsOut = look != Look::Before && marksChanges_ && segment.before != segment.after;
        if (frame.highlighted != noNode) {
            standsOut = copy.node == frame.highlighted;
        } else if (style_.coloured) {

            standsOut = standsOut && look == Look::After && isNews(copy, segment.before);
        } else if (look == Look::After && (!scene_.isOutage() || segments_.size() > 80)) {
            standsOut = standsOut && isNews(copy, segment.before);
        }
        if (!strokes.empty() && strokes.back().end == segment.begin && strokes.back().copy == copy &&
            strokes.back().standsOut == standsOut) {
            strokes.back().end = segment.end;
        } else {
            strokes.push_back({segment.begin, segment.end, copy, standsOut});
        }
    }
    std::stable_partition(strokes.begin(), strokes.end(),
                          [](const Stroke& stroke) { return !stroke.standsOut && !stroke.copy.isMissing; });
    return strokes;
}

void ArcBand::paint(QPainter& painter, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const bool dimsTheRest = frame.highlighted != noNode || (marksChanges_ && look != Look::Before);
    for (std::size_t band = 0; band < count_; ++band) {
        markLayer(painter, band == 0 ? Layer::Arcs : Layer::Copies);
        if (segments_.empty() || style_.coloured || scene_.cluster().memberCount() == 0) {
            ring_.drawArc(painter, 0, 1, radiusOf(band), thickness_, theme.border);
        }
    }
    for (std::size_t band = 0; band < count_; ++band) {
        markLayer(painter, band == 0 ? Layer::Arcs : Layer::Copies);
        for (const Stroke& stroke : strokesOf(band, look, frame)) {
            paintStroke(painter, stroke, radiusOf(band), dimsTheRest, frame);
        }
    }
    if (style_.coloured && frame.highlighted != noNode && style_.showsOwners()) {
        paintHighlighted(painter, frame);
    }
    for (std::size_t band = 0; named_ && band < count_; ++band) {
        const QRectF box = rectAround(ring_.pointAt(*named_, radiusOf(band)), {26, thickness_ - 2});
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme.background, 0.9));
        painter.drawRoundedRect(box, 5, 5);
        drawLabel(painter, box, ordinalText(band + 1),
                  fontFitting(ordinalText(band + 1), 23, 11, 8, QFont::DemiBold), theme.text);
    }
}

void ArcBand::paintStroke(QPainter& painter, const Stroke& stroke, double radius, bool dimsTheRest,
                          const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const NodeId node = stroke.copy.node;
    const bool isGrey = !style_.hasColour(node) && node != frame.highlighted;
    if (isGrey && !stroke.standsOut && !stroke.copy.isMissing) {
        return;
    }
    const QColor color = isGrey ? theme.text
                                : mix(theme.background, theme.nodeColor(node),
                                      dimsTheRest && !stroke.standsOut && !style_.coloured ? dimmed : 1);
    ring_.forEachPiece(stroke.begin, stroke.end, [&](double first, double last) {
        const double length = (last - first) * ring_.length();
        if (stroke.copy.isMissing && length >= 6) {
            paintHole(painter, first, last, radius,
                      stroke.copy.askedOf != noNode && !style_.coloured ? theme.nodeColor(stroke.copy.askedOf)
                                                                        : theme.danger,
                      theme);
            return;
        }
        // What matters must show however thin it is. A little overlap hides the seams between the others.
        const bool isTick = (stroke.standsOut || stroke.copy.isMissing || style_.coloured) && length < 6;
        const double spread = (isTick ? std::max(0.0, 1.1 - length) / 2 : 0.3) / ring_.length();
        ring_.drawArc(painter, first - spread, last + spread, radius,
                      thickness_ + (isTick && count_ == 1 ? 8 : 0),
                      stroke.copy.isMissing ? theme.danger : color);
        if (theme.isPrint && thickness_ >= 10) {
            letter(painter, first, last, radius, node, theme);
        }
    });
}

void ArcBand::paintHole(QPainter& painter, double first, double last, double radius, const QColor& hatching,
                        const Theme& theme) const {
    const double half = thickness_ / 2 - 0.6;
    ring_.drawArc(painter, first, last, radius, thickness_, theme.background);
    const int lines = std::max(1, static_cast<int>((last - first) * ring_.length() / 7));
    for (int line = 0; line <= lines; ++line) {
        const double place = std::lerp(first, last, 1.0 * line / lines);
        const bool isEnd = line == 0 || line == lines;
        painter.setPen(QPen(isEnd ? theme.danger : faded(hatching, hatching == theme.danger ? 0.5 : 1),
                            hatching == theme.danger ? 1.2 : 1.8));
        painter.drawLine(ring_.pointAt(place, radius - half), ring_.pointAt(place, radius + half));
    }
    ring_.drawArc(painter, first, last, radius - half, 1.2, theme.danger);
    ring_.drawArc(painter, first, last, radius + half, 1.2, theme.danger);
}

void ArcBand::paintHighlighted(QPainter& painter, const Frame& frame) const {
    const std::span<const Arc> arcs = scene_.after().placement->arcs();
    const Space space = scene_.cluster().settings().space;
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        if (arcs[index].owner == frame.highlighted) {
            paintStroke(painter,
                        {space.turnOf(arcs[index].start),
                         index + 1 < arcs.size() ? space.turnOf(arcs[index + 1].start) : 1,
                         {frame.highlighted},
                         true},
                        radiusOf(0), true, frame);
        }
    }
}

void ArcBand::letter(QPainter& painter, double first, double last, double radius, NodeId owner,
                     const Theme& theme) const {
    const double length = (last - first) * ring_.length();
    const int count = length < 30 ? 0 : std::max(1, static_cast<int>(length / 60));
    for (int index = 0; index < count; ++index) {
        drawBadge(painter, ring_.pointAt(std::lerp(first, last, (index + 0.5) / count), radius),
                  thickness_ / 2 - 0.5, scene_.marks[owner], theme.background, false, theme);
    }
}

std::optional<Hit> ArcBand::hitAt(QPointF point) const {
    const double radius = ring_.radiusAt(point);
    const double place = ring_.placeAt(point);
    if (place < 0 || place > 1 || radius < innerRadius() - 2 || radius > outerRadius() + 4) {
        return std::nullopt;
    }
    const std::span<const Arc> arcs = scene_.after().placement->arcs();
    if (arcs.empty()) {
        return Hit{.explanation = {Text::tr("No [database] owns this stretch of the ring")}};
    }
    const Space space = scene_.cluster().settings().space;
    const double turn = ring_.turnAt(place);
    const auto past =
        std::ranges::upper_bound(arcs, turn, {}, [&](const Arc& arc) { return space.turnOf(arc.start); });
    const auto arc = static_cast<std::size_t>(past - arcs.begin()) - 1;
    Hit hit{.explanation = explainArc(scene_.after(), arc),
            .node = arcs[arc].owner,
            .arc = scene_.after().placement->tokens()->all()[arcs[arc].token]};

    // A sampled segment spans many ranges.
    const auto segment = std::ranges::upper_bound(segments_, turn, {}, &Segment::end);
    const CopyList copies = segment != segments_.end() && arcs.size() <= mostExactTokens
                                ? segment->after
                                : scene_.heldAfter.at(space.nearest(turn), space.nearest(turn));
    std::vector<NodeId> holders;
    std::vector<NodeId> failed;
    for (const Copy& copy : copies) {
        (copy.isMissing ? failed : holders).push_back(copy.node);
    }
    std::erase(failed, noNode);
    if (holders.size() > 1 || !failed.empty()) {
        hit.explanation << explainHolders(scene_.cluster(), holders, failed);
    }
    if (takesHandPlacing(scene_.cluster())) {
        hit.explanation << Text::tr("Double-click to put a [database] here.");
    }
    if (const auto band =
            static_cast<std::size_t>(std::max(0.0, outerRadius() - radius) / (thickness_ + gap));
        band > 0 && band < copies.size()) {
        hit.node = copies[band].node;
    }
    return hit;
}

std::vector<LegendEntry> ArcBand::legend() const {
    std::vector<LegendEntry> entries;
    const auto hasHole = [](const Segment& segment) {
        return std::ranges::any_of(segment.after, &Copy::isMissing);
    };
    if (std::ranges::any_of(segments_, hasHole)) {
        const QString text = scene_.cluster().failedCount() > 0 ? Text::tr("data on a failed [database]")
                                                                : Text::tr("missing data");
        entries.push_back(style_.coloured && scene_.cluster().tokenTotal() > 200
                              ? LegendEntry{.symbol = Symbol::Tick, .text = text, .tint = &Theme::danger}
                              : LegendEntry{Symbol::Hole, text});
    }
    if (count_ > 1) {
        entries.push_back({Symbol::Band, Text::tr("one band for each copy")});
    }
    if (style_.coloured && !segments_.empty()) {
        const auto live = std::ranges::find_if(*style_.coloured,
                                               [this](NodeId node) { return scene_.cluster().isLive(node); });
        if (live != style_.coloured->end() && style_.coloured->size() == 1) {
            entries.push_back(
                {Symbol::Tick, Text::tr("arcs of %1").arg(nodeName(scene_.cluster(), *live)), *live});
        } else if (marksChanges_ && !scene_.isOutage() && live == style_.coloured->end()) {
            entries.push_back(
                {.symbol = Symbol::Tick, .text = Text::tr("arcs with a new holder"), .tint = &Theme::text});
        }
    }
    return entries;
}

} // namespace ringlab
