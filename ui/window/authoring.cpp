#include "core/words/names.h"
#include "ui/features/classroom/figure_questions.h"
#include "ui/features/stage/picture_view.h"
#include "ui/features/timeline/step_dialog.h"
#include "ui/platform/platform.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/window/panels.h"
#include "ui/window/preferences.h"
#include "ui/window/window_content.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

#include <ranges>

namespace ringlab {

// The window's actions for making a figure, writing a lesson and giving it.

void WindowContent::connectAuthoringActions() {
    on(actions_.blankRing, [this] { files_.askForBlankRing(); });
    on(actions_.problem, [this] { files_.askForProblem(); });
    for (const auto& [action, ask] : {std::pair(actions_.rename, &Questions::askForName),
                                      {actions_.positions, &Questions::askForTokens}}) {
        on(action, [this, ask] {
            const std::optional<Mark> thing = commands_.pickedThing();
            if (thing && commands_.canPlaceByHand(*thing)) {
                askForPlace(this, workspace_, commands_, *thing);
            } else {
                (questions_.*ask)();
            }
        });
    }
    const auto onThing = [this](QAction* action, const std::function<void(const Mark&)>& perform) {
        on(action, [this, perform] {
            if (const std::optional<Mark> thing = commands_.pickedThing()) {
                perform(*thing);
            }
        });
    };
    onThing(actions_.erase,
            [this](const Mark& thing) { commands_.attempt([&] { commands_.erase(thing); }); });
    onThing(actions_.spotlight, [this](const Mark& thing) { commands_.toggleMark(thing); });
    onThing(actions_.callout, [this](const Mark& thing) { askForCallout(this, commands_, thing); });

    on(actions_.insertStep, [this] { askToInsertStep(this, workspace_, commands_); });
    on(actions_.editStep, [this] { askToEditStep(this, workspace_, commands_); });
    on(actions_.duplicateStep, [this] { commands_.duplicateStep(); });
    on(actions_.stepEarlier, [this] { commands_.moveStep(workspace_.document().step() - 1); });
    on(actions_.stepLater, [this] { commands_.moveStep(workspace_.document().step() + 1); });
    on(actions_.insertDetour, [this] { commands_.insertDetour(); });

    on(actions_.scan, [this] { askForScan(this, workspace_, commands_); });
    on(actions_.splitRange,
       [this] { askToAddStep(this, workspace_, RangeStep{workspace_.attention().foundKey().value_or("")}); });
    on(actions_.moveRange, [this] {
        const Cluster& cluster = workspace_.document().cluster();
        const NodeId to =
            firstOf(workspace_.attention().selection().empty() ? cluster.liveNodes()
                                                               : workspace_.attention().selection());
        askToAddStep(this, workspace_,
                     RangeStep{workspace_.attention().foundKey().value_or(""),
                               to == noNode ? "" : cluster.node(to).name});
    });
}

void WindowContent::connectPresentingActions() {
    for (const auto& [action, other, tool] : {std::tuple(actions_.pen, actions_.pointer, InkTool::Pen),
                                              {actions_.pointer, actions_.pen, InkTool::Pointer}}) {
        on(action, [this, action, other, tool] {
            other->setChecked(false);
            panels_->useInk(action->isChecked() ? tool : InkTool::None);
        });
    }
    const auto followPresentation = [this] {
        const bool isPresenting = workspace_.presenter().isPresenting;
        for (QAction* action : {actions_.pen, actions_.pointer}) {
            action->setEnabled(isPresenting);
            action->setChecked(action->isChecked() && isPresenting);
        }
        if (!isPresenting) {
            panels_->useInk(InkTool::None);
        }
    };
    connect(&workspace_.player(), &Player::presentationChanged, this, followPresentation);
    followPresentation();

    on(actions_.secondScreen,
       [this] { preferences::setUsesSecondScreen(actions_.secondScreen->isChecked()); });
    const auto followScreens = [this] {
        actions_.secondScreen->setVisible(QGuiApplication::screens().size() > 1);
        rearrangeSoon();
    };
    connect(qGuiApp, &QGuiApplication::screenAdded, this, followScreens, Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, followScreens, Qt::QueuedConnection);
    actions_.secondScreen->setVisible(QGuiApplication::screens().size() > 1);
}

void WindowContent::offerMarksAndRanges(QMenu& menu, const Pointed& pointed) {
    const Cluster& cluster = workspace_.document().cluster();
    menu.addSeparator();
    if (const std::optional<std::string> place = pointed.place) {
        on(menu.addAction(withoutMnemonics(Text::tr("Split at %1").arg(shortened(*place)))),
           [this, place] { commands_.addStep(RangeStep{*place}); });
        QMenu* targets = menu.addMenu(Text::tr("Move this range to"));
        constexpr std::size_t mostListed = 30;
        for (const NodeId node : cluster.liveNodes() | std::views::take(mostListed)) {
            on(targets->addAction(withoutMnemonics(nodeName(cluster, node))),
               [this, step = RangeStep{*place, cluster.node(node).name}] { commands_.addStep(step); });
        }
    }
    if (const std::optional<Mark> thing = pointed.thing) {
        const QString name =
            thing->kind == Mark::Kind::Arc ? Text::tr("this arc") : withoutMnemonics(shortened(thing->name));
        on(named(menu.addAction((commands_.markOn(*thing) ? Text::tr("Remove the mark from %1")
                                                          : Text::tr("Spotlight %1"))
                                    .arg(name)),
                 "markThing"),
           [this, thing] { commands_.toggleMark(*thing); });
        on(named(menu.addAction(Text::tr("Callout for %1…").arg(name)), "callThingOut"),
           [this, thing] { askForCallout(this, commands_, *thing); });
        if (commands_.canPlaceByHand(*thing)) {
            auto* place = new QAction(Text::tr("Name and position…"), &menu);
            on(place, [this, thing] { askForPlace(this, workspace_, commands_, *thing); });
            menu.insertAction(menu.actions().value(pointed.isDatabase ? 1 : 0), place);
            menu.removeAction(actions_.rename);
        }
    }
}

} // namespace ringlab
