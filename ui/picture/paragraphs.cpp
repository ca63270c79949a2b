#include "ui/picture/paragraphs.h"

#include "ui/picture/text_drawing.h"

namespace ringlab {

using Tone = Paragraph::Tone;

Paragraphs::Paragraphs(const std::vector<Paragraph>& paragraphs, const QRectF& area, int largestPixels) {
    constexpr int smallest = 7;
    for (int size = largestPixels; size >= smallest; --size) {
        lines_.clear();
        double top = area.top();
        for (const Paragraph& paragraph : paragraphs) {
            const QFont font =
                pictureFont(paragraph.tone == Tone::Muted ? qRound(size * 0.85) : size,
                            paragraph.tone == Tone::Strong || paragraph.tone == Tone::Accent ? QFont::DemiBold
                                                                                             : QFont::Normal);
            for (const QString& part : paragraph.text.split(u'\n', Qt::SkipEmptyParts)) {
                for (const QString& line : wrapped(part, font, area.width())) {
                    lines_.push_back({{line, paragraph.tone},
                                      font,
                                      QRectF(area.left(), top, area.width(), 1.36 * font.pixelSize())});
                    top = lines_.back().box.bottom();
                }
                top += 0.45 * size;
            }
        }
        if (lines_.empty() || lines_.back().box.bottom() <= area.bottom()) {
            return;
        }
    }
    std::erase_if(lines_, [&](const Line& line) { return line.box.bottom() > area.bottom(); });
}

void Paragraphs::paint(QPainter& painter, const Theme& theme) const {
    for (const Line& line : lines_) {
        const Tone tone = line.piece.tone;
        drawLabel(painter, line.box, line.piece.text, line.font,
                  tone == Tone::Muted    ? theme.mutedText
                  : tone == Tone::Accent ? theme.accent
                                         : theme.text,
                  Qt::AlignLeft);
    }
}

} // namespace ringlab
