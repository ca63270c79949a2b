#include "ui/figures/experiment_figure.h"

#include "core/base/text.h"
#include "core/io/csv_text.h"
#include "core/io/file_io.h"
#include "ui/charts/experiment_chart.h"
#include "ui/picture/caption_block.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/experiment_words.h"

namespace ringlab {
namespace {

constexpr double margin = 24;
constexpr double footHeight = 50;

} // namespace

ExperimentFigure::ExperimentFigure(const ExperimentResult& result, QSize size, Background background)
    : Drawing(size, background), result_(result),
      scale_(std::min(size.width() / 860.0, size.height() / 560.0)) {
    const QRectF area = QRectF(QPointF(), QSizeF(size) / scale_)
                            .adjusted(margin, CaptionBlock::height + 8, -margin, -footHeight);
    if (std::holds_alternative<Quantity>(result.curves.front().subject)) {
        charts_.push_back(
            {std::make_unique<ExperimentChart>(wordsOf(result.setup.kind).upward, result.curves, true),
             area});
        return;
    }
    // Strategies and hashes would lie on top of each other, so each gets a small chart, with the theory
    // nearest to it.
    constexpr std::size_t across = 4;
    const QSizeF cell(area.width() / across, area.height() / 2);
    const auto firstTheory = std::ranges::find(result.curves, true, &Curve::isTheory);
    for (auto curve = result.curves.begin(); curve != firstTheory; ++curve) {
        const Curve& theory =
            *std::ranges::min_element(firstTheory, result.curves.end(), {}, [&](const Curve& one) {
                return std::abs(one.points.back().mean - curve->points.back().mean);
            });
        const std::size_t index = charts_.size();
        const std::size_t row = index / across;
        const QPointF corner(static_cast<double>(index % across) * cell.width(),
                             static_cast<double>(row) * cell.height());
        charts_.push_back(
            {std::make_unique<ExperimentChart>(nameOf(*curve), std::vector{*curve, theory},
                                               std::holds_alternative<const Rule*>(curve->subject),
                                               static_cast<NodeId>(index), false),
             QRectF(area.topLeft() + corner, cell - QSizeF(8, 4))});
    }
}

void ExperimentFigure::paintOnBackground(QPainter& painter, const Theme& theme) const {
    const PainterScope scope(painter);
    painter.scale(scale_, scale_);
    const QRectF page = QRectF(QPointF(), QSizeF(size()) / scale_).adjusted(margin, 6, -margin, 0);
    CaptionBlock(captionFor(result_), QRectF(page.topLeft(), QSizeF(page.width(), CaptionBlock::height)))
        .paint(painter, theme);
    for (const Placed& placed : charts_) {
        const PainterScope inside(painter);
        painter.translate(placed.box.topLeft());
        placed.chart->paint(painter, placed.box.size(), {.theme = &theme});
    }
    const QRectF line(page.left(), page.bottom() - footHeight, page.width(), 20);
    const ExperimentWords words = wordsOf(result_.setup.kind);
    drawLabel(painter, line,
              charts_.size() == 1 ? words.across
                                  : Text::tr("Across: %1. Up: %2.").arg(words.across, words.upward),
              pictureFont(14, QFont::DemiBold), theme.text);
    const QString method = methodText(result_.setup);
    drawLabel(painter, line.translated(0, 23), method,
              fontFitting(method, page.width(), 12, 8, QFont::Normal), theme.mutedText);
}

QStringList ExperimentFigure::explain(QPointF point) const {
    for (const Placed& placed : charts_) {
        if (const std::optional<Hit> hit = placed.chart->hitAt(point / scale_ - placed.box.topLeft())) {
            return hit->explanation;
        }
    }
    return {};
}

QByteArray formatCsv(const ExperimentResult& result) {
    const ExperimentWords words = wordsOf(result.setup.kind);
    std::string text = "curve,x,mean,p5,p95,x_axis,y_axis\r\n";
    for (const Curve& curve : result.curves) {
        for (const Curve::Point& point : curve.points) {
            appendCsvText(text, nameOf(curve).toStdString());
            for (const double number : {point.x, point.mean, point.low, point.high}) {
                text.append(",").append(QByteArray::number(number, 'g', 8).constData());
            }
            for (const QString& axis : {words.across, words.upward}) {
                appendCsvText(text.append(","), axis.toStdString());
            }
            text.append("\r\n");
        }
    }
    return QByteArray::fromStdString(isAscii(text) ? text : byteOrderMark + text);
}

void exportExperiment(const ExperimentResult& result, QSize size, Background background, ExportFormat format,
                      const QString& path) {
    writeFile(path, format == ExportFormat::Csv ? formatCsv(result)
                                                : encode(ExperimentFigure(result, size, background), format));
}

} // namespace ringlab
