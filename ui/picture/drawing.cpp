#include "ui/picture/drawing.h"

#include "ui/picture/text_drawing.h"

#include <cmath>

namespace ringlab {

QPointF between(QPointF from, QPointF to, double amount) {
    return from + (to - from) * amount;
}

double distance(QPointF first, QPointF second) {
    return std::hypot(first.x() - second.x(), first.y() - second.y());
}

QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF grown(const QRectF& rect, double margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

void drawCross(QPainter& painter, QPointF centre, double radius, const QColor& color) {
    painter.setPen(QPen(color, std::max(1.2, radius / 2), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(centre + QPointF(-radius, -radius), centre + QPointF(radius, radius));
    painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius));
}

void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& mark, const QColor& color,
               bool failed, const Theme& theme) {
    const double outline = std::min(2.0, radius / 3);
    painter.setPen(failed ? QPen(color, outline) : Qt::NoPen);
    painter.setBrush(failed ? theme.background : color);
    const double drawn = failed ? radius - outline / 2 : radius;
    painter.drawEllipse(centre, drawn, drawn);
    if (!mark.isEmpty()) {
        const QFont font = fontFitting(mark, 1.7 * radius, qRound(1.15 * radius), 5, QFont::DemiBold);
        drawLabel(painter, rectAround(centre, {}), mark, font, failed ? theme.text : textColorOn(color));
    }
}

void drawToken(QPainter& painter, QPointF centre, double radius, const QString& mark, const QColor& color,
               bool failed, const Theme& theme) {
    drawBadge(painter, centre, radius, failed ? QString() : mark, color, failed, theme);
    if (failed) {
        drawCross(painter, centre, 0.8 + 0.25 * radius, theme.text);
    }
}

KeyStyle keyStyle(const Figures& figures, KeyRank rank, bool moved, bool dimmed) {
    if (const HarmedKeys* harmed = firstAmong(figures.harmed, rank, rank + 1)) {
        return harmed->health == KeyHealth::Lost ? KeyStyle::Lost : KeyStyle::Hollow;
    }
    return moved ? KeyStyle::Moved : dimmed ? KeyStyle::Dimmed : KeyStyle::Plain;
}

void drawKey(QPainter& painter, QPointF centre, double radius, const QColor& color, KeyStyle style,
             const Theme& theme) {
    switch (style) {
    case KeyStyle::Plain:
    case KeyStyle::Dimmed:
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(color, style == KeyStyle::Plain ? 0.95 : 0.45));
        break;
    case KeyStyle::Moved:
        // Two discs cost far less than one with a stroked outline.
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawEllipse(centre, radius * 1.25 + 0.6, radius * 1.25 + 0.6);
        painter.setBrush(color);
        radius *= 1.05;
        break;
    case KeyStyle::Hollow:
        painter.setPen(Qt::NoPen);
        painter.setBrush(mix(color, theme.text, 0.12));
        painter.drawEllipse(centre, radius * 1.2 + 0.7, radius * 1.2 + 0.7);
        painter.setBrush(theme.background);
        radius *= 0.72;
        break;
    case KeyStyle::Lost:
        drawCross(painter, centre, radius + 0.3, theme.danger);
        return;
    }
    painter.drawEllipse(centre, radius, radius);
}

void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& fill,
                 const QColor& outline) {
    painter.setPen(QPen(outline, 1.2));
    painter.setBrush(fill);
    painter.drawConvexPolygon(QPolygonF({centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                         centre + QPointF(0, radius), centre + QPointF(-radius, 0)}));
}

void drawArrowhead(QPainter& painter, QPointF tip, QPointF behind, double length, const QColor& color) {
    const QPointF back = (behind - tip) * (length / std::max(distance(tip, behind), 1e-9));
    const QPointF side = QPointF(-back.y(), back.x()) * 0.55;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
}

QSizeF nameTagSize(const QString& name) {
    return {std::min(120.0, textWidth(name, pictureFont(13, QFont::DemiBold))) + 12, 20};
}

QRectF nameTagBeside(const QRectF& box, const QString& name, const QRectF& board) {
    const QSizeF size = nameTagSize(name);
    const double left =
        std::min(std::max(box.center().x() - size.width() / 2, board.left()), board.right() - size.width());
    const bool fitsUnder = box.bottom() + size.height() + 4 < board.bottom();
    return {QPointF(left, fitsUnder ? box.bottom() + 2 : box.top() - size.height() - 2), size};
}

void drawNameTag(QPainter& painter, const QRectF& box, const QString& name, const Theme& theme) {
    const QFont font = pictureFont(13, QFont::DemiBold);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(box, 5, 5);
    drawLabel(painter, box, elided(name, font, box.width() - 11), font, theme.background);
}

void drawNoEntry(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.danger);
    painter.drawEllipse(centre, 7, 7);
    painter.fillRect(rectAround(centre, {9, 2.6}), theme.background);
}

void drawRequest(QPainter& painter, QPointF head, QPointF from, const Theme& theme) {
    painter.setPen(QPen(faded(theme.text, 0.4), 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(head, between(head, from, std::min(1.0, 16 / std::max(distance(head, from), 1.0))));
    drawArrowhead(painter, head, from, 8, theme.text);
}

void drawOutcome(QPainter& painter, QPointF centre, Outcome outcome, const Theme& theme) {
    if (outcome == Outcome::Failed) {
        // A bare cross is a lost key, and one in a circle a failed token.
        painter.fillRect(rectAround(centre, {13, 13}), theme.danger);
        drawCross(painter, centre, 3.8, theme.background);
    } else if (outcome == Outcome::Stale) {
        drawDiamond(painter, centre, 10, theme.warning, theme.text);
    } else {
        painter.setPen(QPen(theme.text, 1.2));
        painter.setBrush(theme.warning);
        painter.drawRect(rectAround(centre, {9, 9}));
    }
}

void drawEnvelope(QPainter& painter, QPointF centre, const Theme& theme) {
    const QRectF paper = rectAround(centre, {15, 10});
    painter.setPen(QPen(theme.text, 1.2));
    painter.setBrush(theme.background);
    painter.drawRect(paper);
    painter.drawPolyline(QPolygonF({paper.topLeft(), centre + QPointF(0, 1), paper.topRight()}));
}

void drawHatching(QPainter& painter, const QRectF& box, const QColor& color) {
    constexpr double spacing = 7;
    painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::FlatCap));
    for (int line = 1; line * spacing < box.width() + box.height(); ++line) {
        const double reach = line * spacing;
        const double down = std::min(reach, box.height());
        const double across = std::min(reach, box.width());
        painter.drawLine(box.topLeft() + QPointF(reach - down, down),
                         box.topLeft() + QPointF(across, reach - across));
    }
}

void drawHole(QPainter& painter, const QRectF& box, const QColor& hatching, const Theme& theme) {
    painter.fillRect(box, theme.background);
    drawHatching(painter, box, faded(hatching, 0.55));
    painter.setPen(QPen(theme.danger, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

QPointF nearestIn(const QRectF& box, QPointF point) {
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

} // namespace ringlab
