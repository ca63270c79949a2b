#include "ui/picture/text_drawing.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace ringlab {

double textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

QString elided(const QString& text, const QFont& font, double width) {
    return textWidth(text, font) <= width ? text
                                          : QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, width);
}

QFont fontFitting(const QString& text, double width, int largest, int smallest, QFont::Weight weight) {
    QFont font = pictureFont(largest, weight);
    if (const double needed = textWidth(text, font); needed > width) {
        font.setPixelSize(static_cast<int>(std::max<double>(smallest, largest * width / needed)));
    }
    return font;
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment) {
    double left = box.left();
    if (!alignment.testFlag(Qt::AlignLeft)) {
        left += (box.width() - textWidth(text, font)) / (alignment.testFlag(Qt::AlignRight) ? 1 : 2);
    }
    constexpr double halfCapHeight = 0.364;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(left, box.center().y() + halfCapHeight * font.pixelSize()), text);
}

QStringList wrapped(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(width);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

QSizeF linesSize(const QString& text, const QFont& font) {
    QSizeF size(0, 0);
    for (const QString& line : text.split(u'\n')) {
        size = {std::max(size.width(), textWidth(line, font)), size.height() + font.pixelSize() + 2};
    }
    return size;
}

void drawLines(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
               const QColor& color) {
    const QStringList lines = text.split(u'\n');
    QRectF row(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<double>(lines.size())));
    for (const QString& line : lines) {
        drawLabel(painter, row, line, font, color);
        row.translate(0, row.height());
    }
}

} // namespace ringlab
