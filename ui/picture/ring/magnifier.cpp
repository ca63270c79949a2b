#include "ui/picture/ring/magnifier.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/arc_band.h"
#include "ui/picture/text_drawing.h"

#include <cmath>

namespace ringlab {

namespace {

constexpr double stripHeight = 13;
constexpr int samples = 150;

double forward(double turns) {
    return turns - std::floor(turns);
}

} // namespace

double Magnifier::Window::across(double turn) const {
    return strip.left() + forward(turn - begin) / width * strip.width();
}

Magnifier::Magnifier(const DiagramInput& input, const RingGeometry& ring, double radius)
    : scene_(input.scene), style_(input.style), ring_(ring), radius_(radius), tokenState_(&scene_.after()),
      bands_(std::min<std::size_t>(ArcBand::bandCount(scene_, style_), 3)) {
    if (const NodeId subject = firstOf(scene_.transition.subjects);
        subject != noNode && !scene_.cluster().isMember(subject) &&
        scene_.before().placement->tokens() != nullptr) {
        tokenState_ = &scene_.before();
    }
    resting_ = restingTurn(input.lookups);
}

double Magnifier::restingTurn(const std::vector<Lookup>& lookups) const {
    const Space space = scene_.cluster().settings().space;
    if (!lookups.empty()) {
        return space.turnOf(lookups.front().position);
    }
    // An arc of ordinary length, with room for the names at its ends.
    const std::span<const Token> tokens = tokenState_->placement->tokens()->all();
    const double usual = 1.3 / static_cast<double>(std::max<std::size_t>(tokens.size(), 1));
    const bool clockwise = tokenState_->placement->tokens()->isClockwise();
    double best = ring_.turnAt(0.29);
    double leastCost = std::numeric_limits<double>::infinity();
    std::vector<NodeId> wanted =
        scene_.transition.subjects.empty() ? style_.coloured.value() : scene_.transition.subjects;
    // A repair names nobody, and happens where the failed nodes were.
    if (wanted.empty()) {
        std::ranges::copy_if(scene_.nodesInvolved(), std::back_inserter(wanted),
                             [this](NodeId node) { return scene_.cluster().isFailed(node); });
    }
    std::vector<char> isWanted(tokenState_->cluster->idCount());
    for (const NodeId node : wanted) {
        if (node < isWanted.size()) {
            isWanted[node] = 1;
        }
    }
    for (std::size_t index = 0, tried = 0; index < tokens.size() && tried < 300; ++index) {
        if (wanted.empty() ? space.turnOf(tokens[index].position) < ring_.turnAt(0.27)
                           : isWanted[tokens[index].node] == 0) {
            continue;
        }
        const auto turnAt = [&](std::size_t offset) {
            return space.turnOf(tokens[(index + offset) % tokens.size()].position);
        };
        const double behind = forward(turnAt(0) - turnAt(tokens.size() - 1));
        const double ahead = forward(turnAt(1) - turnAt(0));
        const double middle = forward(clockwise ? turnAt(0) - behind / 2 : turnAt(0) + ahead / 2);
        const double cost = std::abs(std::log(behind / usual)) + std::abs(std::log(ahead / usual));
        tried += wanted.empty() ? 30 : 1;
        if (cost < leastCost && ring_.placeOf(middle)) {
            leastCost = cost;
            best = middle;
        }
    }
    return best;
}

/// The tokens on both sides of a turn, and the one that a key would meet after those, in the order of their
/// positions.
std::vector<Token> Magnifier::tokensRound(double turn) const {
    const TokenRing& ring = *tokenState_->placement->tokens();
    const std::span<const Token> all = ring.all();
    std::vector<Token> tokens;
    for (std::size_t step = 0; step < std::min<std::size_t>(all.size(), 3); ++step) {
        tokens.push_back(
            all[(ring.firstMet(scene_.cluster().settings().space.nearest(turn)) + all.size() + step - 1) %
                all.size()]);
    }
    return tokens;
}

void Magnifier::paintLens(QPainter& painter, const Theme& theme) const {
    if (tokensRound(resting_).size() == 3 && style_.enters(painter, Layer::Marks)) {
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(ring_.centre(), radius_, radius_);
    }
}

void Magnifier::paint(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Space space = scene_.cluster().settings().space;
    const double turn = frame.magnified.value_or(resting_);
    const std::vector<Token> tokens = tokensRound(turn);
    if (tokens.size() < 3 || !style_.enters(painter, Layer::Marks)) {
        return;
    }
    const QPointF centre = ring_.centre();
    const double span =
        std::max(forward(space.turnOf(tokens.back().position) - space.turnOf(tokens.front().position)),
                 4 / space.size());
    const double height = static_cast<double>(bands_) * (stripHeight + 1);
    const Window window{
        space.turnOf(tokens.front().position) - 0.14 * span, 1.28 * span,
        rectAround(centre - QPointF(0, 0.14 * radius_), {1.8 * radius_, height}),
        std::ranges::any_of(tokens, [this](const Token& token) { return style_.hasColour(token.node); })};

    if (const std::optional<double> place = ring_.placeOf(turn)) {
        const QPointF spot = ring_.pointAt(*place, ring_.radius());
        const double opening = std::acos(std::min(1.0, (radius_ - 15) / ring_.radius()));
        painter.setPen(QPen(theme.neutral, 1));
        for (const double side : {-opening, opening}) {
            const QPointF way = ring_.polar(ring_.angleOf(*place) + side, 1) - centre;
            painter.drawLine(spot + way * 15, centre + way * radius_);
        }
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(spot, 15, 15);
    }

    const auto write = [&](double down, const QString& text, const QColor& color) {
        const double room = 2 * std::sqrt(1 - std::pow(std::abs(down) + 0.06, 2)) * radius_ - 12;
        const QFont font = fontFitting(text, room, 15, 9, QFont::Normal);
        drawLabel(painter, rectAround(centre + QPointF(0, down * radius_), {}), elided(text, font, room + 2),
                  font, color);
    };
    const bool isAfter = Beats(frame.time).flight > 0.5;
    write(-0.66, Text::tr("Up close"), theme.mutedText);
    paintArcs(painter, window, isAfter, frame);
    paintTokens(painter, window, tokens, frame);
    if (style_.shows(Layer::Keys)) {
        write(0.34, paintKeys(painter, window, isAfter, frame), theme.text);
    }
}

QColor Magnifier::colorOf(NodeId node, const Window& window, const Theme& theme) const {
    // A crowd has too many colours for the subject's to be told from all its neighbours'.
    return style_.hasColour(node) || !window.hasSubject
               ? theme.nodeColor(node)
               : mix(theme.neutral, theme.background, 0.16 * (node % 4));
}

void Magnifier::paintArcs(QPainter& painter, const Window& window, bool isAfter, const Frame& frame) const {
    const bool isComparable =
        scene_.before().keys == scene_.after().keys && scene_.before().placement->tokens() != nullptr;
    const Holdings& held = isAfter || !isComparable ? scene_.heldAfter : scene_.heldBefore;
    painter.fillRect(window.strip, frame.theme->border);
    if (!style_.showsOwners() || scene_.after().placement->arcs().empty()) {
        return;
    }
    if (sampled_.held != &held || sampled_.begin != window.begin) {
        sampled_ = {&held, window.begin};
        for (int sample = 0; sample < samples; ++sample) {
            sampled_.copies.push_back(held.around(scene_.cluster().settings().space.nearest(
                forward(window.begin + (sample + 0.5) / samples * window.width))));
        }
    }
    const std::vector<CopyList>& copies = sampled_.copies;
    for (auto first = copies.begin(); first != copies.end();) {
        const auto last =
            std::find_if(first, copies.end(), [&](const CopyList& other) { return other != *first; });
        for (std::size_t band = 0; band < std::min(first->size(), bands_); ++band) {
            const QRectF box(window.strip.left() +
                                 window.strip.width() * static_cast<double>(first - copies.begin()) / samples,
                             window.strip.top() + static_cast<double>(band) * (stripHeight + 1),
                             window.strip.width() * static_cast<double>(last - first) / samples, stripHeight);
            if (const Copy& copy = (*first)[band]; copy.isMissing) {
                drawHole(painter, box, frame.theme->danger, *frame.theme);
            } else {
                painter.fillRect(box, colorOf(copy.node, window, *frame.theme));
            }
        }
        first = last;
    }
}

void Magnifier::paintTokens(QPainter& painter, const Window& window, const std::vector<Token>& tokens,
                            const Frame& frame) const {
    const Theme& theme = *frame.theme;
    LabelRoom room(rectAround(ring_.centre(), QSizeF(1.8, 1.8) * radius_));
    for (const std::size_t index : {1U, 0U, 2U}) {
        const NodeId node = tokens[index].node;
        const QPointF point(window.across(scene_.cluster().settings().space.turnOf(tokens[index].position)),
                            window.strip.top() + stripHeight / 2);
        const PainterScope scope(painter,
                                 node < scene_.before().cluster->idCount() ? 1 : Beats(frame.time).tokens);
        drawBadge(painter, point, 10.5, {}, theme.background, false, theme);
        drawToken(painter, point, 9, {}, colorOf(node, window, theme), !scene_.cluster().isLive(node), theme);
        const QFont font = pictureFont(radius_ < 110 ? 10 : 14, QFont::DemiBold);
        const QString name = elided(nodeName(scene_.cluster(), node), font, 0.75 * radius_);
        const QSizeF size(textWidth(name, font) + 4, font.pixelSize() + 2);
        const double middle = std::clamp(point.x(), room.bounds().left() + size.width() / 2 + 1,
                                         room.bounds().right() - size.width() / 2 - 1);
        if (const std::optional<QRectF> box =
                room.take({rectAround({middle, point.y() - 21}, size),
                           rectAround({middle, point.y() - 22 - size.height()}, size)})) {
            drawLabel(painter, *box, name, font, scene_.cluster().isLive(node) ? theme.text : theme.danger);
        }
    }
}

QString Magnifier::paintKeys(QPainter& painter, const Window& window, bool isAfter,
                             const Frame& frame) const {
    constexpr std::size_t mostShown = 80;
    const State& state = scene_.after();
    const Space space = state.cluster->settings().space;
    const auto turnOf = [&](Position position) { return space.turnOf(position); };
    const auto pieces = RingGeometry({}, 1, {forward(window.begin), std::min(window.width, 0.999)})
                            .inView(state.keys->positions(), turnOf);
    std::size_t count = 0;
    KeyRank moved = 0;
    KeyRank harmed = 0;
    const MovedKeys* move = nullptr;
    for (const auto& [begin, end] : pieces) {
        count += end - begin;
        moved +=
            countAmong(scene_.transition.movedKeys, static_cast<KeyRank>(begin), static_cast<KeyRank>(end));
        harmed += countAmong(state.figures.harmed, static_cast<KeyRank>(begin), static_cast<KeyRank>(end));
        move = move != nullptr ? move
                               : firstAmong(scene_.transition.movedKeys, static_cast<KeyRank>(begin),
                                            static_cast<KeyRank>(end));
    }
    for (const auto& [begin, end] : pieces) {
        for (auto rank = static_cast<KeyRank>(begin); rank < end;
             rank += static_cast<KeyRank>(1 + count / mostShown)) {
            const MovedKeys* own = scene_.transition.moveOf(rank);
            const NodeId owner =
                own != nullptr && !isAfter ? own->from : firstOf(state.placed->nodesOfKey(rank));
            const QPointF point(window.across(turnOf(state.keys->positions()[rank])),
                                window.strip.bottom() + 11 +
                                    std::fmod(state.keys->id(rank) * std::numbers::phi, 1) * 0.12 * radius_);
            drawKey(painter, point, count > 25 ? 2.6 : 4,
                    colorOf(style_.showsOwners() ? owner : noNode, window, *frame.theme),
                    isAfter ? keyStyle(state.figures, rank, own != nullptr && scene_.movesKeys(), false)
                            : KeyStyle::Plain,
                    *frame.theme);
        }
    }
    if (isAfter && harmed > 0 && !style_.isNeutral) {
        return Text::tr("%Ln keys here cannot be read.", nullptr, plural(harmed));
    }
    if (isAfter && move != nullptr && !style_.isNeutral) {
        if (scene_.isOutage()) {
            return Text::tr("Requests for %Ln keys here skip %1.", nullptr, plural(moved))
                .arg(nodeName(*state.cluster, move->from));
        }
        if (move->end - move->begin >= moved && move->from != noNode) {
            return Text::tr("%Ln keys here moved from %1 to %2.", nullptr, plural(moved))
                .arg(nodeName(*state.cluster, move->from), nodeName(*state.cluster, move->to));
        }
        return Text::tr("%Ln keys here have a new owner.", nullptr, plural(moved));
    }
    return Text::tr("%Ln keys are in this stretch.", nullptr, plural(count));
}

} // namespace ringlab
