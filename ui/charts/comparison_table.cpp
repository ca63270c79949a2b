#include "ui/charts/comparison_table.h"

#include "core/traffic/live_figures.h"
#include "core/words/numbers.h"
#include "ui/charts/load_chart.h"
#include "ui/charts/traffic_chart.h"
#include "ui/picture/charted_loads.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/rule_words.h"
#include "ui/words/traffic_words.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double rowHeight = 23;

const QString none = QStringLiteral("–");

using Column = ComparisonTable::Column;

QString busiestText(const Scene& scene) {
    const std::optional<double> imbalance = scene.after().measure() != Measure::Keys
                                                ? ChartedLoads(scene).imbalance()
                                                : scene.after().figures.imbalance;
    return imbalance ? factorText(*imbalance) : none;
}

/// The space at which a heading breaks into two lines most evenly, or -1.
qsizetype middleGapOf(const QString& text) {
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(u' ', middle);
    const qsizetype after = text.indexOf(u' ', middle);
    return after < 0 || (before >= 0 && middle - before <= after - middle) ? before : after;
}

Column movedColumn() {
    return {10, Text::tr("Keys moved"), Text::tr("Keys whose owner changed in this step."),
            [](const Scene& scene) {
                const PlayedStep& step = scene.transition;
                return step.step ? grouped(step.moved) : none;
            }};
}

std::vector<Column> placementColumns() {
    return {
        movedColumn(),
        {12, Text::tr("Least possible"),
         Text::tr("The fewest moves that would have given this pane’s loads."),
         [](const Scene& scene) {
             const PlayedStep& step = scene.transition;
             return step.step ? grouped(step.leastMoved) : none;
         }},
        {12, Text::tr("For even loads"),
         Text::tr("The fair share of what joined or left: what keeps even loads even."),
         [](const Scene& scene) {
             const PlayedStep& step = scene.transition;
             return step.fairMoved ? grouped(std::llround(*step.fairMoved)) : none;
         }},
        {15, Text::tr("Between untouched"),
         Text::tr("Moves between [databases] that this step did not touch are wasted work."),
         [](const Scene& scene) {
             const PlayedStep& step = scene.transition;
             return step.subjects.empty() ? none : grouped(step.movedBetweenOthers);
         }},
        {15, Text::tr("Busiest ÷ fair share"), Text::tr("1.00× would be a perfect balance."), busiestText},
        {14, Text::tr("Table size"), Text::tr("What every client must keep in order to look keys up."),
         [](const Scene& scene) { return entriesText(scene.after()); }, false}};
}

/// A pane may have a mode of its own, in which the figure has no meaning.
Column trafficColumn(TrafficMode mode, const QString& heading,
                     const std::function<QString(const StepTraffic&)>& figure) {
    return {13, heading, Text::tr("In this step’s traffic."), [=](const Scene& scene) {
                const PlayedStep& step = scene.transition;
                return step.traffic() != nullptr && step.traffic()->mode == mode ? figure(*step.traffic())
                                                                                 : none;
            }};
}

std::vector<Column> trafficColumns(TrafficMode mode) {
    using Sent = const StepTraffic&;
    const Column failed = trafficColumn(mode, Text::tr("Failed requests"),
                                        [](Sent sent) { return grouped(sent.total.failed); });
    const Column busiest{15, Text::tr("Busiest ÷ fair share"), Text::tr("In this step’s traffic."),
                         [](const Scene& scene) {
                             const PlayedStep& step = scene.transition;
                             return step.traffic() == nullptr || hottestNode(step).first == noNode
                                        ? none
                                        : factorText(hottestNode(step).second);
                         }};
    if (mode == TrafficMode::Cache) {
        return {movedColumn(),
                trafficColumn(mode, Text::tr("Misses"), [](Sent sent) { return grouped(sent.total.misses); }),
                trafficColumn(mode, Text::tr("Lowest hit rate"),
                              [](Sent sent) { return percentText(1 - sent.worstMissRate()); }),
                busiest};
    }
    if (mode == TrafficMode::Sessions) {
        return {trafficColumn(mode, Text::tr("Users logged out"),
                              [](Sent sent) { return grouped(sent.loggedOut); }),
                failed, busiest};
    }
    return {trafficColumn(mode, Text::tr("Data moved"),
                          [](Sent sent) { return bytesText(sent.ticks.back().bytesMoved); }),
            failed,
            trafficColumn(mode, Text::tr("Stale reads"), [](Sent sent) { return grouped(sent.total.stale); }),
            trafficColumn(mode, Text::tr("Hints held"), [](Sent sent) { return grouped(sent.hintsHeld()); }),
            busiest};
}

} // namespace

ComparisonTable::ComparisonTable(const std::vector<ScenePointer>& panes, bool isWithheld) : rows_(1) {
    const StepTraffic* traffic = panes.front()->transition.traffic();
    columns_ = traffic != nullptr ? trafficColumns(traffic->mode) : placementColumns();
    if (traffic == nullptr &&
        std::ranges::any_of(panes, [](const ScenePointer& pane) { return pane->after().copies() > 1; })) {
        columns_.insert(columns_.begin() + 1,
                        {11, Text::tr("Copies sent"),
                         Text::tr("The data that crossed the network in this step."), [](const Scene& scene) {
                             return scene.transition.step ? grouped(scene.transition.copiesSent) : none;
                         }});
    }
    if (panes.front()->annotation.scan) {
        columns_.insert(columns_.begin(), {15, Text::tr("[Databases] asked"),
                                           Text::tr("How many [databases] the range query must ask."),
                                           [](const Scene& scene) { return grouped(scene.scanned.size()); }});
    }
    columns_.insert(columns_.begin(),
                    {22, Text::tr("Pane"), Text::tr("Its strategy, and the settings that are its own.")});
    for (const Column& column : columns_) {
        rows_.front().append(column.heading);
        totalWidth_ += column.width;
    }
    for (const ScenePointer& pane : panes) {
        rows_.emplace_back();
        for (const Column& column : columns_) {
            rows_.back().append(!column.figure ? pane->title : isWithheld ? none : column.figure(*pane));
        }
        for (const LegendEntry& entry : keyLegend(*pane, true)) {
            if (std::ranges::find(legend_, entry.symbol, &LegendEntry::symbol) == legend_.end()) {
                legend_.push_back(entry);
            }
        }
    }
    if (traffic != nullptr && leadsWithTraffic(*panes.front())) {
        legend_ = {{Symbol::Request, Text::tr("request")},
                   {Symbol::None, Text::tr("Charts, in % step by step:")}};
        for (const TrafficChart::Curve& curve : TrafficChart::curvesOf(traffic->mode)) {
            legend_.push_back(curve.legendEntry());
        }
        return;
    }
    std::ranges::copy(sharedLoadLegend(panes), std::back_inserter(legend_));
}

double ComparisonTable::height() const {
    return Legend::rowHeight + rowHeight * static_cast<double>(rows_.size());
}

void ComparisonTable::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    Legend(legend_, QRectF(area.topLeft(), QSizeF(area.width(), Legend::rowHeight)), Qt::AlignHCenter)
        .paint(painter, theme);

    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const double top = area.top() + Legend::rowHeight + rowHeight * static_cast<double>(row);
        if (row > 0) {
            painter.fillRect(QRectF(area.left(), top, area.width(), 1), theme.border);
        }
        double left = area.left();
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const QRectF box(QPointF(left, top),
                             QSizeF(area.width() * columns_[column].width / totalWidth_, rowHeight));
            const QString& text = rows_[row][static_cast<qsizetype>(column)];
            const bool isFigure = row > 0 && column > 0 && columns_[column].isBold;
            const QFont font = fontFitting(text, box.width() - 8, row == 0 ? 13 : 14, 10,
                                           isFigure ? QFont::DemiBold : QFont::Normal);
            if (const qsizetype gap = middleGapOf(text);
                row == 0 && gap > 0 && textWidth(text, font) > box.width() - 8) {
                for (const auto& [line, down] : {std::pair(text.first(gap), -6), {text.sliced(gap + 1), 5}}) {
                    drawLabel(painter, box.translated(0, down), elided(line, font, box.width() - 4), font,
                              theme.mutedText, Qt::AlignRight);
                }
            } else {
                drawLabel(painter, box, elided(text, font, box.width() - 8), font,
                          row == 0 ? theme.mutedText : theme.text,
                          column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            }
            left = box.right();
        }
    }
}

QStringList ComparisonTable::explainColumn(double across) const {
    double end = 0;
    for (const Column& column : columns_) {
        end += column.width;
        if (across <= end / totalWidth_) {
            return {column.heading, column.meaning};
        }
    }
    return {};
}

} // namespace ringlab
