#include "ui/picture/ring/ring_scale.h"

#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QtMath>

#include <bit>
#include <cmath>

namespace ringlab {
namespace {

struct ScaleMark {
    double place = 0;
    QString text;
};

std::vector<ScaleMark> roundPositions(const RingGeometry& ring, const Cluster& cluster) {
    const Space space = cluster.settings().space;
    const double shown = space.size() * ring.zoom().span;
    const double wanted = std::clamp(ring.length() / (ring.zoom().isWhole() ? 110 : 230), 3.0, 12.0);
    auto step = static_cast<Position>(
        space == Space::ofSize(360) && ring.zoom().isWhole() ? 45 : roundStepAbove(shown / wanted));
    // Where a system's numbers are not the positions, halves and quarters of the ring are the round ones.
    const bool hasOwnNumbers = cluster.rule().isRealSystem() && space == Space::ofBits(64);
    step = hasOwnNumbers ? std::bit_floor(static_cast<Position>(2 * shown / wanted)) : step;
    const auto textAt = [&](Position position) {
        return hasOwnNumbers
                   ? scientificText(cluster.rule().valueAt(cluster.settings(), position).approximate(),
                                    2 + static_cast<int>(-std::log10(ring.zoom().span / 2)))
                   : scaleText(position);
    };
    std::vector<ScaleMark> ticks;
    const auto addFrom = [&](Position first) {
        for (Position multiple = first / step; multiple <= space.last() / step && ticks.size() < 20;
             ++multiple) {
            if (const std::optional<double> place = ring.placeOf(space.turnOf(multiple * step))) {
                ticks.push_back({*place, textAt(multiple * step)});
            } else if (multiple > first / step) {
                break;
            }
        }
    };
    addFrom(space.nearest(ring.zoom().start));
    if (ring.zoom().start + ring.zoom().span > 1 && space.nearest(ring.zoom().start) >= step) {
        addFrom(0);
    }
    return ticks;
}

void drawAlongCircle(QPainter& painter, QPointF centre, double angle, const QString& text, const QFont& font,
                     const QColor& color) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.rotate(qRadiansToDegrees(angle) + (std::cos(angle) < -1e-6 ? 180 : 0));
    drawLabel(painter, QRectF(), text, font, color);
}

void paintZoomNote(QPainter& painter, const RingGeometry& ring, const Theme& theme) {
    const RingGeometry whole(ring.polar(0, ring.radius() + 2), 19, Zoom{});
    whole.drawArc(painter, 0, 1, whole.radius(), 4, theme.border);
    whole.drawArc(painter, ring.zoom().start, ring.zoom().start + std::max(ring.zoom().span, 0.03),
                  whole.radius(), 6, theme.text);
    const QString note = Text::tr("%1 of the ring").arg(percentText(ring.zoom().span));
    drawLabel(painter, rectAround(whole.centre() + QPointF(0, 34), {}), note,
              fontFitting(note, 0.5 * ring.radius(), 12, 8, QFont::Medium), theme.text);
}

} // namespace

void paintRingScale(QPainter& painter, const RingGeometry& ring, double outerRadius, double takenAtTop,
                    const Cluster& cluster, bool hasNumbers, const std::vector<Token>& keepClear,
                    const Theme& theme) {
    const Settings& settings = cluster.settings();
    const double textRadius = outerRadius - 12.5;
    const double placePerPixel = ring.radius() / textRadius / ring.length();
    std::vector<ScaleMark> ticks = roundPositions(ring, cluster);
    std::erase_if(ticks,
                  [&](const ScaleMark& tick) { return tick.text == u"0" ? takenAtTop > 0 : !hasNumbers; });
    // 0 goes first, and the arrow beside it, so that other labels give way to them.
    std::stable_partition(ticks.begin(), ticks.end(),
                          [](const ScaleMark& tick) { return tick.text == u"0"; });
    const bool clockwise = settings.direction == Direction::Clockwise;
    const double topRoom = 8 + textWidth(ticks.empty() || !ring.zoom().isWhole()
                                             ? QString(u'0')
                                             : std::ranges::min(ticks, {}, &ScaleMark::place).text,
                                         pictureFont(11)) /
                                   2;
    const double arrowFirst = clockwise ? std::max(topRoom + 1, takenAtTop) * placePerPixel
                                        : 1 - std::max(54.0, takenAtTop + 42) * placePerPixel;
    const double arrowLast = arrowFirst + 42 * placePerPixel;
    std::vector<std::pair<double, double>> taken{
        {arrowFirst + 5 * placePerPixel, arrowLast - 5 * placePerPixel}};

    for (const Token& token : keepClear) {
        if (const std::optional<double> place = ring.placeOf(settings.space.turnOf(token.position))) {
            taken.emplace_back(*place, *place);
        }
    }
    for (const ScaleMark& tick : ticks) {
        const bool isZero = tick.text == u"0";
        const QFont font = isZero ? pictureFont(13, QFont::DemiBold) : pictureFont(11);
        const double half = (textWidth(tick.text, font) / 2 + 6) * placePerPixel;
        painter.setPen(QPen(theme.mutedText, isZero ? 2 : 1, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(ring.pointAt(tick.place, outerRadius), ring.pointAt(tick.place, outerRadius - 5));
        const bool collides = std::ranges::any_of(taken, [&](const auto& other) {
            const double apart = std::abs(std::remainder(tick.place - (other.first + other.second) / 2, 1));
            return apart < half + (other.second - other.first) / 2;
        });
        if (!collides) {
            taken.emplace_back(tick.place - half, tick.place + half);
            drawAlongCircle(painter, ring.pointAt(tick.place, textRadius), ring.angleOf(tick.place),
                            tick.text, font, isZero ? theme.text : theme.mutedText);
        }
    }

    const double head = 8 * placePerPixel;
    const double tip = clockwise ? arrowLast : arrowFirst;
    ring.drawArc(painter, arrowFirst + (clockwise ? 0 : head), arrowLast - (clockwise ? head : 0), textRadius,
                 2, theme.text);
    drawArrowhead(painter, ring.pointAt(tip, textRadius),
                  ring.pointAt(clockwise ? tip - head : tip + head, textRadius), 9, theme.text);
    if (!ring.zoom().isWhole()) {
        paintZoomNote(painter, ring, theme);
    }
}

} // namespace ringlab
