#include "ui/picture/comparison_table.h"

#include "ui/charts/load_chart.h"
#include "ui/charts/traffic_chart.h"
#include "ui/picture/drawing.h"
#include "ui/words/numbers.h"
#include "ui/words/strategy_words.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double rowHeight = 23;

struct Column {
    /// Where it ends, as a fraction of the width.
    double end = 0;
    QString heading;
    QString meaning;
};

std::vector<Column> columns() {
    return {{0.22, Text::tr("Pane"), Text::tr("Its strategy, and the settings that are its own.")},
            {0.32, Text::tr("Keys moved"), Text::tr("Keys whose owner changed in this step.")},
            {0.44, Text::tr("Least possible"),
             Text::tr("The fewest moves that would have given this pane’s loads.")},
            {0.56, Text::tr("For even loads"),
             Text::tr("The fair share of what joined or left: what keeps even loads even.")},
            {0.71, Text::tr("Between untouched"),
             Text::tr("Moves between databases that this step did not touch are wasted work.")},
            {0.86, Text::tr("Busiest ÷ fair share"), Text::tr("1.00× would be a perfect balance.")},
            {1, Text::tr("Table size"), Text::tr("What every client must keep in order to look keys up.")}};
}

} // namespace

ComparisonTable::ComparisonTable(const std::vector<ScenePointer>& panes) : rows_(1) {
    for (const Column& column : columns()) {
        rows_.front().append(column.heading);
    }
    const QString none = QStringLiteral("–");
    for (const ScenePointer& pane : panes) {
        const Transition& step = pane->transition;
        const std::optional<double>& imbalance = pane->after().figures.imbalance;
        rows_.push_back({pane->title, step.step ? grouped(step.moved) : none,
                         step.step ? grouped(step.leastMoved) : none,
                         step.fairMoved ? grouped(std::llround(*step.fairMoved)) : none,
                         step.subjects.empty() ? none : grouped(step.movedBetweenOthers),
                         imbalance ? factorText(*imbalance) : none, entriesText(pane->after())});
        for (const LegendEntry& entry : keyLegend(*pane, true)) {
            if (std::ranges::find(legend_, entry.symbol, &LegendEntry::symbol) == legend_.end()) {
                legend_.push_back(entry);
            }
        }
    }
    if (const StepTraffic* traffic = panes.front()->transition.traffic(); leadsWithTraffic(*panes.front())) {
        legend_ = {{Symbol::Request, Text::tr("request")}};
        for (const TrafficChart::Curve& curve : TrafficChart::curvesOf(traffic->mode)) {
            legend_.push_back(curve.legendEntry());
        }
        return;
    }
    legend_.insert(legend_.end(), {{Symbol::Line, Text::tr("fair share")},
                                   {Symbol::Diamond, Text::tr("exact share")},
                                   {Symbol::Outline, Text::tr("before")}});
}

double ComparisonTable::height() const {
    return Legend::rowHeight + rowHeight * static_cast<double>(rows_.size());
}

void ComparisonTable::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    Legend(legend_, QRectF(area.topLeft(), QSizeF(area.width(), Legend::rowHeight)), Qt::AlignHCenter)
        .paint(painter, theme);
    const std::vector<Column> all = columns();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const double top = area.top() + Legend::rowHeight + rowHeight * static_cast<double>(row);
        if (row > 0) {
            painter.fillRect(QRectF(area.left(), top, area.width(), 1), theme.border);
        }
        double left = area.left();
        for (std::size_t column = 0; column < all.size(); ++column) {
            const QRectF box(QPointF(left, top),
                             QPointF(area.left() + all[column].end * area.width(), top + rowHeight));
            const QString& text = rows_[row][static_cast<qsizetype>(column)];
            const bool isFigure = row > 0 && column > 0 && column + 1 < all.size();
            const QFont font = fontFitting(text, box.width() - 8, row == 0 ? 13 : 14, 10,
                                           isFigure ? QFont::DemiBold : QFont::Normal);
            drawLabel(painter, box, elided(text, font, box.width() - 8), font,
                      row == 0 ? theme.mutedText : theme.text, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            left = box.right();
        }
    }
}

QStringList ComparisonTable::explainColumn(double across) {
    for (const Column& column : columns()) {
        if (across <= column.end) {
            return {column.heading, column.meaning};
        }
    }
    return {};
}

} // namespace ringlab
