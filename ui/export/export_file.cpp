#include "ui/export/export_file.h"

#include "core/files/file_io.h"
#include "core/files/key_table.h"

#include <QIODevice>

namespace ringlab {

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
    SceneMaker maker(draft.scenario);
    const auto figure = [&](std::size_t index) { return Figure(maker, stepOf(index), options); };

    std::size_t index = 0;
    for (const QString& file : exportedFiles(path, format, options.layout, draft.scenario.steps.size())) {
        writeFile(file, [&](QIODevice& out) {
            if (format == ExportFormat::Csv) {
                writeKeyTable(*maker.replays().front().state(stepOf(index)), TableFormat::Csv, out);
            } else if (format == ExportFormat::Pdf) {
                out.write(toPdf(options.size, count,
                                [&](QPainter& painter, std::size_t page) { figure(page).paint(painter); }));
            } else {
                out.write(encode(figure(index), format));
            }
        });
        ++index;
    }
}

} // namespace ringlab
