#pragma once

#include "ui/figures/drawing_file.h"
#include "ui/picture/picture.h"
#include "ui/picture/scene_maker.h"

#include <map>

namespace ringlab {

enum class FigureLayout { OneStep, BeforeAndAfter, AllSteps, FilePerStep, QuestionAndAnswer, Handout };

inline constexpr QSize gifSize(960, 540);

struct FigureOptions {
    static constexpr double smallestTextScale = 0.6;
    static constexpr double largestTextScale = 1.3;

    QSize size{1920, 1080};
    FigureLayout layout = FigureLayout::OneStep;
    Background background = Background::White;
    bool withChart = true;
    /// The chart's axis then suits every step of the scenario, so that a series of slides matches.
    bool lockAxes = false;
    double textScale = 1;
    /// Replaces the caption that Ringlab would write, unless it is empty.
    QString caption;
    Zoom zoom;
    std::vector<std::string> foundKeys;
    /// Where nodes have fingers: the name of the one whose table is shown, and at which lookups start.
    std::optional<std::string> from;
    /// Laid over the scenario's own.
    Layers layers;
};

/// The options of each single figure in an export to a format.
FigureOptions optionsForFormat(FigureOptions options, ExportFormat format);

/// A picture made for a slide or a page: one or more scenes, each with its caption, legend and chart.
class Figure final : public Drawing {
public:
    /// Does the computing, and may run on any thread. Painting needs the window's.
    Figure(SceneMaker& maker, std::size_t step, FigureOptions options, const Cancellation& cancellation = {});

    /// The step that it shows, or the last of several; in a comparison, its first pane.
    const Scene& scene() const { return compared_.empty() ? *panels_.back().scene : *compared_.front(); }
    /// Moves to a time in the step's animation, or to the question half of a question and answer.
    void showMoment(double time, bool isQuestion);

private:
    struct Panel {
        ScenePointer scene;
        std::optional<Caption> caption;
    };

    void prepareQuestion();
    std::vector<NodeId> selectionIn(const Scene& shown) const;
    Frame frameIn(const Theme& theme) const { return {.theme = &theme, .time = time_, .lookupTime = time_}; }
    void paintOnBackground(QPainter& painter, const Theme& theme) const override;
    /// An animation paints the same picture many times, so each is laid out once.
    const Picture& pictureOf(const ScenePointer& scene, QSizeF size, const PictureOptions& options) const;
    void paintComparison(QPainter& painter, const QRectF& area, const Theme& theme) const;
    void paintPanel(QPainter& painter, const Panel& panel, const QRectF& cell, const Theme& theme) const;

    FigureOptions options_;
    std::vector<Panel> panels_;
    /// Instead of panels.
    std::vector<ScenePointer> compared_;
    /// Above all the panels, when there are several.
    std::optional<Caption> heading_;
    double axisTop_ = 0;
    double time_ = 1;
    std::optional<Panel> question_;
    bool showsQuestion_ = false;
    mutable std::map<const Scene*, std::shared_ptr<const Picture>> pictures_;
};

} // namespace ringlab
