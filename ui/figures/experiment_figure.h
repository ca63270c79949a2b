#pragma once

#include "core/studies/experiment.h"
#include "ui/charts/chart.h"
#include "ui/figures/drawing_file.h"

namespace ringlab {

/// An experiment's result as a figure: the question, the answer, the chart and the method.
class ExperimentFigure final : public Drawing {
public:
    ExperimentFigure(const ExperimentResult& result, QSize size, Background background);

    /// The explanation of a point of the figure as it was last painted.
    QStringList explain(QPointF point) const;

private:
    struct Placed {
        std::unique_ptr<Chart> chart;
        QRectF box;
    };

    void paintOnBackground(QPainter& painter, const Theme& theme) const override;

    ExperimentResult result_;
    double scale_;
    std::vector<Placed> charts_;
};

/// A row for each point of each curve.
QByteArray formatCsv(const ExperimentResult& result);

void exportExperiment(const ExperimentResult& result, QSize size, Background background, ExportFormat format,
                      const QString& path);

} // namespace ringlab
