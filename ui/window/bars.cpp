#include "ui/window/bars.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/features/settings/numeric_settings.h"
#include "ui/features/settings/rule_menus.h"
#include "ui/platform/platform.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/traffic_words.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMenuBar>
#include <QPushButton>
#include <QToolButton>

namespace ringlab {
namespace {

/// Where the words do not fit, as in a long language on a small screen, buttons give theirs up in turn.
class ToolBar : public QFrame {
public:
    ToolBar() {
        setObjectName(QStringLiteral("toolbar"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    /// The first one added is the first to go without words.
    void addShrinkable(QToolButton* button) { shrinkable_.push_back(button); }

    void fit() {
        for (QToolButton* button : shrinkable_) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        for (auto button = shrinkable_.begin();
             button != shrinkable_.end() && layout()->sizeHint().width() > width(); ++button) {
            (*button)->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    std::vector<QToolButton*> shrinkable_;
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

QMenu* insertMenu(QMenu& menu, QAction* before, const char* name, const QString& title) {
    auto* submenu = named(new QMenu(title, &menu), name);
    menu.insertMenu(before, submenu);
    return submenu;
}

void insertList(QMenu& menu, QAction* before, const char* name, const QString& title,
                const MenuFiller& fill) {
    fillOnOpening(*insertMenu(menu, before, name, title), fill);
}

} // namespace

QMenuBar* makeMenuBar(const Actions& actions, const MenuFillers& fillers) {
    auto* bar = new QMenuBar;
    QMenu* file = addMenu(*bar, Text::tr("&File"),
                          {actions.open, actions.save, actions.saveAs, nullptr, actions.importText,
                           actions.exportFigure, nullptr, actions.quit});
    insertMenu(*file, actions.open, "newMenu", Text::tr("&New"))
        ->addActions({actions.newScenario, actions.blankRing, actions.problem});
    if (platform().hasLastingPaths()) {
        insertList(*file, actions.save, "recent", Text::tr("Open &recent"), fillers.recentFiles);
    }
    addMenu(*bar, Text::tr("&Edit"),
            {actions.undo, actions.redo, nullptr, actions.copy, actions.copyLink, actions.paste, nullptr,
             actions.find, actions.scan, actions.ownKeys, actions.reshuffle});
    QMenu* databases = addMenu(*bar, Text::tr("&[Database]"),
                               {actions.add,
                                actions.addSeveral,
                                actions.suggestTokens,
                                actions.addReplica,
                                nullptr,
                                actions.fail,
                                actions.recover,
                                actions.repair,
                                actions.remove,
                                actions.erase,
                                nullptr,
                                actions.rename,
                                actions.reweight,
                                actions.positions,
                                actions.splitRange,
                                actions.moveRange,
                                nullptr,
                                actions.rack,
                                actions.dealRacks,
                                actions.rackAware,
                                actions.failRack,
                                nullptr,
                                actions.selectAll});
    databases->setToolTipsVisible(true);
    QMenu* steps = addMenu(*bar, Text::tr("&Steps"),
                           {actions.play,
                            actions.replay,
                            nullptr,
                            actions.previous,
                            actions.next,
                            actions.first,
                            actions.last,
                            actions.goToStep,
                            nullptr,
                            actions.insertStep,
                            actions.editStep,
                            actions.duplicateStep,
                            actions.stepEarlier,
                            actions.stepLater,
                            actions.deleteStep,
                            actions.startHere,
                            nullptr,
                            actions.leaveDetour,
                            actions.keepDetour,
                            actions.insertDetour});
    steps->addSeparator();
    insertList(*steps, nullptr, "settingsModes", Text::tr("&When a setting changes"), fillers.settingsModes);
    QMenu* teaching = addMenu(*bar, Text::tr("&Class"),
                              {actions.present, actions.secondScreen, actions.hideAnswers, nullptr,
                               actions.note, actions.insertPause, actions.spotlight, actions.callout, nullptr,
                               actions.exercises, actions.glossary, nullptr, actions.worksheets,
                               actions.makeHomework, actions.markHomework, actions.checkProgram});
    insertList(*teaching, actions.present, "lessonList", Text::tr("&Lessons"), fillers.lessons);
    QMenu* view = addMenu(*bar, Text::tr("&View"),
                          {actions.compare, actions.traffic, actions.experiments, actions.databaseTable,
                           actions.risks, nullptr, actions.zoomIn, actions.zoomOut, actions.wholeRing,
                           nullptr, actions.darkTheme, actions.printTheme, actions.reducedMotion});
    insertList(*view, actions.darkTheme, "layers", Text::tr("Style and &layers"), fillers.layers);
    insertList(*view, actions.darkTheme, "nouns", Text::tr("Call the &machines"), fillers.nouns);
    view->insertSeparator(actions.darkTheme);
    // In all three, so that it can be found from any of them.
    insertList(*view, nullptr, "languages", QStringLiteral("Language · Idioma · Язык"), fillers.languages);
    addMenu(*bar, Text::tr("&Help"), {actions.guide, actions.shortcuts, actions.glossary, actions.about});
    return bar;
}

void fillContextMenu(QMenu& menu, const Actions& actions, Workspace& workspace, bool onDatabase) {
    const Cluster& cluster = workspace.document().cluster();
    const std::vector<NodeId>& selected = workspace.attention().selection();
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
        if (cluster.traits().hasReplicaNodes) {
            menu.addAction(actions.addReplica);
        }
        menu.addActions({actions.remove, actions.erase});
        if (selected.size() == 1) {
            menu.addActions({actions.rename, actions.reweight});
        }
        menu.addAction(actions.rack);
        menu.addSeparator();
    }
    menu.addActions({actions.add, actions.addSeveral, actions.repair, actions.layers});
    if (!workspace.attention().view().zoom.isWhole()) {
        menu.addAction(actions.wholeRing);
    }
}

void addRuleButtons(QBoxLayout& row, Workspace& workspace, Commands& commands,
                    const std::function<void()>& reworded) {
    const Document& document = workspace.document();
    QPushButton* strategy = menuButton("strategy", [&](QMenu& menu) {
        fillRuleMenu(menu, document.cluster().rule(),
                     [&commands](const Rule& picked) { commands.switchRule(picked); });
    });
    strategy->setToolTip(Text::tr("How keys are placed"));
    const auto showStrategy = [strategy, reworded, &document] {
        const bool isShared = isSharedSetting(document.scenario(), {.rule = &defaultRule()});
        strategy->setText(isShared ? document.cluster().rule().name() : Text::tr("Set in each pane"));
        strategy->setEnabled(isShared);
        reworded();
    };
    QObject::connect(&document, &Document::changed, strategy, showStrategy);
    showStrategy();
    row.addWidget(strategy);
    QPushButton* compare =
        menuButton("compare", [&](QMenu& menu) { fillCompareMenu(menu, workspace, commands); });
    compare->setText(Text::tr("Compare"));
    row.addWidget(compare);
    QPushButton* traffic =
        menuButton("traffic", [&](QMenu& menu) { fillTrafficMenu(menu, workspace, commands); });
    const auto showTraffic = [traffic, reworded, &document] {
        const TrafficMode mode = document.cluster().settings().mode;
        traffic->setText(mode == TrafficMode::Off ? Text::tr("Traffic") : nameOf(mode));
        reworded();
    };
    QObject::connect(&document, &Document::changed, traffic, showTraffic);
    showTraffic();
    row.addWidget(traffic);
}

QWidget* makeToolBar(const Actions& actions, Workspace& workspace, Commands& commands,
                     const MenuFiller& lessons) {
    auto* bar = new ToolBar;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 6, 14, 8);
    row->setSpacing(5);
    std::map<QAction*, QToolButton*> buttons;
    const auto addButtons = [&](std::initializer_list<QAction*> group, Qt::ToolButtonStyle style) {
        for (QAction* action : group) {
            row->addWidget(buttons[action] = buttonFor(action, style));
        }
    };
    addButtons({actions.add, actions.fail, actions.recover, actions.repair, actions.remove},
               Qt::ToolButtonTextBesideIcon);
    addButtons({actions.rename, actions.reweight}, Qt::ToolButtonIconOnly);
    row->addSpacing(8);
    addButtons({actions.undo, actions.redo}, Qt::ToolButtonIconOnly);
    row->addSpacing(8);

    addRuleButtons(*row, workspace, commands, [bar] { bar->fit(); });
    addButtons({actions.experiments}, Qt::ToolButtonTextBesideIcon);
    row->addStretch();
    QPushButton* lessonsButton = menuButton("lessons", lessons);
    lessonsButton->setText(Text::tr("Lessons"));
    row->addWidget(lessonsButton);
    addButtons({actions.present, actions.exportFigure}, Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {actions.experiments, actions.exportFigure, actions.present, actions.repair,
                            actions.remove, actions.recover, actions.fail, actions.add}) {
        bar->addShrinkable(buttons[action]);
    }
    return bar;
}

} // namespace ringlab
