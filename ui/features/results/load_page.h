#pragma once

#include "ui/document/commands.h"

#include <QWidget>

class QComboBox;

namespace ringlab {

class ChartView;
/// The load chart with what it counts, the history or the traffic below it, and the step's figures.
class LoadPage : public QWidget {
public:
    LoadPage(Workspace& workspace, Commands& commands);

private:
    /// A lesson or a presentation has room for only one chart.
    bool hasOneChart() const {
        return workspace_.document().hasScript() || workspace_.presenter().isPresenting;
    }
    void arrange();

    Workspace& workspace_;
    QComboBox* measure_;
    ChartView* first_;
    ChartView* second_;
    QWidget* assumptions_;
    QWidget* figures_;
};

} // namespace ringlab
