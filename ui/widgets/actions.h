#pragma once

#include <QAction>

namespace ringlab {

struct Theme;

/// Every command of the window, with its text, keys and icon. Menus, bars and right-clicks share them.
struct Actions {
    /// The widget owns the actions, and their keys work anywhere in its window.
    explicit Actions(QWidget* window);

    void tint(const Theme& theme) const;

    QAction* newScenario;
    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* importText;
    QAction* exportFigure;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* copy;
    QAction* copyLink;
    QAction* paste;
    QAction* selectAll;
    QAction* find;
    QAction* ownKeys;
    QAction* reshuffle;

    QAction* add;
    QAction* addSeveral;
    QAction* suggestTokens;
    QAction* databaseTable;
    QAction* risks;
    QAction* addReplica;
    QAction* fail;
    QAction* recover;
    QAction* repair;
    QAction* remove;
    QAction* rename;
    QAction* reweight;
    QAction* positions;
    QAction* rack;
    QAction* dealRacks;
    QAction* rackAware;
    QAction* failRack;

    QAction* compare;
    QAction* traffic;
    QAction* experiments;

    QAction* play;
    QAction* replay;
    QAction* previous;
    QAction* next;
    QAction* first;
    QAction* last;
    QAction* goToStep;
    QAction* deleteStep;
    QAction* startHere;
    QAction* leaveDetour;
    QAction* keepDetour;

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* wholeRing;
    QAction* layers;
    QAction* darkTheme;
    QAction* printTheme;
    QAction* reducedMotion;

    QAction* present;
    QAction* stopPresenting;
    QAction* hideAnswers;
    QAction* note;
    QAction* insertPause;
    QAction* exercises;
    QAction* worksheets;
    QAction* makeHomework;
    QAction* markHomework;
    QAction* checkProgram;
    QAction* glossary;
    QAction* blankRing;
    QAction* problem;
    QAction* erase;
    QAction* splitRange;
    QAction* moveRange;
    QAction* scan;
    QAction* insertStep;
    QAction* editStep;
    QAction* duplicateStep;
    QAction* stepEarlier;
    QAction* stepLater;
    QAction* insertDetour;
    QAction* spotlight;
    QAction* callout;
    QAction* pen;
    QAction* pointer;
    QAction* secondScreen;
    QAction* shortcuts;
    QAction* guide;
    QAction* about;
};

/// With a reason, the action is disabled and its tooltip gives that. With none, it is enabled again.
void setReasonAgainst(QAction* action, const QString& reason);
QString reasonAgainst(const QAction* action);

} // namespace ringlab
