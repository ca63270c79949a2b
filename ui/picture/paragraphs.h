#pragma once

#include "ui/theme/theme.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace ringlab {

struct Paragraph {
    enum class Tone { Plain, Muted, Strong, Accent };

    QString text;
    Tone tone = Tone::Plain;
};

/// Plain text wrapped into an area, in the largest type up to a size that fits. Empty paragraphs are left
/// out.
class Paragraphs {
public:
    Paragraphs(const std::vector<Paragraph>& paragraphs, const QRectF& area, int largestPixels);

    void paint(QPainter& painter, const Theme& theme) const;
    /// Where the last line ends.
    double bottom() const { return lines_.empty() ? 0 : lines_.back().box.bottom(); }

private:
    struct Line {
        Paragraph piece;
        QFont font;
        QRectF box;
    };

    std::vector<Line> lines_;
};

} // namespace ringlab
