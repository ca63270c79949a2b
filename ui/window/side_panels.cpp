#include "ui/window/side_panels.h"

#include "core/base/text.h"
#include "core/ledger/changed_ranges.h"
#include "ui/features/results/load_page.h"
#include "ui/features/results/moved_keys_table.h"
#include "ui/features/results/ranges_table.h"
#include "ui/features/results/rule_card.h"
#include "ui/widgets/plain_widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

#include <utility>

namespace ringlab {
namespace {

/// The list takes the room that the controls leave. Its height is kept while a slider is in use.
class ControlPanel : public QScrollArea {
public:
    ControlPanel(Workspace& workspace, QWidget* databases) : workspace_(workspace), databases_(databases) {
        // Queued, so that the controls of a new rule are there by then.
        connect(
            &workspace.player(), &Player::sceneChanged, this,
            [this] {
                const Cluster& cluster = workspace_.scene()->cluster();
                const std::tuple shape(std::max<std::size_t>(cluster.memberCount(), 6), &cluster.rule(),
                                       cluster.settings().mode);
                if (std::exchange(fittedTo_, shape) != shape) {
                    fitList();
                }
            },
            Qt::QueuedConnection);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        fitList();
        QScrollArea::resizeEvent(event);
    }

    // Only now do the controls know their final sizes.
    void showEvent(QShowEvent* event) override {
        QScrollArea::showEvent(event);
        QMetaObject::invokeMethod(this, [this] { fitList(); }, Qt::QueuedConnection);
    }

private:
    void fitList() {
        constexpr int rowHeight = 30;
        if (widget() == nullptr) {
            return;
        }
        widget()->layout()->activate();
        const int spare =
            height() - (widget()->layout()->minimumSize().height() - databases_->minimumHeight());
        const auto rows =
            static_cast<int>(std::max<std::size_t>(workspace_.scene()->cluster().memberCount(), 6));
        databases_->setFixedHeight(std::clamp(spare / rowHeight, 3, rows) * rowHeight + 4);
    }

    Workspace& workspace_;
    QWidget* databases_;
    std::tuple<std::size_t, const Rule*, TrafficMode> fittedTo_;
};

/// Calls arrange() now, and whenever a lesson or a presentation may have begun or ended.
void whileShown(Workspace& workspace, QWidget* widget, const std::function<void()>& arrange) {
    QObject::connect(&workspace.player(), &Player::sceneChanged, widget, arrange);
    QObject::connect(&workspace.player(), &Player::presentationChanged, widget, arrange);
    arrange();
}

void addSystemTabs(QTabWidget& tabs, Workspace& workspace) {
    const int ranges = tabs.addTab(named(new RangesTable(workspace), "ranges"), Text::tr("Ranges"));
    const int card = tabs.addTab(named(new RuleCard(workspace), "systemCard"), Text::tr("Rules"));
    // A newly picked system introduces itself, until there is a step to watch.
    auto follow = [=, &tabs, &workspace, shown = &defaultRule()](Motion motion) mutable {
        const Rule* rule = &workspace.scene()->cluster().rule();
        const bool isNew = std::exchange(shown, rule) != rule;
        const int current = tabs.currentIndex();
        tabs.setTabVisible(ranges, hasRanges(workspace.scene()->after()));
        tabs.setTabVisible(card, rule->isRealSystem());
        if (isNew && rule->isRealSystem() && !workspace.document().hasScript() &&
            !workspace.presenter().isPresenting && !workspace.scene()->cluster().traits().hasTraffic) {
            tabs.setCurrentIndex(card);
        } else if ((motion == Motion::Animated && current == card) || !tabs.isTabVisible(current)) {
            tabs.setCurrentIndex(0);
        }
    };
    follow(Motion::Still);
    QObject::connect(&workspace.player(), &Player::sceneChanged, &tabs, follow);
}

} // namespace

QWidget* makeControlPanel(Workspace& workspace, QWidget* databases, QWidget* settings, QWidget* find) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 10, 14, 4);
    column->setSpacing(6);
    QLabel* heading = styledLabel("heading");
    const auto showHeading = [heading, &workspace] {
        heading->setText(workspace.isComparing()
                             ? Text::tr("[Databases] in pane %1").arg(workspace.activePane() + 1)
                             : Text::tr(workspace.scene()->cluster().rule().profile().node.heading));
    };
    QObject::connect(&workspace.player(), &Player::sceneChanged, heading, showHeading);
    QObject::connect(&workspace.attention(), &Attention::activePaneChanged, heading, showHeading);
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

    // Queued, so that the lookup has its new height by then.
    QObject::connect(
        &workspace.attention(), &Attention::viewChanged, panel,
        [panel, find] {
            if (find->hasFocus()) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                panel->ensureVisible(0, std::min(find->geometry().bottom(), find->y() + panel->height() - 10),
                                     0, 0);
            }
        },
        Qt::QueuedConnection);
    return panel;
}

QTabWidget* makeResultTabs(Workspace& workspace, Commands& commands) {
    auto* tabs = named(new QTabWidget, "results");
    tabs->setAttribute(Qt::WA_StyledBackground);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideRight);
    tabs->addTab(new LoadPage(workspace, commands), Text::tr("Load"));
    tabs->addTab(named(new MovedKeysTable(workspace), "movedKeys"), Text::tr("Moved keys"));
    addSystemTabs(*tabs, workspace);
    return tabs;
}

QWidget* makeResultsPanel(Workspace& workspace, Commands& commands, QWidget* note, QWidget* parent) {
    QTabWidget* tabs = makeResultTabs(workspace, commands);
    auto* panel = new QWidget(parent);
    panel->setMinimumWidth(300);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(note, 11);
    column->addWidget(tabs, 9);

    whileShown(workspace, panel, [=, &workspace] {
        panel->setMaximumWidth(workspace.presenter().isPresenting ? QWIDGETSIZE_MAX : 520);
        const bool hasChart = workspace.evaluator().scenes().front()->layers.shows(Layer::Chart);
        tabs->setVisible(hasChart);
        panel->setVisible(hasChart || workspace.document().hasScript());
        tabs->tabBar()->setVisible(!workspace.presenter().isPresenting);
        tabs->setStyleSheet(workspace.presenter().isPresenting
                                ? QStringLiteral("#results, #results::pane { border: none; }")
                                : QString());
        if (workspace.presenter().isPresenting) {
            tabs->setCurrentIndex(0);
        }
    });
    return panel;
}

} // namespace ringlab
