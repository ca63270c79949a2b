#include "ui/figures/figure.h"

#include "core/base/refusal.h"
#include "core/words/numbers.h"
#include "ui/charts/comparison_table.h"
#include "ui/charts/load_chart.h"
#include "ui/figures/handout_page.h"
#include "ui/figures/key_listing.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/exercise_words.h"
#include "ui/words/live_text.h"
#include "ui/words/rule_words.h"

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

FigureOptions optionsForFormat(FigureOptions options, ExportFormat format) {
    if (isAnimation(format)) {
        options.layout = FigureLayout::OneStep;
        options.background =
            options.background == Background::Transparent ? Background::White : options.background;
    }
    if (options.layout == FigureLayout::Handout) {
        options.size = HandoutPage::figureSize;
    }
    return options;
}

Figure::Figure(SceneMaker& maker, std::size_t step, FigureOptions options, const Cancellation& cancellation)
    : Drawing(options.size, options.background), options_(std::move(options)) {
    const std::size_t stepCount = maker.scenario().steps.size();
    const auto sceneAt = [&](std::size_t number) { return maker.scenes(number, cancellation).front(); };
    std::optional<Caption> ownCaption;
    if (!options_.caption.trimmed().isEmpty()) {
        checkPrintable(options_.caption.toStdString(), 1000);
        ownCaption = Caption{options_.caption};
        options_.layers.switched.try_emplace(Layer::Caption, true);
    }
    if (!maker.scenario().panes.empty()) {
        if (options_.layout == FigureLayout::AllSteps || options_.layout == FigureLayout::BeforeAndAfter ||
            options_.layout == FigureLayout::QuestionAndAnswer) {
            throw Refusal(
                Text::tr("A comparison fills a figure with one step. Export this step, or a file for each."));
        }
        heading_ = ownCaption;
        compared_ = maker.scenes(step, cancellation);
        axisTop_ = highestLoad(compared_);
    } else if (options_.layout == FigureLayout::AllSteps) {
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
        panels_ = {{std::make_shared<const Scene>(stillTransition(after->transition.before)),
                    Caption{Text::tr("Before")}},
                   {after, Caption{Text::tr("After")}}};
    } else {
        panels_ = {{sceneAt(step), ownCaption}};
    }
    const Layers layers = layersOf(scene(), options_.layers);
    options_.withChart = options_.withChart && layers.shows(Layer::Chart);
    if (!layers.shows(Layer::Caption)) {
        heading_.reset();
    }
    if (options_.layout == FigureLayout::QuestionAndAnswer) {
        prepareQuestion();
    }

    for (const Panel& panel : panels_) {
        axisTop_ = std::max(axisTop_, highestLoad({panel.scene}));
    }
    for (std::size_t number = 0; options_.withChart && options_.lockAxes &&
                                 scene().after().measure() != Measure::Requests && number <= stepCount;
         ++number) {
        for (Replay& replay : maker.replays()) {
            axisTop_ = std::max(axisTop_, replay.loads(number, cancellation)
                                              .highest[static_cast<std::size_t>(scene().after().measure())]);
        }
    }
}

void Figure::prepareQuestion() {
    Panel& answer = panels_.front();
    const PlayedStep transition = answer.scene->transition;
    if (transition.after->placement->arcs().empty()) {
        throw Refusal(Text::tr("A question needs a ring with a live [database]."));
    }
    // The list of keys takes the place of the chart, which would give the answer away.
    options_.withChart = hasKeyListing(transition);
    options_.layers =
        options_.layers.with({.switched = {{Layer::Positions, true}, {Layer::TokenNames, true}}});
    // A database that leaves must still be on the ring for the question to be answerable.
    const bool leaves = transition.step && isStatusStep(**transition.step, StatusChange::Remove);
    const Annotation annotation = answer.scene->annotation;
    const QString ownQuestion = liveText(annotation.question, transition).simplified();
    question_ =
        Panel{std::make_shared<const Scene>(stillTransition(leaves ? transition.before : transition.after)),
              answer.caption.value_or(Caption{ownQuestion.isEmpty() ? questionAbout(transition) : ownQuestion,
                                              ruleSentence(*transition.after->cluster)})};
    answer = {std::make_shared<const Scene>(transition)};
    if (!annotation.answer.isEmpty()) {
        answer.caption =
            Caption{liveText(annotation.answer, transition).simplified(), answer.scene->caption.headline};
    }
}

std::vector<NodeId> Figure::selectionIn(const Scene& shown) const {
    const std::optional<NodeId> node = options_.from ? shown.cluster().find(*options_.from) : std::nullopt;
    return node ? std::vector{*node} : std::vector<NodeId>();
}

const Picture& Figure::pictureOf(const ScenePointer& scene, QSizeF size,
                                 const PictureOptions& options) const {
    std::shared_ptr<const Picture>& picture = pictures_[scene.get()];
    if (!picture) {
        picture = std::make_shared<const Picture>(scene, size, options);
    }
    return *picture;
}

void Figure::showMoment(double time, bool isQuestion) {
    time_ = time;
    showsQuestion_ = isQuestion;
}

void Figure::paintOnBackground(QPainter& painter, const Theme& theme) const {
    QRectF area(QPointF(), size());
    if (heading_) {
        const double scale = options_.textScale * std::min(area.width() / 900, area.height() / 760);
        const double height =
            heading_->detail.isEmpty() ? CaptionBlock::headlineHeight : CaptionBlock::height;
        const PainterScope scope(painter);
        painter.scale(scale, scale);
        markLayer(painter, Layer::Caption);
        CaptionBlock(*heading_, QRectF(16, 6, area.width() / scale - 32, height)).paint(painter, theme);
        area.setTop(height * scale);
    }
    if (!compared_.empty()) {
        paintComparison(painter, area, theme);
        return;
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
        paintPanel(painter, showsQuestion_ ? question_.value() : panels_[index],
                   QRectF(area.topLeft() + corner, cell), theme);
    }
}

void Figure::paintPanel(QPainter& painter, const Panel& panel, const QRectF& cell, const Theme& theme) const {
    const Frame frame = frameIn(theme);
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
            {chartWidth / options_.textScale - 36,
             std::min(question_ ? 620.0 : 440.0, picture.height() - 110)});
    } else if (options_.withChart) {
        picture.setHeight(picture.height() - chartHeight / options_.textScale);
        chart = rectAround({picture.center().x(), picture.bottom() + chartHeight / options_.textScale / 2},
                           {std::min(600.0, picture.width() - 60), chartHeight / options_.textScale - 16});
    }
    pictureOf(panel.scene, picture.size(),
              {.zoom = options_.zoom,
               .foundKeys = options_.foundKeys,
               .featured = selectionIn(*panel.scene),
               .caption = panel.caption,
               .namesInLegend = true,
               .layers = options_.layers,
               .isNeutral = showsQuestion_,
               .isWithheld = showsQuestion_})
        .paintDirectly(painter, frame);
    if (options_.withChart) {
        markLayer(painter, Layer::Chart);
    }
    if (options_.withChart && question_) {
        paintKeyListing(painter, chart, panel.scene->transition, !showsQuestion_, theme);
    } else if (options_.withChart) {
        painter.translate(chart.topLeft());
        makeMainChart(panel.scene, axisTop_)->paint(painter, chart.size(), frame);
    }
}

void Figure::paintComparison(QPainter& painter, const QRectF& area, const Theme& theme) const {
    constexpr double titleHeight = 40;
    constexpr double edge = 16;
    const Frame frame = frameIn(theme);
    const ComparisonTable table(compared_);
    const auto count = static_cast<double>(compared_.size());
    const double below = table.height() + edge + (options_.withChart ? 150 : 0);
    const double scale = options_.textScale *
                         std::min(area.width() / std::max(900.0, count * compactPictureSize.width()),
                                  area.height() / (titleHeight + compactPictureSize.height() + 50 + below));
    const QSizeF size = area.size() / scale;
    const PainterScope scope(painter);
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    markLayer(painter, Layer::Chart);
    table.paint(
        painter,
        QRectF(2 * edge, size.height() - table.height() - edge / 2, size.width() - 4 * edge, table.height()),
        theme);

    const QSizeF pane(size.width() / count, size.height() - titleHeight - below);
    for (const ScenePointer& scene : compared_) {
        markLayer(painter, Layer::Caption);
        drawLabel(painter, QRectF(0, 6, pane.width(), titleHeight - 6), scene->title,
                  fontFitting(scene->title, pane.width() - edge, 21, 10, QFont::Bold), theme.text);
        if (scene != compared_.front()) {
            painter.fillRect(QRectF(0, edge, 1, size.height() - table.height() - 2 * edge), theme.border);
        }
        {
            const PainterScope inside(painter);
            painter.translate(0, titleHeight);
            pictureOf(scene, pane,
                      {.zoom = options_.zoom,
                       .foundKeys = options_.foundKeys,
                       .featured = selectionIn(*scene),
                       .isCompact = true,
                       .layers = options_.layers})
                .paintDirectly(painter, frame);
            if (options_.withChart) {
                markLayer(painter, Layer::Chart);
                const double width = std::min(460.0, pane.width() - 2 * edge);
                painter.translate((pane.width() - width) / 2, pane.height());
                makeMainChart(scene, axisTop_, ChartHeading::None)->paint(painter, {width, 146}, frame);
            }
        }
        painter.translate(pane.width(), 0);
    }
}

} // namespace ringlab
