#include "ui/charts/history_chart.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/charted_loads.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/step_words.h"

#include <QLineSeries>

#include <cmath>

namespace ringlab {
namespace {

constexpr std::size_t mostLines = 12;

} // namespace

HistoryChart::HistoryChart(LoadHistory history, std::size_t currentStep)
    : history_(std::move(history)), currentStep_(currentStep) {
    for (NodeId node = 0; node < history_.cluster->idCount() && lines_.size() <= mostLines; ++node) {
        if (Line line = lineOf(node); !line.points.isEmpty()) {
            lines_.push_back(std::move(line));
        }
    }
    isCrowd_ = lines_.size() > mostLines;
    if (isCrowd_) {
        lines_ = summaryLines();
        lines_.emplace_back();
    }
    double highest = 0;
    for (const Line& line : lines_) {
        for (const QPointF& point : line.points) {
            highest = std::max(highest, point.y());
        }
    }
    const auto first = static_cast<double>(history_.steps.front().number);
    const auto last = static_cast<double>(history_.steps.back().number);
    const double padding = std::max(0.2, (last - first) * 0.04);
    setAxes(first - padding, last + padding, highest);
    for (Line& line : lines_) {
        line.series = addLine();
        line.series->replace(line.points);
    }
}

HistoryChart::Line HistoryChart::lineOf(NodeId node) const {
    Line line{node, history_.marks.value(node)};
    for (const StepLoads& step : history_.steps) {
        if (const std::optional<NodeLoad> load = node < step.loads.size() ? step.loads[node] : std::nullopt) {
            line.points.append({static_cast<double>(step.number), history_.valueOf(*load)});
        }
    }
    return line;
}

std::vector<HistoryChart::Line> HistoryChart::summaryLines() const {
    std::vector<Line> lines{
        {noNode, Text::tr("most")}, {noNode, Text::tr("median")}, {noNode, Text::tr("least")}};
    for (const StepLoads& step : history_.steps) {
        std::vector<double> loads;
        for (NodeId node = 0; node < step.loads.size(); ++node) {
            if (step.loads[node] && !step.failed[node]) {
                loads.push_back(history_.valueOf(step.loads[node].value_or(NodeLoad{})));
            }
        }
        if (!loads.empty()) {
            const auto middle = loads.begin() + std::ssize(loads) / 2;
            std::ranges::nth_element(loads, middle);
            const double belowMiddle =
                loads.size() % 2 == 0 ? *std::max_element(loads.begin(), middle) : *middle;
            const auto across = static_cast<double>(step.number);
            lines[0].points.append({across, std::ranges::max(loads)});
            lines[1].points.append({across, (belowMiddle + *middle) / 2});
            lines[2].points.append({across, std::ranges::min(loads)});
        }
    }
    return lines;
}

QString HistoryChart::title() const {
    if (history_.measure > Measure::Copies) {
        return history_.measure == Measure::Bytes
                   ? Text::tr("Stored %1, step by step").arg(history_.unit.name())
                   : Text::tr("Requests, step by step");
    }
    return history_.measure == Measure::Copies ? Text::tr("Stored copies, step by step")
                                               : Text::tr("Keys, step by step");
}

double HistoryChart::rightMargin() const {
    return isCrowd_ ? 52 : isStaggered() ? 36 : 20;
}

void HistoryChart::updateSeries(const Frame& frame) {
    if (const NodeId followed = frame.highlighted != noNode ? frame.highlighted : firstOf(frame.selected);
        isCrowd_ && lines_.back().node != followed) {
        QLineSeries* const series = lines_.back().series;
        lines_.back() = lineOf(followed);
        lines_.back().series = series;
        series->replace(lines_.back().points);
    }
    for (const Line& line : lines_) {
        const bool marked = line.node != noNode && frame.isMarked(line.node);
        const double opacity = isCrowd_ ? 1 : frame.emphasis(line.node);
        line.series->setPen(QPen(
            faded(frame.theme->nodeColor(line.node), opacity), marked ? 4 : 2,
            frame.theme->isPrint ? static_cast<Qt::PenStyle>(Qt::SolidLine + line.node % 4) : Qt::SolidLine,
            Qt::RoundCap, Qt::RoundJoin));
    }
}

void HistoryChart::paintBehind(QPainter& painter, const Frame& frame) const {
    const double now =
        static_cast<double>(currentStep_) - (currentStep_ > 0 ? 1 - Beats(frame.time).flight : 0);
    const double across = pointAt(now, 0).x();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(frame.theme->selection, 0.8));
    painter.drawRoundedRect(
        QRectF(QPointF(across - 8, plot().top() - 6), QPointF(across + 8, plot().bottom() + 4)), 5, 5);

    const double stepWidth = pointAt(1, 0).x() - pointAt(0, 0).x();
    const auto every = static_cast<std::size_t>(roundStepAbove(
        (textWidth(stepNumberText(history_.steps.back().number), pictureFont(12)) + 24) / stepWidth));
    for (const StepLoads& step : history_.steps) {
        if (step.number % every == 0) {
            const bool isCurrent = step.number == currentStep_;
            drawLabel(
                painter,
                rectAround({pointAt(static_cast<double>(step.number), 0).x(), labelStrip().center().y() + 2},
                           {}),
                stepNumberText(step.number), pictureFont(12, isCurrent ? QFont::DemiBold : QFont::Normal),
                isCurrent ? frame.theme->text : frame.theme->mutedText);
        }
    }
}

void HistoryChart::paintOver(QPainter& painter, const Frame& frame) const {
    const auto place = [this](QPointF point) { return pointAt(point.x(), point.y()); };
    std::vector<const Line*> labelled;
    for (const Line& line : lines_) {
        const QColor color =
            faded(frame.theme->nodeColor(line.node), isCrowd_ ? 1 : frame.emphasis(line.node));
        for (const QPointF& point :
             history_.steps.size() <= 12 ? line.points : line.points.mid(line.points.size() - 1)) {
            const StepLoads& step =
                history_.steps[static_cast<std::size_t>(point.x()) - history_.steps.front().number];
            drawBadge(painter, place(point), 3.5, {}, color, line.node != noNode && step.failed[line.node],
                      *frame.theme);
        }
        if (!line.points.isEmpty() &&
            line.points.back().x() == static_cast<double>(history_.steps.back().number)) {
            labelled.push_back(&line);
        }
    }
    if (labelled.empty()) {
        return;
    }
    std::ranges::stable_sort(labelled, std::greater(),
                             [](const Line* line) { return line->points.back().y(); });
    const double extent =
        std::min(isStaggered() ? 8.5 : 17.0, (plot().height() + 26) / static_cast<double>(labelled.size()));
    std::vector<Spot> spots;
    spots.reserve(labelled.size());
    for (const Line* line : labelled) {
        // Kept far enough from the top and the bottom for the labels above and below it.
        const auto above = static_cast<double>(spots.size());
        const double below = static_cast<double>(labelled.size()) - 1 - above;
        spots.push_back({std::min(std::max(place(line->points.back()).y(), plot().top() - 6 + above * extent),
                                  plot().bottom() + 6 - below * extent),
                         extent});
    }
    const std::vector<double> heights = spreadAlongLine(spots);
    for (std::size_t index = 0; index < labelled.size(); ++index) {
        const Line& line = *labelled[index];
        const QPointF centre(plot().right() + (isStaggered() && index % 2 == 1 ? 27 : 11), heights[index]);
        if (line.node == noNode) {
            drawLabel(painter, rectAround(centre, {16, 0}), line.label, pictureFont(12),
                      frame.theme->mutedText, Qt::AlignLeft);
        } else {
            const PainterScope scope(painter, frame.emphasis(line.node));
            drawBadge(painter, centre, (isStaggered() ? extent : extent / 2) - 0.3, line.label,
                      frame.theme->nodeColor(line.node), history_.steps.back().failed[line.node],
                      *frame.theme);
        }
    }
}

std::optional<Hit> HistoryChart::hitAt(QPointF point) const {
    std::optional<Hit> hit;
    double nearest = 14;
    for (const Line& line : lines_) {
        for (const QPointF& value : line.points) {
            if (const double away = distance(point, pointAt(value.x(), value.y())); away < nearest) {
                nearest = away;
                const QString keys = history_.measure > Measure::Copies ? grouped(std::llround(value.y()))
                                     : history_.measure == Measure::Copies
                                         ? copiesText(std::llround(value.y()))
                                         : keysText(std::llround(value.y()));
                hit = Hit{
                    .explanation = {line.node == noNode ? line.label : nodeName(*history_.cluster, line.node),
                                    value.x() == 0 ? Text::tr("%1 at the start.").arg(keys)
                                                   : Text::tr("%1 after step %2.")
                                                         .arg(keys, grouped(std::llround(value.x())))},
                    .node = line.node};
            }
        }
    }
    return hit;
}

} // namespace ringlab
