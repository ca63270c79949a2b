#include "ui/experiments/experiment_figure.h"

#include "core/files/csv_text.h"
#include "core/files/file_io.h"
#include "ui/charts/experiment_chart.h"
#include "ui/picture/caption_block.h"
#include "ui/picture/drawing.h"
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
    if (!std::holds_alternative<HashKind>(result.curves.front().subject)) {
        charts_.push_back(
            {std::make_unique<ExperimentChart>(wordsOf(result.setup.kind).upward, result.curves, true),
             area});
        return;
    }
    // A bad hash would flatten the rest on one axis, so each gets a small chart.
    constexpr std::size_t across = 4;
    const QSizeF cell(area.width() / across, area.height() / 2);
    for (std::size_t curve = 0; curve + 1 < result.curves.size(); ++curve) {
        const std::size_t row = curve / across;
        const QPointF corner(static_cast<double>(curve % across) * cell.width(),
                             static_cast<double>(row) * cell.height());
        charts_.push_back(
            {std::make_unique<ExperimentChart>(nameOf(result.curves[curve]),
                                               std::vector{result.curves[curve], result.curves.back()}, false,
                                               static_cast<NodeId>(curve), false),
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
    drawLabel(painter, line, wordsOf(result_.setup.kind).across, pictureFont(14, QFont::DemiBold),
              theme.text);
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
    const QByteArray bytes = format == ExportFormat::Csv
                                 ? formatCsv(result)
                                 : encode(ExperimentFigure(result, size, background), format);
    writeFile(path, [&](QIODevice& out) { out.write(bytes); });
}

} // namespace ringlab
