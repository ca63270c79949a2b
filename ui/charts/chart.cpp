#include "ui/charts/chart.h"

#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLegend>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace ringlab {
namespace {

constexpr double titleHeight = 24;
constexpr double labelStripHeight = 26;

} // namespace

Chart::Chart()
    : scene_(std::make_unique<QGraphicsScene>()), chart_(new QChart), horizontal_(new QValueAxis),
      vertical_(new QValueAxis) {
    scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_->addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(horizontal_, Qt::AlignBottom);
    chart_->addAxis(vertical_, Qt::AlignLeft);
    horizontal_->hide();
    // Qt 6.4 leaves an axis where it was when a fixed plot area moves, so paint() rules the grid itself.
    vertical_->hide();
}

Chart::~Chart() = default;

void Chart::setAxes(double left, double right, double highest) {
    const double step = roundStepAbove(highest / 6.5);
    const double steps = std::max(1.0, std::ceil(highest / step));
    horizontal_->setRange(left, right);
    vertical_->setRange(0, steps * step);
    vertical_->setTickCount(static_cast<int>(steps) + 1);
}

void Chart::add(QAbstractSeries* series) {
    chart_->addSeries(series);
    series->attachAxis(horizontal_);
    series->attachAxis(vertical_);
}

QLineSeries* Chart::addLine() {
    auto* line = new QLineSeries;
    add(line);
    return line;
}

QRectF Chart::labelStrip() const {
    return {plot_.left(), plot_.bottom() + 2, plot_.width(), labelStripHeight - 4};
}

QPointF Chart::pointAt(double across, double keys) const {
    return {plot_.left() +
                plot_.width() * (across - horizontal_->min()) / (horizontal_->max() - horizontal_->min()),
            plot_.bottom() - plot_.height() * keys / vertical_->max()};
}

double Chart::acrossAt(QPointF point) const {
    return std::lerp(horizontal_->min(), horizontal_->max(), (point.x() - plot_.left()) / plot_.width());
}

void Chart::paint(QPainter& painter, QSizeF size, const Frame& whole) {
    const Frame frame = shownAt(whole);
    const Theme& theme = *frame.theme;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    double headingHeight = 0;
    if (heading_ == ChartHeading::TitleAndLegend) {
        drawLabel(painter, QRectF(0, 0, size.width(), titleHeight), title(),
                  fontFitting(title(), size.width(), 14, 10, QFont::DemiBold), theme.text, Qt::AlignLeft);
        const Legend key(legend(), QRectF(0, titleHeight, size.width(), 3 * Legend::rowHeight),
                         Qt::AlignLeft);
        key.paint(painter, theme);
        headingHeight = titleHeight + key.height();
    }

    const QFont axisFont = pictureFont(12);
    const int steps = vertical_->tickCount() - 1;
    const auto axisText = [&](int step) {
        const double value = valueAt(vertical_->max() * step / steps);
        return value > 0 && value < 1 ? weightText(value) : compactText(value, vertical_->max() >= 10'000);
    };
    double axisWidth = 0;
    for (int step = 0; step <= steps; ++step) {
        axisWidth = std::max(axisWidth, textWidth(axisText(step), axisFont));
    }
    const QRectF area(QPointF(), size);
    plot_ = area.adjusted(axisWidth + 8, headingHeight + 16, -rightMargin(), -labelStripHeight);
    if (!plot_.isValid()) {
        return;
    }
    for (int step = 0; step <= steps; step += static_cast<int>(std::ceil(15 * steps / plot_.height()))) {
        const double height = pointAt(0, vertical_->max() * step / steps).y();
        drawLabel(painter, QRectF(0, height, axisWidth, 0), axisText(step), axisFont, theme.mutedText,
                  Qt::AlignRight);
        painter.fillRect(QRectF(plot_.left(), std::round(height), plot_.width(), 1),
                         faded(theme.border, 0.8));
    }

    if (chart_->geometry() != area || chart_->plotArea() != plot_) {
        chart_->setGeometry(area);
        chart_->setPlotArea(plot_);
    }
    updateSeries(frame);
    chart_->layout()->activate();
    paintBehind(painter, frame);
    // Qt Charts fills a dashed line with whatever brush the painter has.
    painter.setBrush(Qt::NoBrush);
    scene_->render(&painter, area, area);
    paintOver(painter, frame);
}

} // namespace ringlab
