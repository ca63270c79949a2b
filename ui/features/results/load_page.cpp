#include "ui/features/results/load_page.h"

#include "core/base/text.h"
#include "ui/charts/history_chart.h"
#include "ui/charts/load_chart.h"
#include "ui/charts/traffic_chart.h"
#include "ui/features/help/assumptions_button.h"
#include "ui/features/results/figures_table.h"
#include "ui/picture/charted_loads.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/traffic_words.h"

#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

#include <memory>

namespace ringlab {
namespace {

std::unique_ptr<Chart> makeSecondChart(const Workspace& workspace) {
    if (workspace.scene()->transition.traffic() != nullptr) {
        return std::make_unique<TrafficChart>(workspace.scene());
    }
    return workspace.evaluator().history()
               ? std::make_unique<HistoryChart>(*workspace.evaluator().history(),
                                                workspace.scene()->transition.number)
               : nullptr;
}

} // namespace

LoadPage::LoadPage(Workspace& workspace, Commands& commands)
    : workspace_(workspace), measure_(named(makeChoiceBox<Measure>([this, &commands](Measure measure) {
                                                commands.chart(measure);
                                                arrange();
                                            }),
                                            "measure")),
      first_(named(new ChartView(workspace,
                                 [this] {
                                     return hasOneChart() ? makeMainChart(workspace_.scene())
                                                          : makeLoadChart(workspace_.scene());
                                 }),
                   "loadChart")),
      second_(named(new ChartView(workspace, [&workspace] { return makeSecondChart(workspace); }),
                    "historyChart")),
      figures_(new FiguresTable(workspace)) {
    measure_->setAccessibleName(Text::tr("What the chart counts"));
    measure_->setToolTip(measure_->accessibleName());
    assumptions_ = assumptionsButton(workspace);
    auto* controls = new QHBoxLayout;
    controls->addWidget(measure_);
    controls->addStretch();
    controls->addWidget(assumptions_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addLayout(controls);
    column->addWidget(first_, 5);
    column->addWidget(second_, 4);
    column->addWidget(figures_);
    connect(&workspace.player(), &Player::sceneChanged, this, &LoadPage::arrange);
    connect(&workspace.player(), &Player::presentationChanged, this, &LoadPage::arrange);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, &LoadPage::arrange);
    connect(&workspace.evaluator(), &Evaluator::historyChanged, second_, &ChartView::forgetChart);
    arrange();
}

void LoadPage::arrange() {
    const Settings& settings = workspace_.scene()->cluster().settings();
    const bool hasTraffic = settings.mode != TrafficMode::Off;
    first_->forgetChart();
    second_->forgetChart();
    measure_->setCurrentIndex(static_cast<int>(ChartedLoads(*workspace_.scene()).measure));
    // With one copy and no traffic, there is only one thing to count.
    measure_->setVisible(hasTraffic ? !workspace_.presenter().isPresenting
                                    : !hasOneChart() &&
                                          (workspace_.scene()->after().copies() > 1 || settings.chart ||
                                           workspace_.scene()->after().measure() != Measure::Keys));
    assumptions_->setVisible(hasTraffic && !workspace_.presenter().isPresenting);
    second_->setVisible(!hasOneChart());
    figures_->setVisible(!hasOneChart());
    const int above = workspace_.presenter().isPresenting && !workspace_.document().hasScript()
                          ? screen()->size().height() / 6
                          : 8;
    layout()->setContentsMargins(14, above, workspace_.presenter().isPresenting ? 24 : 12,
                                 workspace_.presenter().isPresenting ? above : 4);
}

} // namespace ringlab
