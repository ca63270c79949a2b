#include "ui/figures/export_file.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/key_table.h"
#include "ui/figures/gif_writer.h"
#include "ui/figures/handout_page.h"

#include <QIODevice>

namespace ringlab {
namespace {

constexpr int framesPerStep = 40;
constexpr int frameHundredths = 7;
constexpr int holdHundredths = 250;

/// One picture of an export: a step, a moment in it, and whether it is that step's question.
struct Shot {
    std::size_t step = 0;
    double time = 1;
    bool isQuestion = false;
};

std::vector<Shot> shotsOf(const Draft& draft, FigureLayout layout, ExportFormat format) {
    if (layout == FigureLayout::QuestionAndAnswer) {
        return {{draft.step, 1, true}, {draft.step}};
    }
    const bool isSeries = layout == FigureLayout::FilePerStep || layout == FigureLayout::Handout ||
                          (layout == FigureLayout::AllSteps && isAnimation(format));
    std::vector<Shot> shots;
    for (std::size_t step = isSeries ? 0 : draft.step;
         step <= (isSeries ? draft.scenario.steps.size() : draft.step); ++step) {
        for (int frame = 0; isAnimation(format) && hasMotion(draft.scenario, step) && frame < framesPerStep;
             ++frame) {
            shots.push_back({step, static_cast<double>(frame) / framesPerStep});
        }
        shots.push_back({step});
    }
    return shots;
}

} // namespace

void checkLayout(ExportFormat format, FigureLayout layout) {
    if (layout == FigureLayout::Handout && format != ExportFormat::Pdf) {
        throw Refusal(Text::tr("A handout is a PDF."));
    }
    if (isAnimation(format) && layout != FigureLayout::OneStep && layout != FigureLayout::AllSteps) {
        throw Refusal(Text::tr("An animation shows this step, or every step in one."));
    }
}

QStringList exportedFiles(const Draft& draft, FigureLayout layout, ExportFormat format, const QString& path) {
    const std::vector<Shot> shots = shotsOf(draft, layout, format);
    if (format == ExportFormat::Pdf || format == ExportFormat::Gif ||
        (shots.size() == 1 && layout != FigureLayout::FilePerStep)) {
        return {path};
    }
    if (layout == FigureLayout::QuestionAndAnswer) {
        return {withSuffix(path, QStringLiteral("question")), withSuffix(path, QStringLiteral("answer"))};
    }
    QStringList paths;
    const qsizetype digits =
        std::max<qsizetype>(isAnimation(format) ? 4 : 2, QString::number(shots.size() - 1).size());
    for (std::size_t index = 0; index < shots.size(); ++index) {
        paths.append(withSuffix(path, QString::number(index).rightJustified(digits, u'0')));
    }
    return paths;
}

void exportScenario(const Draft& draft, const FigureOptions& options, ExportFormat format,
                    const QString& path, const ExportProgress& progress,
                    const std::shared_ptr<const State>& lent) {
    checkLayout(format, options.layout);
    const std::vector<Shot> shots = shotsOf(draft, options.layout, format);
    SceneMaker maker(draft.scenario, lent);
    const FigureOptions each = optionsForFormat(options, format);
    std::optional<Figure> current;
    const auto figure = [&](std::size_t index) -> const Figure& {
        progress(index, shots.size());
        if (index == 0 || shots[index].step != shots[index - 1].step) {
            current.emplace(maker, shots[index].step, each);
        }
        current->showMoment(shots[index].time, shots[index].isQuestion);
        return *current;
    };

    if (format == ExportFormat::Gif) {
        writeFile(path, [&](QIODevice& out) {
            GifWriter gif(out, options.size);
            for (std::size_t index = 0; index < shots.size(); ++index) {
                gif.add(figure(index).toImage(), shots[index].time == 1 ? holdHundredths : frameHundredths);
            }
        });
    } else if (options.layout == FigureLayout::Handout) {
        writeFile(path, toPdf(a4Page, shots.size(), [&](QPainter& painter, std::size_t page) {
                      HandoutPage(figure(page), draft.scenario).paint(painter);
                  }));
    } else if (format == ExportFormat::Pdf) {
        writeFile(path, toPdf(options.size, shots.size(),
                              [&](QPainter& painter, std::size_t page) { figure(page).paint(painter); }));
    } else {
        std::size_t index = 0;
        for (const QString& file : exportedFiles(draft, options.layout, format, path)) {
            if (format == ExportFormat::Csv) {
                writeFile(file, [&](QIODevice& out) {
                    writeKeyTable(*maker.replays().front().state(shots[index].step), TableFormat::Csv, out);
                });
            } else {
                writeFile(file, encode(figure(index), format));
            }
            ++index;
        }
    }
}

} // namespace ringlab
