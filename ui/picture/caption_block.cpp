#include "ui/picture/caption_block.h"

#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

namespace ringlab {
namespace {

constexpr double leading = 1.34;

/// As many lines as the width needs, but broken between sentences or evenly, so that no word is left alone.
QStringList balanced(const QString& text, const QFont& font, double width) {
    QStringList lines = wrapped(text, font, width);
    for (qsizetype stop = text.lastIndexOf(u". "); lines.size() == 2 && stop > 0;
         stop = text.lastIndexOf(u". ", stop - 1)) {
        if (textWidth(text.left(stop + 1), font) <= width && textWidth(text.mid(stop + 2), font) <= width) {
            return {text.left(stop + 1), text.mid(stop + 2)};
        }
    }
    if (lines.size() > 1) {
        const double evenWidth =
            textWidth(text, font) / static_cast<double>(lines.size()) + 4 * font.pixelSize();
        if (const QStringList even = wrapped(text, font, std::min(width, evenWidth));
            even.size() == lines.size()) {
            lines = even;
        }
    }
    return lines;
}

} // namespace

CaptionBlock::CaptionBlock(const Caption& caption, const QRectF& area, int largestDetail) {
    constexpr int smallest = 8;
    for (int size = largestDetail; size >= smallest; --size) {
        lines_.clear();
        double top = area.top() + 6;
        const auto set = [&](const QString& text, const QFont& font, bool isHeadline) {
            for (const QString& line : balanced(text, font, area.width())) {
                const QRectF box(area.left(), top, area.width(), leading * font.pixelSize());
                lines_.push_back({line, font, box, isHeadline});
                top = box.bottom();
            }
        };
        set(caption.headline,
            fontFitting(caption.headline, area.width(), size + 6, std::max(size + 1, std::min(size + 5, 16)),
                        QFont::DemiBold),
            true);
        top += 2;
        set(caption.detail, pictureFont(size), false);
        if (top <= area.bottom()) {
            return;
        }
    }
    std::erase_if(lines_, [&](const Line& line) { return line.box.bottom() > area.bottom(); });
    if (!lines_.empty()) {
        lines_.back().text.append(u'…');
    }
}

void CaptionBlock::paint(QPainter& painter, const Theme& theme) const {
    for (const Line& line : lines_) {
        drawLabel(painter, line.box, line.text, line.font, line.isHeadline ? theme.text : theme.mutedText);
    }
}

} // namespace ringlab
