#pragma once

#include <QPainter>
#include <QStringList>

/// Measuring and drawing plain text.
namespace ringlab {

double textWidth(const QString& text, const QFont& font);
QString elided(const QString& text, const QFont& font, double width);
/// The largest font, from this size down to the smallest, in which the text is no wider than the room.
QFont fontFitting(const QString& text, double width, int largest, int smallest, QFont::Weight weight);

/// One line of plain text, centred vertically in the box.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment = Qt::AlignHCenter);

QStringList wrapped(const QString& text, const QFont& font, double width);
/// For a label that may have several lines.
QSizeF linesSize(const QString& text, const QFont& font);
void drawLines(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& color);

} // namespace ringlab
