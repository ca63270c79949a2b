#include "ui/figures/export_file.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/key_table.h"
#include "core/io/opening.h"
#include "ui/figures/gif_writer.h"
#include "ui/figures/handout_page.h"
#include "ui/platform/platform.h"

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

/// Paints an export's shots one by one, and writes the files that they go into.
class ShotWriter {
public:
    ShotWriter(SceneMaker& maker, const Draft& draft, const FigureOptions& options, ExportFormat format,
               const QString& path)
        : maker_(maker), scenario_(draft.scenario), layout_(options.layout),
          options_(optionsForFormat(options, format)), format_(format),
          shots_(shotsOf(draft, options.layout, format)),
          files_(exportedFiles(draft, options.layout, format, path)),
          pdf_(options.layout == FigureLayout::Handout ? a4Page : options.size) {
        if (format == ExportFormat::Gif) {
            gifBytes_.open(QIODevice::WriteOnly);
            gif_.emplace(gifBytes_, options.size);
        }
    }

    std::size_t count() const { return shots_.size(); }

    void compute(std::size_t index, const Cancellation& cancellation) {
        checkLayout(format_, layout_);
        if (index == 0 || shots_[index].step != shots_[index - 1].step) {
            figure_.emplace(maker_, shots_[index].step, options_, cancellation);
        }
    }

    void write(std::size_t index) {
        Figure& figure = figure_.value();
        figure.showMoment(shots_[index].time, shots_[index].isQuestion);
        if (gif_) {
            gif_->add(figure.toImage(), shots_[index].time == 1 ? holdHundredths : frameHundredths);
        } else if (layout_ == FigureLayout::Handout) {
            HandoutPage(figure, scenario_).paint(pdf_.nextPage());
        } else if (format_ == ExportFormat::Pdf) {
            figure.paint(pdf_.nextPage());
        } else {
            writeFile(files_[static_cast<qsizetype>(index)], encode(figure, format_));
            return;
        }
        if (index + 1 == count()) {
            if (gif_) {
                gif_->finish();
            }
            gif_.reset();
            writeFile(files_.front(), format_ == ExportFormat::Gif ? gifBytes_.data() : pdf_.finish());
        }
    }

private:
    SceneMaker& maker_;
    Scenario scenario_;
    FigureLayout layout_;
    /// Of each single figure.
    FigureOptions options_;
    ExportFormat format_;
    std::vector<Shot> shots_;
    QStringList files_;
    std::optional<Figure> figure_;
    PdfPages pdf_;
    QBuffer gifBytes_;
    std::optional<GifWriter> gif_;
};

} // namespace

void checkLayout(ExportFormat format, FigureLayout layout) {
    if (layout == FigureLayout::Handout && format != ExportFormat::Pdf) {
        throw Refusal(Text::tr("A handout is a PDF."));
    }
    if (format == ExportFormat::WebPage && layout != FigureLayout::OneStep) {
        throw Refusal(Text::tr("A web page holds every step, and has no layouts."));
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

std::size_t firstStepOfPage(const Draft& draft) {
    return draft.step < draft.scenario.steps.size() ? draft.step : asOpened(draft.scenario).step;
}

Pieces scenarioExport(SceneMaker& maker, const Draft& draft, const FigureOptions& options,
                      ExportFormat format, const QString& path, std::size_t pane) {
    if (format == ExportFormat::WebPage) {
        return {.finish = [=](std::size_t) {
            writeFile(path, pageOpeningOn(platform().webPage(),
                                          {.scenario = draft.scenario, .step = firstStepOfPage(draft)}));
        }};
    }
    if (format == ExportFormat::Csv) {
        const std::vector<Shot> shots = shotsOf(draft, options.layout, format);
        const QStringList files = exportedFiles(draft, options.layout, format, path);
        return {shots.size(), [=, &maker](std::size_t index, const Cancellation& cancellation) {
                    checkLayout(format, options.layout);
                    const auto state = maker.replays()[pane].state(shots[index].step, cancellation);
                    writeFile(files[static_cast<qsizetype>(index)], [&](QIODevice& out) {
                        writeKeyTable(*state, TableFormat::Csv, out);
                        cancellation.throwIfRequested();
                    });
                }};
    }
    const auto writer = std::make_shared<ShotWriter>(maker, draft, options, format, path);
    return {writer->count(), std::bind_front(&ShotWriter::compute, writer),
            std::bind_front(&ShotWriter::write, writer)};
}

void exportScenario(const Draft& draft, const FigureOptions& options, ExportFormat format,
                    const QString& path) {
    useNoun(draft.scenario.noun);
    SceneMaker maker(draft.scenario);
    scenarioExport(maker, draft, options, format, path).doAll();
}

} // namespace ringlab
