#pragma once

#include "ui/theme/theme.h"
#include "ui/words/caption.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace ringlab {

/// A caption set in the largest type that fits its area.
class CaptionBlock {
public:
    static constexpr double height = 80;
    static constexpr double headlineHeight = 42;

    CaptionBlock() = default;
    CaptionBlock(const Caption& caption, const QRectF& area, int largestDetail = 16);

    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Line {
        QString text;
        QFont font;
        QRectF box;
        bool isHeadline = false;
    };

    std::vector<Line> lines_;
};

} // namespace ringlab
