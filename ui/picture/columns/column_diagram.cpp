#include "ui/picture/columns/column_diagram.h"

#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double titleHeight = 28;
constexpr double sideMargin = 14;

} // namespace

ColumnDiagram::ColumnDiagram(const DiagramInput& input, double leftMargin)
    : input_(input), board_(input.area.adjusted(sideMargin, titleHeight, -sideMargin, 0)) {
    board_.setHeight(std::max(board_.height() * 0.54, board_.height() - (scene().hub() ? 210 : 130)));
    const auto count = static_cast<double>(std::max<std::size_t>(cast().size(), 1));
    pitch_ = std::min(170.0, (board_.width() - leftMargin) / count);
    firstMiddle_ = board_.center().x() + leftMargin / 2 - (count - 1) / 2 * pitch_;
}

std::size_t ColumnDiagram::seatOf(NodeId node) const {
    return static_cast<std::size_t>(std::ranges::find(cast(), node) - cast().begin());
}

const State& ColumnDiagram::stateIn(Look look) const {
    const bool isComparable = scene().before().cluster->settings().rule == scene().cluster().settings().rule;
    return look != Look::After && isComparable ? scene().before() : scene().after();
}

QRectF ColumnDiagram::columnOf(std::size_t seat) const {
    return rectAround({firstMiddle_ + static_cast<double>(seat) * pitch_, board_.center().y()},
                      {pitch_ * 0.88, board_.height()});
}

Seating ColumnDiagram::seating() const {
    const double width = std::min({66.0, pitch_ * 0.86, 0.16 * input_.area.height()});
    Seating seating{.size = {width, width * 0.96},
                    .flows = scene().hub() ? Seating::Flows::Arrows : Seating::Flows::Totals};
    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        const QPointF middle(columnOf(seat).center().x(), board_.bottom() + 10 + width / 2);
        seating.seats.push_back({cast()[seat], middle, middle});
    }
    seating.bend = [bottom = input_.area.bottom() - 30,
                    row = pitch_ * static_cast<double>(cast().size() - 1)](QPointF from, QPointF to) {
        // Longer trips hang lower.
        const double reach = std::abs(to.x() - from.x()) / row;
        const double depth = 0.42 + 0.58 * reach;
        return QPointF((from.x() + to.x()) / 2, from.y() + 2 * depth * (bottom - from.y()));
    };
    return seating;
}

void ColumnDiagram::paintTitle(QPainter& painter, const QString& title, const Theme& theme) const {
    drawLabel(painter, QRectF(board_.left(), board_.top() - 22, board_.width(), 20), title,
              fontFitting(title, board_.width(), 13, 9, QFont::DemiBold), theme.text, Qt::AlignLeft);
}

} // namespace ringlab
