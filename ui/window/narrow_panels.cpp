#include "ui/window/narrow_panels.h"

#include "core/base/text.h"
#include "ui/charts/load_chart.h"
#include "ui/features/classroom/note_card.h"
#include "ui/features/keys/find_panel.h"
#include "ui/features/settings/settings_panel.h"
#include "ui/features/stage/picture_view.h"
#include "ui/features/timeline/timeline_bar.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/toast.h"
#include "ui/window/side_panels.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace ringlab {

NarrowPanels::NarrowPanels(PanelSources given, QWidget* parent)
    : Panels("narrow", std::move(given), parent), picture_(makePicture()), find_(new FindPanel(workspace())),
      tabs_(named(new QTabBar, "pages")), panes_(named(new QTabBar, "panes")), pages_(new QStackedWidget),
      note_(makeNoteCard()), chart_(makeChart()), topBar_(makeTopBar()), editBar_(makeEditBar()),
      timeline_(new TimelineBar(workspace(), sources().actions, TimelineBar::Extent::Short)),
      halves_(new QVBoxLayout), side_(new QVBoxLayout) {

    picture_->setMinimumSize(200, 200);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_->addWidget(picture_);
    pages_->addWidget(makeResultTabs(workspace(), sources().commands));
    pages_->addWidget(makeControlsPage());
    showMessagesIn(new Toast(pages_, [this] { return pages_->width() - 1; }));
    note_->showStepButtons(sources().actions.previous, sources().actions.replay);
    panes_->setAccessibleName(Text::tr("Compare"));
    panes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    panes_->setUsesScrollButtons(false);
    panes_->setElideMode(Qt::ElideRight);
    panes_->setDrawBase(false);
    panes_->setFocusPolicy(Qt::TabFocus);

    side_->addWidget(note_, 1);
    side_->addWidget(chart_, 1);
    side_->addWidget(editBar_);
    side_->addWidget(timeline_);
    halves_->addWidget(pages_);
    halves_->addLayout(side_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(topBar_);
    addRecoveryNotices(*column);
    column->addWidget(panes_);
    column->addLayout(halves_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, &NarrowPanels::arrange);
    connect(panes_, &QTabBar::currentChanged, &workspace().attention(), &Attention::activatePane);
    connect(&workspace().document(), &Document::replaced, this,
            [this] { tabs_->setCurrentIndex(PicturePage); });
    connect(&workspace().player(), &Player::sceneChanged, this, &NarrowPanels::arrange);
    connect(&workspace().player(), &Player::presentationChanged, this, &NarrowPanels::arrange);
    arrange();
}

QWidget* NarrowPanels::makeTopBar() {
    auto* bar = named(new QFrame, "toolbar");
    // It is never shown, but it keeps the menus.
    QMenuBar* menus = makeMenuBar(sources().actions, sources().menus);
    menus->setParent(bar);
    menus->hide();
    QPushButton* all = quietButton("menu", {}, Text::tr("Menu"));
    all->setAccessibleName(all->toolTip());
    const auto tint = [this, all] { all->setIcon(lineIcon(all->objectName(), workspace().theme().text)); };
    connect(&workspace(), &Workspace::themeChanged, all, tint);
    tint();
    connect(all, &QPushButton::clicked, this, [this, all, menus] {
        auto* menu = new QMenu(this);
        menu->addActions(menus->actions());
        showMenu(menu, all->mapToGlobal(all->rect().bottomLeft()));
    });
    QPushButton* lessons = menuButton("lessons", [this](QMenu& menu) {
        sources().menus.lessons(menu);
        menu.addSeparator();
        menu.addActions({sources().actions.exercises, sources().actions.glossary});
    });
    lessons->setText(Text::tr("Lessons"));
    for (const QString& page : {Text::tr("Picture"), Text::tr("Charts"), Text::tr("Settings")}) {
        tabs_->addTab(page);
    }
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setFocusPolicy(Qt::TabFocus);

    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 4, 2, 4);
    row->setSpacing(4);
    row->addWidget(all);
    row->addWidget(lessons);
    row->addWidget(tabs_, 1);
    return bar;
}

QWidget* NarrowPanels::makeControlsPage() {
    auto* page = new QWidget;
    auto* rules = new QHBoxLayout;
    rules->setContentsMargins(14, 10, 14, 0);
    rules->setSpacing(5);
    addRuleButtons(*rules, workspace(), sources().commands, [] {});
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(rules);
    column->addWidget(makeControlPanel(workspace(), makeDatabaseList(),
                                       new SettingsPanel(workspace(), sources().commands), find_));
    return page;
}

QWidget* NarrowPanels::makeEditBar() {
    auto* bar = named(new QFrame, "editBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(3);
    const Actions& actions = sources().actions;
    for (const auto& [action, word] : {std::pair(actions.add, Text::tr("Add", "button")),
                                       {actions.fail, Text::tr("Fail", "button")},
                                       {actions.recover, Text::tr("Recover", "button")},
                                       {actions.repair, Text::tr("Repair", "button")},
                                       {actions.remove, Text::tr("Remove", "button")}}) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setText(word);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setIcon(action->icon());
        connect(action, &QAction::changed, button, [button, action] { button->setIcon(action->icon()); });
        // It is never greyed out, because a finger could not ask why.
        connect(button, &QToolButton::clicked, this, [this, action] {
            if (action->isEnabled()) {
                action->trigger();
            } else {
                Q_EMIT workspace().message(reasonAgainst(action));
            }
        });
        row->addWidget(button, 1);
    }
    return bar;
}

QWidget* NarrowPanels::makeChart() {
    auto* chart = new ChartView(workspace(), [this] { return makeMainChart(workspace().scene()); });
    connect(&workspace().player(), &Player::sceneChanged, chart, &ChartView::forgetChart);
    connect(&workspace().attention(), &Attention::activePaneChanged, chart, &ChartView::forgetChart);
    auto* frame = named(new QFrame, "smallChart");
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(12, 4, 12, 2);
    column->addWidget(chart);
    return frame;
}

void NarrowPanels::startFinding() {
    tabs_->setCurrentIndex(ControlsPage);
    find_->startTyping();
}

void NarrowPanels::showWelcome(QWidget* page) {
    welcome_ = page;
    if (page != nullptr) {
        side_->insertWidget(0, page, 1);
    }
    arrange();
}

void NarrowPanels::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void NarrowPanels::listPanes() {
    const QSignalBlocker quiet(panes_);
    while (panes_->count() > 0) {
        panes_->removeTab(0);
    }
    for (const ScenePointer& scene : workspace().player().scenes()) {
        panes_->addTab(withoutMnemonics(scene->title));
    }
    panes_->setCurrentIndex(static_cast<int>(workspace().activePane()));
    panes_->setVisible(workspace().isComparing());
}

void NarrowPanels::arrange() {
    const bool isPresenting = workspace().presenter().isPresenting;
    const bool isUpright = height() > width();
    const bool hasWords = welcome_ != nullptr || !note_->isHidden();
    pages_->setCurrentIndex(isPresenting ? PicturePage : tabs_->currentIndex());
    const bool hasChart = !hasWords && (pages_->currentIndex() == PicturePage || !isUpright) &&
                          workspace().scene()->layers.shows(Layer::Chart);
    chart_->setVisible(hasChart);
    topBar_->setVisible(!isPresenting);
    editBar_->setVisible(!isPresenting && welcome_ == nullptr);
    // A note has step buttons of its own.
    timeline_->setVisible(!isPresenting && !hasWords);
    halves_->setDirection(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    halves_->setStretch(0, welcome_ != nullptr ? 45 : isUpright ? 59 : 52);
    halves_->setStretch(1, welcome_ != nullptr ? 55 : !isUpright ? 48 : hasWords || hasChart ? 41 : 0);
    listPanes();
}

} // namespace ringlab
