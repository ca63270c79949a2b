#include "ui/export/figure.h"

#include "core/base/refusal.h"
#include "ui/charts/load_chart.h"
#include "ui/picture/drawing.h"
#include "ui/words/numbers.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr std::size_t mostPanels = 24;
constexpr QSizeF pictureSize(700, 700);
constexpr double chartWidth = 400;
constexpr double chartHeight = 230;

/// How a panel is arranged in a cell, and how many pixels a unit of its layout then gets.
struct Fit {
    double scale = 0;
    bool chartBeside = false;
};

Fit fitPanel(QSizeF cell, bool withChart) {
    const auto scaleFor = [&](QSizeF needed) {
        return std::min(cell.width() / needed.width(), cell.height() / needed.height());
    };
    if (!withChart) {
        return {scaleFor(pictureSize)};
    }
    const double beside = scaleFor(pictureSize + QSizeF(chartWidth, 0));
    const double below = scaleFor(pictureSize + QSizeF(0, chartHeight));
    return {std::max(beside, below), beside >= below};
}

QSizeF cellSize(QSizeF area, std::size_t panels, std::size_t columns) {
    const std::size_t rows = (panels + columns - 1) / columns;
    return {area.width() / static_cast<double>(columns), area.height() / static_cast<double>(rows)};
}

} // namespace

Figure::Figure(Replay& replay, std::size_t step, FigureOptions options, const Cancellation& cancellation)
    : options_(std::move(options)) {
    const std::size_t stepCount = replay.scenario().steps.size();
    const auto sceneAt = [&](std::size_t number) {
        return std::make_shared<const Scene>(replay.transition(number, cancellation));
    };
    std::optional<Caption> ownCaption;
    if (!options_.caption.trimmed().isEmpty()) {
        checkPrintable(options_.caption.toStdString(), 1000);
        ownCaption = Caption{options_.caption};
    }
    if (options_.layout == FigureLayout::AllSteps) {
        if (stepCount >= mostPanels) {
            throw Refusal(
                Text::tr(
                    "One picture holds the start and up to %1 steps. Export a file for each step instead.")
                    .arg(mostPanels - 1));
        }
        heading_ = ownCaption;
        for (std::size_t number = 0; number <= stepCount; ++number) {
            const ScenePointer scene = sceneAt(number);
            const QString& headline = scene->caption.headline;
            panels_.push_back(
                {scene,
                 Caption{number == 0 ? headline : Text::tr("Step %1 · %2").arg(grouped(number), headline),
                         scene->caption.detail}});
        }
    } else if (options_.layout == FigureLayout::BeforeAndAfter) {
        if (step == 0) {
            throw Refusal(Text::tr("The start has no “before”. Choose a later step."));
        }
        const ScenePointer after = sceneAt(step);
        heading_ = ownCaption.value_or(after->caption);
        panels_ = {{std::make_shared<const Scene>(startTransition(after->transition.before)),
                    Caption{Text::tr("Before")}},
                   {after, Caption{Text::tr("After")}}};
    } else {
        panels_ = {{sceneAt(step), ownCaption}};
    }

    for (const Panel& panel : panels_) {
        axisTop_ = std::max(axisTop_, highestLoad(*panel.scene));
    }
    for (std::size_t number = 0; options_.withChart && options_.lockAxes && number <= stepCount; ++number) {
        axisTop_ = std::max(axisTop_, replay.loads(number, cancellation).highest);
    }
}

void Figure::paint(QPainter& painter) const {
    const Theme& theme = options_.background == FigureBackground::Dark ? Theme::dark() : Theme::light();
    QRectF area(QPointF(), options_.size);
    if (options_.background != FigureBackground::Transparent) {
        painter.fillRect(area, theme.background);
    }
    if (heading_) {
        const double scale = options_.textScale * std::min(area.width() / 900, area.height() / 760);
        const double height =
            heading_->detail.isEmpty() ? CaptionBlock::headlineHeight : CaptionBlock::height;
        const PainterScope scope(painter);
        painter.scale(scale, scale);
        CaptionBlock(*heading_, QRectF(16, 6, area.width() / scale - 32, height)).paint(painter, theme);
        area.setTop(height * scale);
    }
    std::size_t columns = 1;
    const auto scaleWith = [&](std::size_t count) {
        return fitPanel(cellSize(area.size(), panels_.size(), count), options_.withChart).scale;
    };
    for (std::size_t count = 2; count <= panels_.size(); ++count) {
        columns = scaleWith(count) > scaleWith(columns) ? count : columns;
    }
    if (options_.layout == FigureLayout::BeforeAndAfter && area.width() >= area.height()) {
        columns = 2;
    }
    const QSizeF cell = cellSize(area.size(), panels_.size(), columns);
    for (std::size_t index = 0; index < panels_.size(); ++index) {
        const std::size_t row = index / columns;
        const QPointF corner(static_cast<double>(index % columns) * cell.width(),
                             static_cast<double>(row) * cell.height());
        paintPanel(painter, panels_[index], QRectF(area.topLeft() + corner, cell), theme);
    }
}

void Figure::paintPanel(QPainter& painter, const Panel& panel, const QRectF& cell, const Theme& theme) const {
    const Fit fit = fitPanel(cell.size(), options_.withChart);
    const double scale = fit.scale * options_.textScale;
    const PainterScope scope(painter);
    painter.translate(cell.topLeft());
    painter.scale(scale, scale);

    QRectF picture(QPointF(), cell.size() / scale);
    QRectF chart;
    if (options_.withChart && fit.chartBeside) {
        picture.setWidth(picture.width() - chartWidth / options_.textScale);
        chart = rectAround(
            {picture.right() + chartWidth / options_.textScale / 2 - 12, picture.center().y() + 12},
            {chartWidth / options_.textScale - 36, std::min(440.0, picture.height() - 110)});
    } else if (options_.withChart) {
        picture.setHeight(picture.height() - chartHeight / options_.textScale);
        chart = rectAround({picture.center().x(), picture.bottom() + chartHeight / options_.textScale / 2},
                           {std::min(600.0, picture.width() - 60), chartHeight / options_.textScale - 16});
    }
    Picture(panel.scene, picture.size(),
            {.zoom = options_.zoom,
             .foundKey = options_.foundKey,
             .caption = panel.caption,
             .namesInLegend = true})
        .paintStill(painter, theme);
    if (options_.withChart) {
        painter.translate(chart.topLeft());
        makeLoadChart(panel.scene, axisTop_)->paint(painter, chart.size(), {.theme = &theme});
    }
}

QImage Figure::toImage(double scale) const {
    const bool transparent = options_.background == FigureBackground::Transparent;
    QImage image((options_.size * scale).expandedTo({1, 1}),
                 transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw Refusal(Text::tr("There is not enough memory for a picture of this size."));
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(static_cast<double>(image.width()) / options_.size.width(),
                  static_cast<double>(image.height()) / options_.size.height());
    paint(painter);
    return image;
}

} // namespace ringlab
