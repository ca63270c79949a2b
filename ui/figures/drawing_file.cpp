#include "ui/figures/drawing_file.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/picture/diagram_style.h"

#include <QFileInfo>
#include <QSvgGenerator>

#include <array>

namespace ringlab {
namespace {

constexpr int pixelsPerInch = 96;

QByteArray written(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

void Drawing::paint(QPainter& painter) const {
    const Theme& theme = background_ == Background::Dark    ? Theme::dark()
                         : background_ == Background::Print ? Theme::print()
                                                            : Theme::light();
    if (background_ != Background::Transparent) {
        painter.fillRect(QRect(QPoint(), size_), theme.background);
    }
    paintOnBackground(painter, theme);
}

QImage Drawing::toImage(double scale) const {
    QImage image((size_ * scale).expandedTo({1, 1}), background_ == Background::Transparent
                                                         ? QImage::Format_ARGB32_Premultiplied
                                                         : QImage::Format_RGB32);
    if (image.isNull()) {
        throw Refusal(Text::tr("There is not enough memory for a picture of this size."));
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(static_cast<double>(image.width()) / size_.width(),
                  static_cast<double>(image.height()) / size_.height());
    paint(painter);
    return image;
}

QByteArray toPng(const Drawing& drawing) {
    return written([&](QIODevice& out) {
        // Light compression: several times faster, for a file that is hardly larger.
        constexpr int quality = 70;
        if (!drawing.toImage().save(&out, "PNG", quality)) {
            throw Refusal(Text::tr("There is not enough memory for a picture of this size."));
        }
    });
}

QByteArray toSvg(const Drawing& drawing) {
    const QByteArray svg = written([&](QIODevice& out) {
        QSvgGenerator generator;
        generator.setOutputDevice(&out);
        generator.setTitle(Text::tr("A Ringlab figure"));
        generator.setResolution(pixelsPerInch);
        generator.setSize(drawing.size());
        generator.setViewBox(QRect(QPoint(), drawing.size()));
        QPainter painter(&generator);
        drawing.paint(painter);
    });
    // The font is named, not embedded, and without a generic family viewers fall back to a serif.
    return withLayerGroups(svg).replace(R"(font-family="Inter")",
                                        R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

PdfPages::PdfPages(QSize size) {
    bytes_.open(QIODevice::WriteOnly);
    writer_.setCreator(QStringLiteral("Ringlab"));
    writer_.setResolution(pixelsPerInch);
    writer_.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer_.setPageMargins({});
}

QPainter& PdfPages::nextPage() {
    if (painter_.isActive()) {
        writer_.newPage();
    } else {
        painter_.begin(&writer_);
    }
    return painter_;
}

QByteArray PdfPages::finish() {
    painter_.end();
    return bytes_.data();
}

QString endingOf(ExportFormat format) {
    return QLatin1String(
        std::array{"png", "svg", "pdf", "csv", "gif", "png", "html"}[static_cast<std::size_t>(format)]);
}

std::optional<ExportFormat> formatByEnding(const QString& path) {
    for (const ExportFormat format : {ExportFormat::Png, ExportFormat::Svg, ExportFormat::Pdf,
                                      ExportFormat::Csv, ExportFormat::Gif, ExportFormat::WebPage}) {
        if (QFileInfo(path).suffix().toLower() == endingOf(format)) {
            return format;
        }
    }
    return std::nullopt;
}

QString nameOf(ExportFormat format) {
    return QStringList{Text::tr("PNG picture"), Text::tr("SVG vectors"),   Text::tr("PDF vectors"),
                       Text::tr("CSV table"),   Text::tr("GIF animation"), Text::tr("Numbered PNG frames"),
                       Text::tr("Web page")}[static_cast<int>(format)];
}

QString withSuffix(const QString& path, const QString& suffix) {
    const qsizetype ending = QFileInfo(path).suffix().size();
    return QString(path).insert(path.size() - (ending > 0 ? ending + 1 : 0), u'-' + suffix);
}

QByteArray encode(const Drawing& drawing, ExportFormat format) {
    if (format == ExportFormat::Pdf) {
        PdfPages pdf(drawing.size());
        drawing.paint(pdf.nextPage());
        return pdf.finish();
    }
    return format == ExportFormat::Svg ? toSvg(drawing) : toPng(drawing);
}

QString withoutEnding(const QString& path) {
    const QString ending = QFileInfo(path).suffix();
    return path.chopped(ending.isEmpty() ? 0 : ending.size() + 1);
}

} // namespace ringlab
