#include "ui/picture/ring/token_markers.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>
#include <numbers>
#include <set>

namespace ringlab {
namespace {

constexpr double fullRadius = 11;
constexpr double leastLetteredRadius = 7.5;
constexpr double smallRadius = 4.5;
constexpr double widestLabel = 96;
constexpr std::size_t mostLabels = 32;

QFont labelFont() {
    return pictureFont(13, QFont::Medium);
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

} // namespace

TokenMarkers::TokenMarkers(const Scene& scene, const RingGeometry& ring, const ArcBand& arcs,
                           DiagramStyle style)
    : scene_(scene), ring_(ring), arcs_(arcs), style_(std::move(style)) {
    const double roomEach = ring.length() / std::max({1.0, countTokensInView(scene.before(), ring),
                                                      countTokensInView(scene.after(), ring)});
    radius_ = roomEach >= 4 * leastLetteredRadius
                  ? std::clamp(roomEach / 4.5, leastLetteredRadius, fullRadius)
                  : smallRadius;
    // A clump takes little room, however many are in it.
    std::set<int> spots;
    for (const std::span<const Token>& piece : roomEach > ring.length() / 600
                                                   ? tokensInView(scene.after(), ring)
                                                   : std::vector<std::span<const Token>>()) {
        for (const Token& token : piece) {
            spots.insert(static_cast<int>(scene.cluster().settings().space.turnOf(token.position) /
                                          ring.zoom().span * ring.length() / smallRadius));
        }
    }
    marksOnlySubjects_ = roomEach < 3 * smallRadius && (spots.empty() || spots.size() > 40);
    if (style_.shows(Layer::Tokens)) {
        before_ = layOut(scene.before());
        after_ = layOut(scene.after());
    }
}

std::vector<TokenMarkers::Marker> TokenMarkers::layOut(const State& state) const {
    constexpr std::size_t mostPins = 64;
    std::size_t subjectTokens = 0;
    for (const NodeId node : scene_.transition.subjects) {
        subjectTokens += state.cluster->isMember(node) ? state.cluster->tokenCount(node) : 0;
    }
    if (marksOnlySubjects_ && (subjectTokens == 0 || subjectTokens > mostPins)) {
        return {};
    }
    std::vector<Marker> markers;
    // The last marker on the band, and the last one inside it.
    std::array<double, 2> taken{-9, -9};
    for (const std::span<const Token>& piece : tokensInView(state, ring_)) {
        for (const Token& token : piece) {
            if (marksOnlySubjects_ && !scene_.isSubject(token.node)) {
                continue;
            }
            const double turn =
                std::min(state.cluster->settings().space.turnOf(token.position), std::nextafter(1.0, 0.0));
            Marker marker{token, ring_.angleOf(ring_.placeOf(turn).value_or(1)),
                          marksOnlySubjects_ ? arcs_.outerRadius() + 6 : ring_.radius(), radius_};
            const double apart = 1.8 * radius_ / ring_.radius();
            const bool meetsFirst =
                !markers.empty() && markers.front().angle + 2 * std::numbers::pi - marker.angle < apart;
            if (marker.angle - taken[0] >= apart && !meetsFirst) {
                taken[0] = marker.angle;
            } else if (radius_ >= leastLetteredRadius && marker.angle - taken[1] >= 1.1 * apart) {
                taken[1] = marker.angle;
                marker.distance -= 2 * radius_;
            } else if (radius_ >= leastLetteredRadius) {
                marker.radius = smallRadius;
                marker.distance += radius_ + smallRadius - 1;
            } else {
                marker.isInClump = true;
            }
            markers.push_back(marker);
        }
    }
    return markers;
}

void TokenMarkers::blockRoom(LabelRoom& room) const {
    for (const Marker& marker : after_) {
        room.block(rectAround(ring_.polar(marker.angle, marker.distance), QSizeF(1.7, 1.7) * marker.radius));
    }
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
    if (!style_.shows(Layer::TokenNames) && !style_.shows(Layer::Positions)) {
        return;
    }
    const double labelDistance = ring_.radius() + 12 + radius_;
    std::vector<Label> wanted;
    std::vector<double> angles;
    for (const std::size_t index : markersToLabel()) {
        const double side = ring_.centre().x() - room.bounds().left() -
                            std::abs(std::sin(after_[index].angle)) * labelDistance;
        const double widest = std::clamp(side - 8, 44.0, widestLabel);
        const QString name = elided(tokenName(scene_.cluster(), after_[index].token), labelFont(), widest);
        const Position position = after_[index].token.position;
        const QString text = !style_.shows(Layer::Positions) ? name
                             : style_.shows(Layer::TokenNames)
                                 ? withPosition(name, scene_.cluster(), position)
                                 : positionText(scene_.cluster(), position);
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
        const double nearest = isUndisturbed ? ring_.radius() + radius_ + 5 : labelDistance;
        const double inside = ring_.radius() - radius_ - 6;
        // A key's label may have taken the room outside, and a marker with no position cannot be worked with.
        std::vector<std::pair<double, double>> tries;
        for (const double reach :
             {nearest, labelDistance, labelDistance + 6, labelDistance + 12, labelDistance + 20}) {
            tries.emplace_back(angles[index], reach);
        }
        for (const double aside : {0.0, 0.2, -0.2}) {
            for (const double reach : {inside, inside - 14, inside - 30, inside - 48}) {
                tries.emplace_back(marker.angle + aside, reach);
            }
        }
        for (const auto& [angle, reach] : tries) {
            label.anchor = ring_.polar(angle, reach);
            if (const std::optional<QRectF> box =
                    room.take({ring_.boxBeside(angle, reach, label.box.size(), reach > inside ? 1 : -1)})) {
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
    style_.enters(painter, style_.shows(Layer::TokenNames) ? Layer::TokenNames : Layer::Positions);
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

    style_.enters(painter, Layer::Tokens);
    for (const Marker& marker : progress > 0.5 ? after_ : before_) {
        paintStem(painter, marker, frame);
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
            const Marker moving{marker.token, turned(earlier->angle, marker.angle),
                                std::lerp(earlier->distance, marker.distance, progress), marker.radius,
                                marker.isInClump};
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

void TokenMarkers::paintStem(QPainter& painter, const Marker& marker, const Frame& frame) const {
    if (marker.distance == ring_.radius() && (arcs_.count() == 1 || radius_ < leastLetteredRadius)) {
        return;
    }
    // It is out of sight while the markers are on their way.
    const PainterScope scope(painter, std::max(0.3, frame.emphasis(marker.token.node)) *
                                          std::abs(2 * Beats(frame.time).tokens - 1));
    painter.setPen(QPen(marksOnlySubjects_ ? style_.colorOf(marker.token.node, frame) : frame.theme->text,
                        1.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(ring_.polar(marker.angle, std::min(marker.distance, arcs_.innerRadius())),
                     ring_.polar(marker.angle, std::max(marker.distance, arcs_.outerRadius())));
}

void TokenMarkers::paintMarker(QPainter& painter, const Marker& marker, double size, const Cluster& cluster,
                               const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const NodeId node = marker.token.node;
    const QPointF centre = ring_.polar(marker.angle, marker.distance);
    const double radius = marker.radius * size;
    const QColor color = style_.colorOf(node, frame);
    const PainterScope scope(painter, std::max(0.3, frame.emphasis(node)));

    painter.setPen(Qt::NoPen);
    if (frame.isMarked(node)) {
        painter.setBrush(theme.text);
        painter.drawEllipse(centre, radius + 2.6, radius + 2.6);
    }
    // In a clump, a rim would wipe out the neighbours.
    if (!marker.isInClump) {
        painter.setBrush(theme.background);
        painter.drawEllipse(centre, radius + 1.2, radius + 1.2);
    }
    const bool failed = cluster.isFailed(node);
    const bool hasRoom = radius >= leastLetteredRadius;
    drawToken(painter, centre, radius, hasRoom ? scene_.marks[node] : QString(), color, failed, theme);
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
                           cluster.tokenTotal() == cluster.memberCount() && !cluster.rule().isRealSystem()
                               ? Text::tr("[database]")
                               : partNoun(cluster.settings())});
    } else if (marksOnlySubjects_ && style_.shows(Layer::Tokens) &&
               cluster.tokenTotal() > cluster.memberCount()) {
        entries.push_back(
            {Symbol::None, partsText(cluster.settings(), scene_.after().placement->entryCount())});
    }
    return entries;
}

} // namespace ringlab
