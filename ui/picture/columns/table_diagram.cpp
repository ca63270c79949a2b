#include "ui/picture/columns/table_diagram.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"
#include "ui/words/rule_words.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double smallestSide = 9;
constexpr double sampledSide = 19;
constexpr double largestSide = 64;

} // namespace

TableDiagram::TableDiagram(const DiagramInput& input)
    : ColumnDiagram(input), table_(*scene().after().placement->table()) {
    const auto fitting = [this](double side) {
        return std::max<std::size_t>(1, static_cast<std::size_t>(std::floor(board().width() / side) *
                                                                 std::floor(board().height() / side)));
    };
    const std::size_t cells = table_.owners.size();
    // If only a sample fits anyway, it may as well be one whose marks can be read.
    stride_ = cells <= fitting(smallestSide) ? 1 : (cells + fitting(sampledSide) - 1) / fitting(sampledSide);
    squares_ = (cells + stride_ - 1) / stride_;
    across_ = std::min(squares_, static_cast<std::size_t>(std::ceil(board().width() / largestSide)));
    for (;; ++across_) {
        side_ = std::min(largestSide, board().width() / static_cast<double>(across_));
        const std::size_t rows = (squares_ + across_ - 1) / across_;
        if (static_cast<double>(rows) * side_ <= board().height() || side_ < 2) {
            break;
        }
    }
    if (lookup() != nullptr) {
        tag_ = nameTagBeside(boxOf(lookup()->route.cell.value_or(0) / stride_), shortened(lookup()->name),
                             board());
    }
}

std::size_t TableDiagram::cellAt(std::size_t square) const {
    const std::optional<std::size_t> found = lookup() != nullptr ? lookup()->route.cell : std::nullopt;
    return found && *found / stride_ == square ? *found : square * stride_;
}

QRectF TableDiagram::boxOf(std::size_t square) const {
    const std::size_t row = square / across_;
    const std::size_t rows = (squares_ + across_ - 1) / across_;
    const QRectF grid =
        rectAround(board().center(), QSizeF(static_cast<double>(across_), static_cast<double>(rows)) * side_);
    return {grid.left() + static_cast<double>(square % across_) * side_,
            board().top() + static_cast<double>(row) * side_, side_, side_};
}

std::optional<NodeId> TableDiagram::previousOwner(std::size_t cell) const {
    if (!scene().transition.cellsMoved) {
        return std::nullopt;
    }
    const NodeId owner = scene().before().placement->table()->owners[cell];
    return owner != table_.owners[cell] ? std::optional(owner) : std::nullopt;
}

void TableDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    if (!style().shows(Layer::Arcs)) {
        return;
    }
    const QString title = diagramTitle(scene().after());
    paintTitle(painter,
               stride_ == 1 ? title : Text::tr("%1; one in %2 is shown").arg(title, grouped(stride_)), theme);
    const bool marksMoves =
        look != Look::Before && scene().transition.cellsMoved.value_or(0) > 0 && frame.highlighted == noNode;
    const double gap = std::clamp(side_ / 22, 0.5, 2.0);
    for (std::size_t square = 0; square < squares_; ++square) {
        const std::size_t cell = cellAt(square);
        const std::optional<NodeId> previous = previousOwner(cell);
        const NodeId owner = previous && look != Look::After ? *previous : table_.owners[cell];
        const bool isShown = seatOf(owner) < cast().size() || owner == frame.highlighted;
        const double strength = frame.emphasis(owner) *
                                (marksMoves && !previous ? (look == Look::Spotlit ? 0.2 : 0.4) : 1) *
                                (isShown ? 1 : 0.5);
        const QColor fill = mix(theme.background, theme.nodeColor(isShown ? owner : noNode),
                                owner == noNode ? 0.1 : strength);
        const QRectF box = grown(boxOf(square), -gap);
        painter.fillRect(box, marksMoves && previous ? theme.text : fill);
        if (marksMoves && previous) {
            painter.fillRect(grown(box, -std::clamp(side_ / 16, 0.9, 2.0)), fill);
        }
        paintLabel(painter, box, cell, owner, fill, theme);
    }
}

void TableDiagram::paintLabel(QPainter& painter, const QRectF& box, std::size_t cell, NodeId owner,
                              const QColor& fill, const Theme& theme) const {
    if (owner == noNode) {
        drawCross(painter, box.center(), side_ / 5, theme.danger);
    }
    if (owner == noNode || side_ < 16) {
        return;
    }
    const QString& mark = scene().marks[owner];
    const bool isNumbered = side_ >= 40;
    const QFont font =
        fontFitting(mark, box.width() - 2, qRound(std::min(18.0, side_ * 0.55)), 6, QFont::Medium);
    if (const QRectF place = rectAround(box.center() + QPointF(0, isNumbered ? 5 : 0),
                                        {textWidth(mark, font), font.pixelSize() * 0.8});
        !place.intersects(tag_)) {
        drawLabel(painter, place, mark, font, textColorOn(fill));
    }
    if (const QRectF place = box.adjusted(4, 3, 0, 14 - box.height());
        isNumbered && !place.intersects(tag_)) {
        drawLabel(painter, place, u'#' + QString::number(cell), pictureFont(10), textColorOn(fill),
                  Qt::AlignLeft);
    }
}

void TableDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (lookup() == nullptr) {
        return;
    }
    const PainterScope scope(painter, Beats(frame.time).flight);
    const QRectF box = boxOf(lookup()->route.cell.value_or(0) / stride_);
    painter.setPen(QPen(frame.theme->text, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(grown(box, 1));
    drawNameTag(painter, tag_, shortened(lookup()->name), *frame.theme);
}

std::optional<Hit> TableDiagram::hitAt(QPointF point) const {
    for (std::size_t square = 0; square < squares_ && board().contains(point); ++square) {
        if (boxOf(square).contains(point)) {
            return Hit{.explanation =
                           explainCell(scene().after(), cellAt(square), previousOwner(cellAt(square))),
                       .node = table_.owners[cellAt(square)]};
        }
    }
    return std::nullopt;
}

std::vector<LegendEntry> TableDiagram::legend() const {
    std::vector<LegendEntry> entries{
        {Symbol::Area, Text::tr("%1, in its owner’s colour").arg(partNoun(scene().cluster().settings()))}};
    if (std::ranges::contains(table_.owners, noNode)) {
        entries.push_back({Symbol::LostKey, Text::tr("not served")});
    }
    if (scene().transition.cellsMoved.value_or(0) > 0) {
        entries.push_back({Symbol::MovedCell, Text::tr("moved")});
    }
    return entries;
}

} // namespace ringlab
