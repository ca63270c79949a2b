#pragma once

#include "core/ledger/figures.h"
#include "core/traffic/step_traffic.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QRectF>
#include <QString>

/// Shapes and symbols that the picture, the charts and the panels share.
namespace ringlab {

/// Saves a painter's state for a scope, and multiplies its opacity meanwhile.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter, double opacity = 1) : painter_(painter) {
        painter_.save();
        painter_.setOpacity(painter_.opacity() * opacity);
    }
    ~PainterScope() { painter_.restore(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;

private:
    QPainter& painter_;
};

QPointF between(QPointF from, QPointF to, double amount);
double distance(QPointF first, QPointF second);
QRectF rectAround(QPointF centre, QSizeF size);
QRectF grown(const QRectF& rect, double margin);
QPointF nearestIn(const QRectF& box, QPointF point);

/// A database's number or letter on its colour; hollow while it is failed.
void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& mark, const QColor& color,
               bool failed, const Theme& theme);

/// A badge that is crossed out while its database is failed.
void drawToken(QPainter& painter, QPointF centre, double radius, const QString& mark, const QColor& color,
               bool failed, const Theme& theme);

enum class KeyStyle { Plain, Dimmed, Moved, Hollow, Lost };
/// How a key is drawn in a state: whether it has its data comes before whether it moved.
KeyStyle keyStyle(const Figures& figures, KeyRank rank, bool moved, bool dimmed);
void drawKey(QPainter& painter, QPointF centre, double radius, const QColor& color, KeyStyle style,
             const Theme& theme);

void drawCross(QPainter& painter, QPointF centre, double radius, const QColor& color);
void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QColor& outline);
/// A triangle whose tip points away from a point behind it.
void drawArrowhead(QPainter& painter, QPointF tip, QPointF behind, double length, const QColor& color);
/// The found key's name, in reversed colours.
QSizeF nameTagSize(const QString& name);
/// The place for a name tag that belongs to a box: under it, or over it at the foot of the board.
QRectF nameTagBeside(const QRectF& box, const QString& name, const QRectF& board);
void drawNameTag(QPainter& painter, const QRectF& box, const QString& name, const Theme& theme);
/// The sign on a database that is full.
void drawNoEntry(QPainter& painter, QPointF centre, const Theme& theme);
/// A request: a short streak that points away from where it came from.
void drawRequest(QPainter& painter, QPointF head, QPointF from, const Theme& theme);
/// What became of a request that was not simply served.
void drawOutcome(QPainter& painter, QPointF centre, Outcome outcome, const Theme& theme);
void drawEnvelope(QPainter& painter, QPointF centre, const Theme& theme);

/// The place of data that cannot be reached.
void drawHole(QPainter& painter, const QRectF& box, const QColor& hatching, const Theme& theme);
/// Diagonal lines, cut to the box by geometry because SVG ignores clipping.
void drawHatching(QPainter& painter, const QRectF& box, const QColor& color);

} // namespace ringlab
