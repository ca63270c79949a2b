#include "ui/window/window_parts.h"

#include "ui/charts/history_chart.h"
#include "ui/charts/load_chart.h"
#include "ui/panels/chart_view.h"
#include "ui/panels/figures_table.h"
#include "ui/panels/moved_keys_table.h"
#include "ui/panels/plain_widgets.h"
#include "ui/panels/setting_sliders.h"
#include "ui/panels/strategy_menus.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"
#include "ui/words/strategy_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace ringlab {
namespace {

/// The list has one of two heights, so that no notice moves a slider from under the pointer.
class ControlPanel : public QScrollArea {
public:
    ControlPanel(Workspace& workspace, QWidget* databases) : workspace_(workspace), databases_(databases) {
        connect(&workspace, &Workspace::sceneChanged, this, &ControlPanel::fitList);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        fitList();
        QScrollArea::resizeEvent(event);
    }

private:
    void fitList() {
        constexpr int roomForControls = 480;
        constexpr int sixRows = 184;
        const int most = std::max(124, height() - roomForControls);
        databases_->setFixedHeight(workspace_.scene()->cluster().memberCount() <= 6 ? std::min(most, sixRows)
                                                                                    : most);
    }

    Workspace& workspace_;
    QWidget* databases_;
};

/// A null action stands for a separator.
QMenu* addMenu(QMenuBar& bar, const QString& title, std::initializer_list<QAction*> actions) {
    QMenu* menu = bar.addMenu(title);
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
    return menu;
}

QWidget* makeLoadPage(Workspace& workspace) {
    auto* loads = named(new ChartView(workspace, [&workspace] { return makeLoadChart(workspace.scene()); }),
                        "loadChart");
    auto* history =
        named(new ChartView(workspace,
                            [&workspace]() -> std::unique_ptr<Chart> {
                                if (const std::optional<LoadHistory>& steps = workspace.history()) {
                                    return std::make_unique<HistoryChart>(
                                        *steps, workspace.scene()->transition.number);
                                }
                                return nullptr;
                            }),
              "historyChart");
    QObject::connect(&workspace, &Workspace::sceneChanged, loads, &ChartView::forgetChart);
    QObject::connect(&workspace, &Workspace::historyChanged, history, &ChartView::forgetChart);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(14, 10, 12, 4);
    column->setSpacing(8);
    column->addWidget(loads, 5);
    column->addWidget(history, 4);
    column->addWidget(new FiguresTable(workspace));
    return page;
}

} // namespace

QMenu* fillMenuBar(QMenuBar& bar, const Actions& actions) {
    QMenu* file = addMenu(bar, Text::tr("&File"),
                          {actions.newScenario, actions.open, actions.save, actions.saveAs, nullptr,
                           actions.exportFigure, nullptr, actions.quit});
    auto* recent = named(new QMenu(Text::tr("Open &recent"), file), "recent");
    file->insertMenu(actions.save, recent);
    addMenu(bar, Text::tr("&Edit"),
            {actions.undo, actions.redo, nullptr, actions.copy, nullptr, actions.find, actions.ownKeys,
             actions.reshuffle});
    addMenu(bar, Text::tr("&Database"),
            {actions.add, nullptr, actions.fail, actions.recover, actions.repair, actions.remove, nullptr,
             actions.rename, actions.reweight, nullptr, actions.rack, actions.dealRacks, actions.rackAware,
             actions.failRack, nullptr, actions.selectAll});
    addMenu(bar, Text::tr("&Steps"),
            {actions.play, actions.replay, nullptr, actions.previous, actions.next, actions.first,
             actions.last, actions.goToStep, nullptr, actions.deleteStep, actions.startHere, nullptr,
             actions.leaveDetour, actions.keepDetour});
    addMenu(bar, Text::tr("&View"),
            {actions.compare, actions.experiments, nullptr, actions.zoomIn, actions.zoomOut,
             actions.wholeRing, nullptr, actions.darkTheme});
    addMenu(bar, Text::tr("&Help"), {actions.guide, actions.about});
    return recent;
}

void fillContextMenu(QMenu& menu, const Actions& actions, Workspace& workspace, bool onDatabase) {
    const Cluster& cluster = workspace.document().cluster();
    const std::vector<NodeId>& selected = workspace.selection();
    if (onDatabase && !selected.empty()) {
        menu.addAction(withoutMnemonics(nodesText(cluster, selected)))->setEnabled(false);
        if (std::ranges::any_of(selected, [&](NodeId node) { return cluster.isLive(node); })) {
            menu.addAction(actions.fail);
        }
        if (std::ranges::any_of(selected, [&](NodeId node) { return cluster.isFailed(node); })) {
            menu.addAction(actions.recover);
        }
        if (!cluster.node(selected.front()).rack.empty()) {
            menu.addAction(actions.failRack);
        }
        menu.addAction(actions.remove);
        if (selected.size() == 1) {
            menu.addActions({actions.rename, actions.reweight});
        }
        menu.addAction(actions.rack);
        menu.addSeparator();
    }
    menu.addActions({actions.add, actions.repair});
    if (!workspace.view().zoom.isWhole()) {
        menu.addAction(actions.wholeRing);
    }
}

QWidget* makeToolBar(const Actions& actions, Workspace& workspace, Commands& commands) {
    auto* bar = named(new QFrame, "toolbar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 6, 14, 8);
    row->setSpacing(5);
    const auto addButtons = [&](std::initializer_list<QAction*> group, Qt::ToolButtonStyle style) {
        for (QAction* action : group) {
            row->addWidget(buttonFor(action, style));
        }
    };
    addButtons({actions.add, actions.fail, actions.recover, actions.repair, actions.remove},
               Qt::ToolButtonTextBesideIcon);
    addButtons({actions.rename, actions.reweight}, Qt::ToolButtonIconOnly);
    row->addSpacing(14);
    addButtons({actions.undo, actions.redo}, Qt::ToolButtonIconOnly);
    row->addSpacing(14);

    const Document& document = workspace.document();
    QPushButton* strategy = menuButton("strategy", [&](QMenu& menu) {
        fillStrategyMenu(menu, document.cluster().settings().strategy,
                         [&commands](Strategy picked) { commands.changeSettings({.strategy = picked}); });
    });
    strategy->setToolTip(Text::tr("How keys are placed"));
    const auto showStrategy = [strategy, &document] {
        const bool isShared = isSharedSetting(document.scenario(), {.strategy = Strategy{}});
        strategy->setText(isShared ? nameOf(document.cluster().settings().strategy)
                                   : Text::tr("Set in each pane"));
        strategy->setEnabled(isShared);
    };
    QObject::connect(&document, &Document::changed, strategy, showStrategy);
    showStrategy();
    row->addWidget(strategy);
    QPushButton* compare =
        menuButton("compare", [&](QMenu& menu) { fillCompareMenu(menu, workspace, commands); });
    compare->setText(Text::tr("Compare"));
    row->addWidget(compare);
    addButtons({actions.experiments}, Qt::ToolButtonTextOnly);
    row->addStretch();
    addButtons({actions.darkTheme}, Qt::ToolButtonIconOnly);
    addButtons({actions.exportFigure}, Qt::ToolButtonTextBesideIcon);
    return bar;
}

QWidget* makeControlPanel(Workspace& workspace, QWidget* databases, QWidget* settings, QWidget* find) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 10, 14, 4);
    column->setSpacing(6);
    QLabel* heading = styledLabel("heading");
    const auto showHeading = [heading, &workspace] {
        heading->setText(workspace.isComparing()
                             ? Text::tr("Databases in pane %1").arg(workspace.activePane() + 1)
                             : Text::tr("Databases"));
    };
    QObject::connect(&workspace, &Workspace::sceneChanged, heading, showHeading);
    QObject::connect(&workspace, &Workspace::activePaneChanged, heading, showHeading);
    showHeading();
    column->addWidget(heading);
    column->addWidget(databases);
    column->addWidget(settings);
    column->addWidget(find, 1);

    auto* panel = named(new ControlPanel(workspace, databases), "controls");
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panel->setFixedWidth(268);
    // Queued, so that the lookup has its new height by then.
    QObject::connect(
        &workspace, &Workspace::viewChanged, panel,
        [panel, find] {
            if (find->hasFocus()) {
                panel->ensureVisible(0, std::min(find->geometry().bottom(), find->y() + panel->height() - 10),
                                     0, 0);
            }
        },
        Qt::QueuedConnection);
    return panel;
}

QWidget* makeResultsPanel(Workspace& workspace) {
    auto* tabs = named(new QTabWidget, "results");
    tabs->setAttribute(Qt::WA_StyledBackground);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(makeLoadPage(workspace), Text::tr("Load"));
    tabs->addTab(named(new MovedKeysTable(workspace), "movedKeys"), Text::tr("Moved keys"));
    tabs->setMinimumWidth(330);
    tabs->setMaximumWidth(520);
    tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return tabs;
}

} // namespace ringlab
