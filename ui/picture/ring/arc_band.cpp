#include "ui/picture/ring/arc_band.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double bandThickness = 16;
constexpr double markerRadius = 8;
constexpr double spotlitRest = 0.2;

/// How much of each short cell of a lane is covered. Drawing it costs by the pixels, not by the arcs.
class Coverage {
public:
    explicit Coverage(const RingGeometry& ring) : cells_(static_cast<std::size_t>(ring.length() / 1.6) + 1) {}

    void add(double first, double last) {
        const auto count = static_cast<double>(cells_.size());
        for (auto cell = static_cast<std::size_t>(first * count);
             cell < cells_.size() && static_cast<double>(cell) < last * count; ++cell) {
            const auto edge = static_cast<double>(cell);
            cells_[cell] += std::min(last * count, edge + 1) - std::max(first * count, edge);
        }
    }

    /// The faintest shade still shows an arc far thinner than a pixel.
    void draw(QPainter& painter, const RingGeometry& ring, double radius, double thickness,
              const QColor& color) const {
        const auto shadeOf = [this](std::size_t cell) {
            return cells_[cell] <= 0 ? 0 : cells_[cell] < 0.3 ? 0.5 : cells_[cell] < 0.7 ? 0.75 : 1;
        };
        const auto count = static_cast<double>(cells_.size());
        for (std::size_t first = 0, last = 0; first < cells_.size(); first = last) {
            while (last < cells_.size() && shadeOf(last) == shadeOf(first)) {
                ++last;
            }
            if (shadeOf(first) > 0) {
                ring.drawArc(painter, static_cast<double>(first) / count, static_cast<double>(last) / count,
                             radius, thickness, faded(color, shadeOf(first)));
            }
        }
    }

private:
    std::vector<double> cells_;
};

} // namespace

ArcBand::ArcBand(const Scene& scene, const RingGeometry& ring, std::optional<std::vector<NodeId>> laneOwners,
                 DiagramStyle style)
    : scene_(scene), ring_(ring), style_(style), laneOwners_(std::move(laneOwners)),
      lanePitch_(bandThickness), outerRadius_(ring.radius() + bandThickness / 2) {
    if (!laneOwners_) {
        return;
    }
    laneCount_ = laneOwners_->size() + (laneOwners_->size() < scene.nodesInvolved().size() ? 1 : 0);
    lanePitch_ = std::min(14.0, (0.15 * ring.radius() + 26) / static_cast<double>(laneCount_));
    // Lanes have no labels, so they take the labels' room.
    outerRadius_ = ring.radius() + 36;
    laneByNode_.assign(scene.cluster().idCount(), static_cast<std::uint8_t>(laneCount_ - 1));
    for (std::size_t lane = 0; lane < laneOwners_->size(); ++lane) {
        laneByNode_[(*laneOwners_)[lane]] = static_cast<std::uint8_t>(lane);
    }
    findSubjectTokens();
}

void ArcBand::findSubjectTokens() {
    constexpr std::size_t mostMarkers = 20;
    const Cluster& cluster = scene_.cluster();
    std::size_t count = 0;
    for (const NodeId node : scene_.transition.subjects) {
        count += cluster.rule().isRealSystem() ? scene_.after().placement->tokens()->countOf(node)
                                               : cluster.tokenCount(node);
    }
    if (count == 0 || count > mostMarkers) {
        return;
    }
    std::vector<std::pair<double, NodeId>> found;
    for (const Token& token : scene_.after().placement->tokens()->all()) {
        const std::optional<double> place =
            scene_.isSubject(token.node) ? ring_.placeOf(cluster.settings().space.turnOf(token.position))
                                         : std::nullopt;
        if (place) {
            found.emplace_back(ring_.angleOf(*place), token.node);
        }
    }
    std::ranges::sort(found);
    std::vector<Spot> spots(found.size());
    std::ranges::transform(found, spots.begin(), [&](const auto& token) {
        return Spot{token.first, (2 * markerRadius + 1) / innerRadius()};
    });
    const std::vector<double> angles = spreadRoundCircle(spots);
    for (std::size_t index = 0; index < found.size(); ++index) {
        subjectTokens_.emplace_back(found[index].second,
                                    ring_.polar(angles[index], radiusOf(found[index].second)));
    }
}

void ArcBand::paintTokenTicks(QPainter& painter, const Frame& frame) const {
    Coverage ticks(ring_);
    for (const Token& token : scene_.after().placement->tokens()->all()) {
        if (const std::optional<double> place =
                ring_.placeOf(scene_.cluster().settings().space.turnOf(token.position))) {
            ticks.add(*place, *place + 0.3 / ring_.length());
        }
    }
    ticks.draw(painter, ring_, ring_.radius(), bandThickness, frame.theme->mutedText);
}

void ArcBand::paintSubjectTokens(QPainter& painter, const Frame& frame) const {
    const PainterScope scope(painter, Beats(frame.time).tokens);
    for (const auto& [node, centre] : subjectTokens_) {
        drawToken(painter, centre, markerRadius, scene_.marks[node], frame.theme->nodeColor(node),
                  scene_.cluster().isFailed(node), *frame.theme);
    }
}

std::vector<ArcBand::Stretch> ArcBand::ownedStretches(const State& state) const {
    const Space space = state.cluster->settings().space;
    const std::span<const Arc> arcs = state.placement->arcs();
    const auto turnOf = [&](const Arc& arc) { return space.turnOf(arc.start); };
    const auto areAlike = [&](NodeId one, NodeId other) {
        return one == other ||
               (hasLanes() && one != noNode && other != noNode && laneOf(one) == laneOf(other));
    };
    std::vector<Stretch> stretches;
    for (const auto& [firstInView, end] : ring_.inView(arcs, turnOf)) {
        // The arc before reaches into view.
        for (std::size_t first = firstInView - std::min<std::size_t>(firstInView, 1), next = first;
             first < end; first = next) {
            while (next < end && areAlike(arcs[next].owner, arcs[first].owner)) {
                ++next;
            }
            if (arcs[first].owner != noNode) {
                stretches.push_back(
                    {turnOf(arcs[first]), next < arcs.size() ? turnOf(arcs[next]) : 1, arcs[first].owner});
            }
        }
    }
    return stretches;
}

std::vector<ArcBand::Stretch> ArcBand::changedStretches(NodeId ChangedArc::*owner) const {
    std::vector<Stretch> stretches;
    for (const ChangedArc& arc : scene_.transition.changedArcs) {
        if (arc.*owner != noNode) {
            stretches.push_back({arc.begin, arc.end, arc.*owner});
        }
    }
    return stretches;
}

void ArcBand::paint(QPainter& painter, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    if (hasLanes()) {
        for (std::size_t lane = 0; lane < laneCount_; ++lane) {
            const NodeId owner = lane < laneOwners_->size() ? (*laneOwners_)[lane] : noNode;
            ring_.drawArc(painter, 0, 1, laneRadius(lane), lanePitch_ - 1,
                          faded(theme.nodeColor(owner), 0.1));
        }
    }
    const State& state = look == Look::After ? scene_.after() : scene_.before();
    if (!hasLanes() && (state.placement->arcs().empty() || style_.isNeutral)) {
        ring_.drawArc(painter, 0, 1, ring_.radius(), bandThickness, theme.border);
    }
    if (style_.isNeutral) {
        return;
    }
    fill(painter, ownedStretches(state), look == Look::Spotlit ? spotlitRest : 1, frame);
    if (look == Look::Spotlit) {
        fill(painter, changedStretches(&ChangedArc::from), 1, frame);
    }
    if (look != Look::Before) {
        paintPreviousOwners(painter, frame);
    }
}

void ArcBand::fill(QPainter& painter, const std::vector<Stretch>& stretches, double opacity,
                   const Frame& frame) const {
    if (hasLanes()) {
        fillLanes(painter, stretches, opacity, frame);
        return;
    }
    for (const Stretch& stretch : stretches) {
        const QColor color =
            faded(frame.theme->nodeColor(stretch.node),
                  opacity * frame.emphasis(stretch.node) * (isDown(stretch.node) ? spotlitRest : 1));
        // A little overlap hides the seam where one owner's arc crosses the top.
        const double overlap =
            stretch.end == 1 && color.alpha() == 255 && ring_.zoom().isWhole() ? 0.7 / ring_.length() : 0;
        ring_.forEachPiece(stretch.begin, stretch.end, [&](double first, double last) {
            ring_.drawArc(painter, first, last + overlap, ring_.radius(), bandThickness, color);
            if (frame.theme->isPrint && color.alpha() == 255) {
                letter(painter, first, last, stretch.node, *frame.theme);
            }
        });
    }
}

void ArcBand::letter(QPainter& painter, double first, double last, NodeId owner, const Theme& theme) const {
    const double length = (last - first) * ring_.length();
    const int count = length < 30 ? 0 : std::max(1, static_cast<int>(length / 60));
    for (int index = 0; index < count; ++index) {
        drawLabel(
            painter,
            rectAround(ring_.pointAt(std::lerp(first, last, (index + 0.5) / count), ring_.radius()), {}),
            scene_.marks[owner], fontFitting(scene_.marks[owner], bandThickness - 3, 11, 6, QFont::DemiBold),
            textColorOn(theme.nodeColor(owner)));
    }
}

void ArcBand::fillLanes(QPainter& painter, const std::vector<Stretch>& stretches, double opacity,
                        const Frame& frame) const {
    std::vector<Coverage> lanes(laneCount_, Coverage(ring_));
    for (const Stretch& stretch : stretches) {
        ring_.forEachPiece(stretch.begin, stretch.end,
                           [&](double first, double last) { lanes[laneOf(stretch.node)].add(first, last); });
    }
    for (std::size_t lane = 0; lane < laneCount_; ++lane) {
        const NodeId owner = lane < laneOwners_->size() ? (*laneOwners_)[lane] : noNode;
        const double strength = opacity * frame.emphasis(owner) *
                                (owner == noNode ? 0.6
                                 : isDown(owner) ? 2 * spotlitRest
                                                 : 1);
        lanes[lane].draw(painter, ring_, laneRadius(lane), lanePitch_ - 1,
                         faded(frame.theme->nodeColor(owner), strength));
    }
    if (frame.highlighted == noNode || contains(*laneOwners_, frame.highlighted)) {
        return;
    }
    Coverage pointedAt(ring_);
    const std::span<const Arc> arcs = scene_.after().placement->arcs();
    const Space space = scene_.cluster().settings().space;
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        if (arcs[index].owner == frame.highlighted) {
            ring_.forEachPiece(space.turnOf(arcs[index].start),
                               index + 1 < arcs.size() ? space.turnOf(arcs[index + 1].start) : 1,
                               [&](double first, double last) { pointedAt.add(first, last); });
        }
    }
    pointedAt.draw(painter, ring_, laneRadius(laneCount_ - 1), lanePitch_ + 2,
                   frame.theme->nodeColor(frame.highlighted));
}

void ArcBand::paintPreviousOwners(QPainter& painter, const Frame& frame) const {
    constexpr double thickness = 5;
    Coverage changed(ring_);
    for (const Stretch& stretch : changedStretches(&ChangedArc::from)) {
        ring_.forEachPiece(stretch.begin, stretch.end, [&](double first, double last) {
            if (hasLanes()) {
                changed.add(first, last);
            } else {
                ring_.drawArc(painter, first, last, previousOwnerRadius(), thickness,
                              faded(frame.theme->nodeColor(stretch.node), frame.emphasis(stretch.node)));
            }
        });
    }
    changed.draw(painter, ring_, previousOwnerRadius(), thickness, frame.theme->text);
}

std::optional<Hit> ArcBand::tokenInLane(double place, std::size_t lane) const {
    const Space space = scene_.cluster().settings().space;
    const std::span<const Token> tokens = scene_.after().placement->tokens()->all();
    const double reach = 2.5 / ring_.length() * ring_.zoom().span;
    const double turn = ring_.turnAt(place);
    const auto turnOf = [&](const Token& token) { return space.turnOf(token.position); };
    const Token* nearest = nullptr;
    for (auto token = std::ranges::lower_bound(tokens, turn - reach, {}, turnOf);
         token != tokens.end() && turnOf(*token) <= turn + reach; ++token) {
        if (laneOf(token->node) == lane &&
            (nearest == nullptr || std::abs(turnOf(*token) - turn) < std::abs(turnOf(*nearest) - turn))) {
            nearest = &*token;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    return Hit{.explanation = scene_.cluster().rule().explainToken(*scene_.after().cluster, *nearest),
               .node = nearest->node,
               .token = *nearest};
}

std::optional<Hit> ArcBand::hitAt(QPointF point) const {
    const double radius = ring_.radiusAt(point);
    const double place = ring_.placeAt(point);
    if (place < 0 || place > 1 || radius < innerRadius() - 1 || radius > previousOwnerRadius() + 4) {
        return std::nullopt;
    }
    const double turn = ring_.turnAt(place);
    if (radius > outerRadius_ + 1) {
        const std::vector<ChangedArc>& changes = scene_.transition.changedArcs;
        const double slack = ring_.zoom().span / ring_.length();
        const auto change = std::ranges::upper_bound(changes, turn - slack, {}, &ChangedArc::end);
        if (change == changes.end() || change->begin > turn + slack) {
            return std::nullopt;
        }
        return Hit{.explanation = explainChangedArc(scene_.transition, *change)};
    }
    const std::span<const Arc> arcs = scene_.after().placement->arcs();
    if (arcs.empty()) {
        return Hit{.explanation = {Text::tr("No database owns this stretch of the ring")}};
    }
    const Space space = scene_.cluster().settings().space;
    const auto past =
        std::ranges::upper_bound(arcs, turn, {}, [&](const Arc& arc) { return space.turnOf(arc.start); });
    const auto arc = static_cast<std::size_t>(past - arcs.begin()) - 1;
    if (hasLanes()) {
        const auto lane = std::min(
            laneCount_ - 1, static_cast<std::size_t>(std::max(0.0, outerRadius_ - radius) / lanePitch_));
        if (std::optional<Hit> token = tokenInLane(place, lane)) {
            return token;
        }
        if (lane != laneOf(arcs[arc].owner) && lane < laneOwners_->size()) {
            const NodeId owner = (*laneOwners_)[lane];
            return Hit{.explanation = explainDatabase(scene_.transition, owner), .node = owner};
        }
    }
    return Hit{.explanation = explainArc(scene_.after(), arc), .node = arcs[arc].owner};
}

std::vector<LegendEntry> ArcBand::legend() const {
    std::vector<LegendEntry> entries;
    if (hasLanes()) {
        QStringList order;
        for (const NodeId node : *laneOwners_) {
            order.append(scene_.marks[node]);
        }
        if (laneCount_ > laneOwners_->size()) {
            order.append(Text::tr("the rest"));
        }
        entries.push_back(
            {Symbol::None, Text::tr("One lane each, from the outside: %1").arg(order.join(u", "))});
    }
    if (!changedStretches(&ChangedArc::from).empty()) {
        entries.push_back(
            {Symbol::PreviousOwner, hasLanes() ? Text::tr("changed owner") : Text::tr("previous owner")});
    }
    return entries;
}

} // namespace ringlab
