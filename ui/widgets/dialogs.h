#pragma once

#include "ui/platform/platform.h"

#include <QMessageBox>
#include <QStringList>

#include <functional>

class QMenu;

namespace ringlab {

// No dialog or menu runs an event loop of its own, which a browser cannot do. Each of these returns at once,
// and calls back when the user has answered. If the user backs out, nothing is called.

using Next = std::function<void()>;

/// Both delete what they show when it closes.
void showDialog(QDialog* dialog);
void showMenu(QMenu* menu, QPoint screenPoint);

/// A box with no buttons yet, whose text is never taken for HTML.
QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text);
/// Says what follows a button of the box, once the box has closed.
void onChoice(QMessageBox* box, const QAbstractButton* button, const Next& next);

void showFailure(QWidget* parent, const QString& summary, const QString& cause);
void confirm(QWidget* parent, const QString& question, const QString& yes, const Next& next);
/// Asks before an export replaces any of these files, which the user did not name.
void confirmReplacing(QWidget* parent, const QStringList& files, const Next& next);

/// Asks for one line until take() accepts it. A refusal is shown in the dialog, which keeps what was typed.
void askForLine(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
                const TakeText& take);

} // namespace ringlab
