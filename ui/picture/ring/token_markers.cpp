#include "ui/picture/ring/token_markers.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

constexpr double fullRadius = 11;
constexpr double leastLetteredRadius = 7.5;
constexpr double smallRadius = 4.5;
constexpr double widestLabel = 96;
constexpr std::size_t mostLabels = 32;

QFont labelFont() {
    return pictureFont(12, QFont::Medium);
}

std::vector<std::span<const Token>> tokensInView(const State& state, const RingGeometry& ring) {
    std::vector<std::span<const Token>> pieces;
    if (state.placement->tokens() != nullptr) {
        const Space space = state.cluster->settings().space;
        const std::span<const Token> tokens = state.placement->tokens()->all();
        for (const auto& [begin, end] :
             ring.inView(tokens, [&](const Token& token) { return space.turnOf(token.position); })) {
            pieces.push_back(tokens.subspan(begin, end - begin));
        }
    }
    return pieces;
}

double countTokensInView(const State& state, const RingGeometry& ring) {
    std::size_t count = 0;
    for (const std::span<const Token>& piece : tokensInView(state, ring)) {
        count += piece.size();
    }
    return static_cast<double>(count);
}

/// A box that touches a point of a circle from outside.
QRectF boxOutside(QPointF point, double angle, QSizeF size) {
    return rectAround(point + QPointF(std::clamp(2.2 * std::sin(angle), -1.0, 1.0) * size.width() / 2,
                                      std::clamp(-2.2 * std::cos(angle), -1.0, 1.0) * size.height() / 2),
                      size);
}

} // namespace

TokenMarkers::TokenMarkers(const Scene& scene, const RingGeometry& ring, DiagramStyle style)
    : scene_(scene), ring_(ring), style_(style) {
    const double roomEach = ring.length() / std::max({1.0, countTokensInView(scene.before(), ring),
                                                      countTokensInView(scene.after(), ring)});
    if (roomEach >= 3 * leastLetteredRadius) {
        radius_ = std::clamp(roomEach / 3.8, leastLetteredRadius, fullRadius);
    } else if (roomEach >= 3.3 * smallRadius) {
        radius_ = smallRadius;
    }
    if (areShown()) {
        before_ = layOut(scene.before());
        after_ = layOut(scene.after());
    }
}

std::vector<TokenMarkers::Marker> TokenMarkers::layOut(const State& state) const {
    const double lifted = ring_.radius() + 15 + radius_;
    std::vector<Marker> markers;
    std::vector<Spot> spots;
    for (const std::span<const Token>& piece : tokensInView(state, ring_)) {
        for (const Token& token : piece) {
            const double turn =
                std::min(state.cluster->settings().space.turnOf(token.position), std::nextafter(1.0, 0.0));
            const double angle = ring_.angleOf(ring_.placeOf(turn).value_or(1));
            markers.push_back({token, angle, angle, ring_.radius()});
            spots.push_back({angle, (2 * radius_ + 1.5) / ring_.radius()});
        }
    }
    const std::vector<double> angles = spreadRoundCircle(spots);
    for (std::size_t index = 0; index < markers.size(); ++index) {
        // A marker that barely touches its neighbour may stay on the ring: it still covers its token.
        if (std::abs(angles[index] - markers[index].trueAngle) * ring_.radius() > 0.25 * radius_) {
            markers[index].distance = lifted;
        }
        markers[index].angle = angles[index];
    }
    return markers;
}

std::vector<std::size_t> TokenMarkers::markersToLabel() const {
    const auto room = std::min(mostLabels, static_cast<std::size_t>(ring_.length() / 44));
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < after_.size(); ++index) {
        if (after_.size() <= room || scene_.isSubject(after_[index].token.node)) {
            chosen.push_back(index);
        }
    }
    return chosen.size() <= room ? chosen : std::vector<std::size_t>();
}

void TokenMarkers::placeLabels(LabelRoom& room) {
    for (const Marker& marker : after_) {
        room.block(rectAround(ring_.polar(marker.angle, marker.distance), QSizeF(1.7, 1.7) * radius_));
    }
    const double labelDistance = ring_.radius() + 19 + 2 * radius_;
    std::vector<Label> wanted;
    std::vector<double> angles;
    for (const std::size_t index : markersToLabel()) {
        const double side = ring_.centre().x() - room.bounds().left() -
                            std::abs(std::sin(after_[index].angle)) * labelDistance;
        const double widest = std::clamp(side - 8, 44.0, widestLabel);
        const QString name = elided(tokenName(scene_.cluster(), after_[index].token), labelFont(), widest);
        const QString text = style_.printsPositions
                                 ? withPosition(name, scene_.cluster(), after_[index].token.position)
                                 : name;
        wanted.push_back({index, text, QRectF(QPointF(), linesSize(text, labelFont()) + QSizeF(4, 1))});
        angles.push_back(after_[index].angle);
    }
    // The room that a label needs depends on its angle, so spread a few times over.
    std::vector<Spot> spots(wanted.size());
    for (int round = 0; round < 4; ++round) {
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const double sideBySide =
                wanted[index].box.width() / std::max(0.01, std::abs(std::cos(angles[index])));
            const double stacked =
                wanted[index].box.height() / std::max(0.01, std::abs(std::sin(angles[index])));
            spots[index] = {
                after_[wanted[index].marker].angle,
                std::max(spots[index].extent, (std::min(sideBySide, stacked) + 2) / labelDistance)};
        }
        angles = spreadRoundCircle(spots);
    }
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        Label& label = wanted[index];
        const Marker& marker = after_[label.marker];
        const bool isUndisturbed = std::abs(angles[index] - marker.angle) < 1e-6;
        const double nearest =
            isUndisturbed ? std::max(marker.distance + radius_ + 4, ring_.radius() + 22) : labelDistance;
        for (const double reach :
             {nearest, labelDistance, labelDistance + 6, labelDistance + 12, labelDistance + 20}) {
            label.anchor = ring_.polar(angles[index], reach);
            if (const std::optional<QRectF> box =
                    room.take({boxOutside(label.anchor, angles[index], label.box.size())})) {
                label.box = *box;
                labels_.push_back(label);
                break;
            }
        }
    }
}

const TokenMarkers::Marker* TokenMarkers::twinOf(const Token& token, const std::vector<Marker>& markers) {
    const auto found = std::ranges::find_if(markers, [&](const Marker& marker) {
        return marker.token.node == token.node && marker.token.index == token.index;
    });
    return found == markers.end() ? nullptr : &*found;
}

void TokenMarkers::paint(QPainter& painter, const Frame& frame) const {
    const double progress = Beats(frame.time).tokens;
    const Theme& theme = *frame.theme;
    for (const Label& label : labels_) {
        const Marker& marker = after_[label.marker];
        const Marker* earlier = twinOf(marker.token, before_);
        const bool wasThere = earlier != nullptr && earlier->token == marker.token;
        const PainterScope scope(painter, frame.emphasis(marker.token.node) * (wasThere ? 1 : progress));
        const QPointF centre = ring_.polar(marker.angle, marker.distance);
        if (distance(centre, label.anchor) > radius_ + 6) {
            painter.setPen(QPen(theme.neutral, 1));
            painter.drawLine(centre, label.anchor);
        }
        const bool failed = scene_.cluster().isFailed(marker.token.node);
        drawLines(painter, label.box, label.text, labelFont(), failed ? theme.mutedText : theme.text);
    }

    for (const Marker& marker : before_) {
        if (progress < 1 && twinOf(marker.token, after_) == nullptr) {
            paintMarker(painter, marker, 1 - progress, *scene_.before().cluster, frame);
        }
    }
    const auto turned = [&](double from, double to) {
        return from + std::remainder(to - from, 2 * std::numbers::pi) * progress;
    };
    for (const Marker& marker : after_) {
        if (const Marker* earlier = twinOf(marker.token, before_)) {
            const Marker moving{marker.token, turned(earlier->trueAngle, marker.trueAngle),
                                turned(earlier->angle, marker.angle),
                                std::lerp(earlier->distance, marker.distance, progress)};
            const double pulse =
                scene_.isSubject(marker.token.node) ? 0.45 * std::sin(progress * std::numbers::pi) : 0;
            paintMarker(painter, moving, 1 + pulse,
                        progress > 0.5 ? scene_.cluster() : *scene_.before().cluster, frame);
        } else if (progress > 0) {
            paintMarker(painter, marker, progress + 0.9 * std::sin(progress * std::numbers::pi),
                        scene_.cluster(), frame);
        }
    }
}

void TokenMarkers::paintMarker(QPainter& painter, const Marker& marker, double size, const Cluster& cluster,
                               const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const NodeId node = marker.token.node;
    const QPointF centre = ring_.polar(marker.angle, marker.distance);
    const double radius = radius_ * size;
    const QColor color = theme.nodeColor(node);
    const PainterScope scope(painter, std::max(0.3, frame.emphasis(node)));
    if (marker.distance > ring_.radius() + 1) {
        const QPointF foot = ring_.polar(marker.trueAngle, ring_.radius() + 8);
        painter.setPen(QPen(theme.background, 1.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(ring_.polar(marker.trueAngle, ring_.radius() - 8), foot);
        painter.setPen(QPen(color, 1.5));
        // A long stem follows the ring, where a straight one would cut across it.
        QPolygonF stem{foot};
        const double sweep = std::remainder(marker.angle - marker.trueAngle, 2 * std::numbers::pi);
        const int bends = static_cast<int>(std::abs(sweep) / 0.12);
        for (int bend = 1; bend < bends; ++bend) {
            stem << ring_.polar(marker.trueAngle + sweep * bend / bends, ring_.radius() + 12);
        }
        painter.drawPolyline(stem << centre);
    }
    painter.setPen(Qt::NoPen);
    if (frame.isMarked(node)) {
        painter.setBrush(theme.text);
        painter.drawEllipse(centre, radius + 2.6, radius + 2.6);
    }
    painter.setBrush(theme.background);
    painter.drawEllipse(centre, radius + 1.2, radius + 1.2);
    const bool failed = cluster.isFailed(node);
    const bool hasRoom = radius >= leastLetteredRadius;
    drawToken(painter, centre, radius, hasRoom ? scene_.marks[node] : QString(), color, failed, theme);
    if (hasRoom && !style_.printsPositions && !cluster.rule().isRealSystem() &&
        !cluster.node(node).pinned.empty()) {
        drawPin(painter, centre + QPointF(radius, -radius), theme);
    }
}

std::optional<Hit> TokenMarkers::hitAt(QPointF point) const {
    const Marker* found = nullptr;
    double nearest = radius_ + 3;
    for (const Marker& marker : after_) {
        if (const double away = distance(point, ring_.polar(marker.angle, marker.distance)); away < nearest) {
            nearest = away;
            found = &marker;
        }
    }
    for (const Label& label : labels_) {
        found = found == nullptr && label.box.contains(point) ? &after_[label.marker] : found;
    }
    if (found == nullptr) {
        return std::nullopt;
    }
    return Hit{.explanation = scene_.cluster().rule().explainToken(*scene_.after().cluster, found->token),
               .node = found->token.node,
               .token = found->token};
}

std::vector<LegendEntry> TokenMarkers::legend() const {
    const Cluster& cluster = scene_.cluster();
    const auto any = [this](const auto& holds) {
        return std::ranges::any_of(after_, [&](const Marker& marker) { return holds(marker.token.node); });
    };
    std::vector<LegendEntry> entries;
    if (any([&](NodeId node) { return cluster.isLive(node); })) {
        entries.push_back({radius_ >= leastLetteredRadius ? Symbol::Token : Symbol::SmallToken,
                           partNoun(cluster.settings())});
    }
    if (any([&](NodeId node) { return cluster.isFailed(node); })) {
        entries.push_back({Symbol::FailedToken, Text::tr("failed")});
    }
    if (radius_ >= leastLetteredRadius && !style_.printsPositions && !cluster.rule().isRealSystem() &&
        any([&](NodeId node) { return !cluster.node(node).pinned.empty(); })) {
        entries.push_back({Symbol::Pin, Text::tr("pinned")});
    }
    return entries;
}

} // namespace ringlab
