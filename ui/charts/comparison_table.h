#pragma once

#include "ui/picture/legend.h"
#include "ui/picture/scene.h"

#include <QRectF>

class QPainter;

namespace ringlab {

/// The figures of a comparison: the panes' legend, a header, then a row for each pane.
class ComparisonTable {
public:
    struct Column {
        /// Beside the others'.
        double width = 0;
        QString heading;
        QString meaning;
        std::function<QString(const Scene&)> figure;
        bool isBold = true;
    };

    /// While the outcome is withheld there are no figures: those of the step before would be taken for the
    /// answer.
    explicit ComparisonTable(const std::vector<ScenePointer>& panes, bool isWithheld = false);

    const std::vector<QStringList>& rows() const { return rows_; }
    double height() const;
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    /// The heading and meaning of the column at a fraction of the width.
    QStringList explainColumn(double across) const;

private:
    std::vector<Column> columns_;
    double totalWidth_ = 0;
    std::vector<QStringList> rows_;
    std::vector<LegendEntry> legend_;
};

} // namespace ringlab
