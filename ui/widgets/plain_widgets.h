#pragma once

#include <QSize>
#include <QStringList>

#include <functional>

class QAction;
class QSpinBox;
class QTableView;
class QToolButton;
class QHelpEvent;
class QLabel;
class QMenu;
class QPushButton;
class QWidget;

/// Qt guesses at HTML and shortcuts in whatever text it is given. These keep users' text as typed.
namespace ringlab {

/// Names a widget or action for the style sheet and for tests.
template <typename Object>
Object* named(Object* object, const char* name) {
    object->setObjectName(QLatin1String(name));
    return object;
}

QLabel* plainLabel(const QString& text = {});
/// A label in one of the style sheet's roles: "title", "lead", "heading", "muted", "problem", "question" or
/// "reason".
QLabel* styledLabel(const char* role, const QString& text = {});

/// A button that leaves the keyboard focus where it is when clicked.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style);
QPushButton* quietButton(const char* name, const QString& text, const QString& tip = {});

/// It reports a typed number once it is complete.
QSpinBox* numberBox(const char* name, int least, int most, int value);

/// Rows to read, with no grid and no editing.
void styleAsList(QTableView& table, int rowHeight);
/// Makes each column as wide as its heading and its cells.
void fitColumns(QTableView& table);

/// A button with a menu that is filled afresh each time that it opens.
QPushButton* menuButton(const char* name, const std::function<void(QMenu&)>& fill);
void fillOnOpening(QMenu& menu, const std::function<void(QMenu&)>& fill);

/// For a menu or a button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);
/// A tooltip of these lines, the first in bold.
QString tooltipOf(const QStringList& lines);
/// Shows such a tooltip until the pointer moves on, or none if there are no lines.
void showExplanation(QWidget* widget, const QHelpEvent& help, const QStringList& lines);

/// The largest that a window can be, with its title bar and frame.
QSize roomOnScreen(const QWidget& window);
void resizeWithinScreen(QWidget& window, QSize wanted);

} // namespace ringlab
