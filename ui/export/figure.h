#pragma once

#include "core/timeline/replay.h"
#include "ui/picture/picture.h"

#include <QImage>

namespace ringlab {

enum class FigureLayout { OneStep, BeforeAndAfter, AllSteps, FilePerStep };
enum class FigureBackground { White, Transparent, Dark };

struct FigureOptions {
    static constexpr int smallestSide = 16;
    static constexpr int largestSide = 16'384;
    static constexpr double smallestTextScale = 0.6;
    static constexpr double largestTextScale = 1.3;

    QSize size{1920, 1080};
    FigureLayout layout = FigureLayout::OneStep;
    FigureBackground background = FigureBackground::White;
    bool withChart = true;
    /// The chart's axis then suits every step of the scenario, so that a series of slides matches.
    bool lockAxes = false;
    double textScale = 1;
    /// Replaces the caption that Ringlab would write, unless it is empty.
    QString caption;
    Zoom zoom;
    std::optional<std::string> foundKey;
};

/// A picture made for a slide or a page: one or more scenes, each with its caption, legend and chart.
class Figure {
public:
    /// Does the computing, and may run on any thread. Painting needs the window's.
    Figure(Replay& replay, std::size_t step, FigureOptions options, const Cancellation& cancellation = {});

    const FigureOptions& options() const { return options_; }

    /// Fills options().size.
    void paint(QPainter& painter) const;
    /// At a multiple of options().size.
    QImage toImage(double scale = 1) const;

private:
    struct Panel {
        ScenePointer scene;
        std::optional<Caption> caption;
    };

    void paintPanel(QPainter& painter, const Panel& panel, const QRectF& cell, const Theme& theme) const;

    FigureOptions options_;
    std::vector<Panel> panels_;
    /// Above all the panels, when there are several.
    std::optional<Caption> heading_;
    double axisTop_ = 0;
};

} // namespace ringlab
