#include "ui/export/export_file.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/files/file_io.h"
#include "core/files/key_table.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ringlab {
namespace {

constexpr int pixelsPerInch = 96;

QByteArray written(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

QByteArray toPng(const Figure& figure) {
    return written([&](QIODevice& out) {
        // Light compression: several times faster, for a file that is hardly larger.
        constexpr int quality = 70;
        if (!figure.toImage().save(&out, "PNG", quality)) {
            throw Refusal(Text::tr("There is not enough memory for a picture of this size."));
        }
    });
}

QByteArray toPdf(QSize size, std::size_t pageCount, const std::function<Figure(std::size_t)>& page) {
    return written([&](QIODevice& out) {
        QPdfWriter writer(&out);
        writer.setCreator(QStringLiteral("Ringlab"));
        writer.setResolution(pixelsPerInch);
        writer.setPageSize(
            QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        for (std::size_t number = 0; number < pageCount; ++number) {
            if (number > 0) {
                writer.newPage();
            }
            page(number).paint(painter);
        }
    });
}

} // namespace

QString endingOf(ExportFormat format) {
    return QLatin1String(std::array{"png", "svg", "pdf", "csv"}[static_cast<std::size_t>(format)]);
}

std::optional<ExportFormat> formatByEnding(const QString& path) {
    for (const ExportFormat format :
         {ExportFormat::Png, ExportFormat::Svg, ExportFormat::Pdf, ExportFormat::Csv}) {
        if (QFileInfo(path).suffix().toLower() == endingOf(format)) {
            return format;
        }
    }
    return std::nullopt;
}

QByteArray toSvg(const Figure& figure) {
    QByteArray svg = written([&](QIODevice& out) {
        QSvgGenerator generator;
        generator.setOutputDevice(&out);
        generator.setTitle(Text::tr("A Ringlab figure"));
        generator.setResolution(pixelsPerInch);
        generator.setSize(figure.options().size);
        generator.setViewBox(QRect(QPoint(), figure.options().size));
        QPainter painter(&generator);
        figure.paint(painter);
    });
    // The font is named, not embedded, and without a generic family viewers fall back to a serif.
    return svg.replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

QStringList exportedFiles(const QString& path, ExportFormat format, FigureLayout layout,
                          std::size_t stepCount) {
    if (layout != FigureLayout::FilePerStep || format == ExportFormat::Pdf) {
        return {path};
    }
    QStringList paths;
    const qsizetype digits = std::max<qsizetype>(2, QString::number(stepCount).size());
    for (std::size_t step = 0; step <= stepCount; ++step) {
        paths.append(QString(path).insert(path.lastIndexOf(u'.'),
                                          u'-' + QString::number(step).rightJustified(digits, u'0')));
    }
    return paths;
}

void exportScenario(const Draft& draft, const FigureOptions& options, ExportFormat format,
                    const QString& path, const std::function<void(std::size_t)>& progress) {
    const bool isSeries = options.layout == FigureLayout::FilePerStep;
    const std::size_t count = isSeries ? draft.scenario.steps.size() + 1 : 1;
    const auto stepOf = [&](std::size_t index) {
        progress(index);
        return isSeries ? index : draft.step;
    };
    Replay replay(draft.scenario);
    const auto figure = [&](std::size_t index) { return Figure(replay, stepOf(index), options); };

    std::size_t index = 0;
    for (const QString& file : exportedFiles(path, format, options.layout, draft.scenario.steps.size())) {
        writeFile(file, [&](QIODevice& out) {
            switch (format) {
            case ExportFormat::Png:
                out.write(toPng(figure(index)));
                break;
            case ExportFormat::Svg:
                out.write(toSvg(figure(index)));
                break;
            case ExportFormat::Pdf:
                out.write(toPdf(options.size, count, figure));
                break;
            case ExportFormat::Csv:
                writeKeyTable(*replay.state(stepOf(index)), TableFormat::Csv, out);
                break;
            }
        });
        ++index;
    }
}

} // namespace ringlab
