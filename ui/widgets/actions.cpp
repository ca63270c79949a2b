#include "ui/widgets/actions.h"

#include "core/base/text.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/plain_widgets.h"

#include <QWidget>

namespace ringlab {
namespace {

using Keys = QList<QKeySequence>;

Keys standard(QKeySequence::StandardKey key, const Keys& more = {}) {
    Keys keys = QKeySequence::keyBindings(key);
    // The same sequence twice would be ambiguous, and so do nothing.
    std::ranges::copy_if(more, std::back_inserter(keys),
                         [&](const QKeySequence& one) { return !keys.contains(one); });
    return keys;
}

QAction* make(QWidget* window, const char* name, const QString& text, const Keys& keys = {},
              const QString& purpose = {}) {
    auto* action = named(new QAction(text, window), name);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    QStringList tip{keys.isEmpty()
                        ? action->iconText()
                        : QStringLiteral("%1 (%2)").arg(action->iconText(),
                                                        keys.front().toString(QKeySequence::NativeText))};
    action->setProperty("tip", purpose.isEmpty() ? tip : tip << purpose);
    setReasonAgainst(action, {});
    window->addAction(action);
    return action;
}

} // namespace

Actions::Actions(QWidget* window)
    : newScenario(make(window, "new", Text::tr("&Usual scenario"), standard(QKeySequence::New))),
      open(make(window, "open", Text::tr("&Open…"), standard(QKeySequence::Open))),
      save(make(window, "save", Text::tr("&Save"), standard(QKeySequence::Save))),
      saveAs(make(window, "saveAs", Text::tr("Save &as…"),
                  standard(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}))),
      importText(make(window, "import", Text::tr("&Import…"), {Qt::CTRL | Qt::Key_I})),
      exportFigure(make(window, "export", Text::tr("&Export…"), {Qt::CTRL | Qt::Key_E},
                        Text::tr("A picture for slides, or a table of the keys."))),
      quit(make(window, "quit", Text::tr("&Quit"), standard(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}))),
      undo(make(window, "undo", Text::tr("Undo"), standard(QKeySequence::Undo))),
      redo(make(window, "redo", Text::tr("Redo"),
                standard(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}))),
      copy(make(window, "copy", Text::tr("&Copy picture"), standard(QKeySequence::Copy))),
      copyLink(make(window, "copyLink", Text::tr("Copy &link"))),
      paste(make(window, "paste", Text::tr("&Paste keys, a cluster or a problem…"),
                 standard(QKeySequence::Paste))),
      selectAll(
          make(window, "selectAll", Text::tr("Select &all [databases]"), standard(QKeySequence::SelectAll))),
      find(make(window, "find", Text::tr("&Find a key"), standard(QKeySequence::Find))),
      ownKeys(make(window, "typeKeys", Text::tr("Your &keys…"), {Qt::Key_K})),
      reshuffle(make(window, "shuffle", Text::tr("Re&shuffle"), {Qt::Key_S})),
      add(make(window, "add", Text::tr("&Add [database]"), {Qt::Key_A},
               Text::tr("Or double-click the ring to put one there."))),
      addSeveral(make(window, "addSeveral", Text::tr("Add &several, or with a name…"),
                      {Qt::CTRL | Qt::SHIFT | Qt::Key_A})),
      suggestTokens(make(window, "suggestTokens", Text::tr("Add where it e&vens the load…"))),
      databaseTable(make(window, "showTable", Text::tr("Ta&ble of [databases]…"), {Qt::Key_B})),
      risks(make(window, "showRisks", Text::tr("Which must not fail to&gether…"))),
      addReplica(make(window, "addReplica", Text::tr("Add a rep&lica node"), {Qt::SHIFT | Qt::Key_A})),
      fail(make(
          window, "fail", Text::tr("&Fail"), {Qt::Key_F},
          Text::tr("The [database] goes down with its data. Requests pass it by, and nothing is copied."))),
      recover(make(window, "recover", Text::tr("&Recover"), {Qt::Key_R},
                   Text::tr("A failed [database] comes back, with the data that it had."))),
      repair(make(
          window, "repair", Text::tr("Re&pair copies"), {Qt::Key_P},
          Text::tr(
              "The live [databases] copy data to each other, until every key has all its copies again."))),
      remove(make(window, "remove", Text::tr("Re&move"), {Qt::Key_Delete, Qt::Key_Backspace},
                  Text::tr("The [database] leaves for good. If it is live, it hands its data over first."))),
      rename(make(window, "rename", Text::tr("Re&name…"), {Qt::Key_F2})),
      reweight(make(window, "weight", Text::tr("&Weight…"), {Qt::Key_W},
                    Text::tr("A bigger machine gets more virtual nodes."))),
      positions(make(window, "positions", Text::tr("P&ositions…"), {Qt::Key_T})),
      rack(make(window, "rack", Text::tr("Put in a rac&k…"))),
      dealRacks(make(window, "dealRacks", Text::tr("&Deal all into racks…"))),
      rackAware(make(window, "rackAware", Text::tr("&Copies on different racks"))),
      failRack(make(window, "failRack", Text::tr("Fail &its whole rack"), {Qt::SHIFT | Qt::Key_F})),
      compare(make(window, "toggleCompare", Text::tr("&Compare, on or off"), {Qt::Key_C})),
      traffic(make(window, "nextTraffic", Text::tr("&Traffic: the next mode"), {Qt::Key_M})),
      experiments(make(window, "showExperiments", Text::tr("&Experiments…"), {Qt::Key_X},
                       Text::tr("Many random rings, measured against theory."))),
      play(make(window, "play", Text::tr("&Play or pause"), {Qt::Key_Space})),
      replay(make(window, "replay", Text::tr("&Replay this step"), {Qt::SHIFT | Qt::Key_Space})),
      previous(make(window, "previous", Text::tr("Pre&vious step"), {Qt::Key_Left, Qt::Key_PageUp})),
      next(make(window, "next", Text::tr("&Next step"), {Qt::Key_Right, Qt::Key_PageDown})),
      first(make(window, "first", Text::tr("&Start"), {Qt::Key_Home})),
      last(make(window, "last", Text::tr("&Last step"), {Qt::Key_End})),
      goToStep(make(window, "goToStep", Text::tr("&Go to step…"), {Qt::Key_G})),
      deleteStep(make(window, "deleteStep", Text::tr("&Delete this step"))),
      startHere(make(window, "startHere", Text::tr("&Make this the start"))),
      leaveDetour(make(window, "leaveDetour", Text::tr("Go &back"), {Qt::CTRL | Qt::Key_B},
                       Text::tr("Drops the detour and brings back the scenario as it was."))),
      keepDetour(make(window, "keepDetour", Text::tr("&Keep the detour"), {},
                      Text::tr("Drops the steps that were set aside."))),
      zoomIn(make(window, "zoomIn", Text::tr("Zoom &in"),
                  standard(QKeySequence::ZoomIn, {Qt::Key_Plus, Qt::Key_Equal}))),
      zoomOut(
          make(window, "zoomOut", Text::tr("Zoom &out"), standard(QKeySequence::ZoomOut, {Qt::Key_Minus}))),
      wholeRing(make(window, "wholeRing", Text::tr("&Whole ring"), {Qt::Key_0, Qt::CTRL | Qt::Key_0})),
      layers(make(window, "showLayers", Text::tr("Style and layers"), {Qt::Key_V})),
      darkTheme(make(window, "theme", Text::tr("&Dark theme"), {Qt::Key_D})),
      printTheme(make(window, "printTheme", Text::tr("&Print theme, without colour"))),
      reducedMotion(make(window, "reducedMotion", Text::tr("&Reduced motion"))),
      present(make(window, "present", Text::tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
                   Text::tr("Full screen, with large type. Editing still works."))),
      stopPresenting(make(window, "stopPresenting", Text::tr("Stop presenting"), {Qt::Key_Escape})),
      hideAnswers(make(window, "hideAnswers", Text::tr("&Hide the answer"), {Qt::Key_H})),
      note(make(window, "writeNote", Text::tr("&Note, question or headline…"), {Qt::Key_N})),
      insertPause(make(window, "insertPause", Text::tr("&Insert a pause"), {Qt::SHIFT | Qt::Key_N})),
      exercises(make(window, "exercises", Text::tr("&Exercises…"), {Qt::Key_E})),
      worksheets(make(window, "worksheets", Text::tr("&Worksheets and Moodle quizzes…"))),
      makeHomework(make(window, "makeHomework", Text::tr("&Make homework…"))),
      markHomework(make(window, "markHomework", Text::tr("Mar&k homework…"))),
      checkProgram(make(window, "checkProgram", Text::tr("Check &a program…"))),
      glossary(make(window, "showGlossary", Text::tr("G&lossary"), {Qt::Key_L})),
      blankRing(make(window, "blankRing", Text::tr("&Blank ring…"))),
      problem(make(window, "problem", Text::tr("Ring from a &problem’s text…"))),
      erase(make(window, "erase", Text::tr("&Delete from every step"))),
      splitRange(make(window, "splitRange", Text::tr("Spli&t a range…"))),
      moveRange(make(window, "moveRange", Text::tr("Move a ran&ge…"))),
      scan(make(window, "scan", Text::tr("Range &query…"), {Qt::Key_Q})),
      insertStep(make(window, "insertStep", Text::tr("&Insert a step…"), {Qt::Key_Insert})),
      editStep(make(window, "editStep", Text::tr("&Edit this step…"))),
      duplicateStep(make(window, "duplicateStep", Text::tr("D&uplicate this step"), {Qt::CTRL | Qt::Key_D})),
      stepEarlier(
          make(window, "stepEarlier", Text::tr("Move this step e&arlier"), {Qt::CTRL | Qt::Key_Left})),
      stepLater(make(window, "stepLater", Text::tr("Move this step la&ter"), {Qt::CTRL | Qt::Key_Right})),
      insertDetour(make(window, "insertDetour", Text::tr("Insert the det&our"), {},
                        Text::tr("Keeps the detour, and puts the steps that were set aside after it."))),
      spotlight(make(window, "spotlight", Text::tr("&Spotlight, on or off"), {Qt::Key_U})),
      callout(make(window, "callout", Text::tr("&Callout…"), {Qt::SHIFT | Qt::Key_U})),
      pen(make(window, "pen", Text::tr("Pen"), {Qt::Key_I})),
      pointer(make(window, "pointer", Text::tr("Pointer"), {Qt::Key_O})),
      secondScreen(make(window, "secondScreen", Text::tr("Present on the secon&d screen"))),
      shortcuts(make(window, "shortcuts", Text::tr("&Keyboard shortcuts"), {Qt::Key_Question})),
      guide(make(window, "guide", Text::tr("Quick &guide"), {Qt::Key_F1})),
      about(make(window, "about", Text::tr("&About Ringlab"))) {
    for (QAction* action :
         {darkTheme, printTheme, reducedMotion, rackAware, hideAnswers, pen, pointer, secondScreen}) {
        action->setCheckable(true);
    }
    undo->setIconText(undo->text());
    redo->setIconText(redo->text());
}

void Actions::tint(const Theme& theme) const {
    for (QAction* action : {exportFigure, undo, redo, fail, recover, repair, remove, rename, reweight, replay,
                            previous, next, experiments, present}) {
        action->setIcon(lineIcon(action->objectName(), theme.text));
    }
    add->setIcon(lineIcon(add->objectName(), theme.background));
}

void setReasonAgainst(QAction* action, const QString& reason) {
    QStringList tip = action->property("tip").toStringList();
    action->setEnabled(reason.isEmpty());
    action->setProperty("reason", reason);
    action->setToolTip(tooltipOf(reason.isEmpty() ? tip : tip << reason));
}

QString reasonAgainst(const QAction* action) {
    return action->property("reason").toString();
}

} // namespace ringlab
