#include "ui/window/help.h"

#include "core/base/text.h"
#include "ui/panels/plain_widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

namespace ringlab {

void showGuide(QWidget* parent) {
    const std::initializer_list<std::pair<QString, QString>> rows{
        {Text::tr("A"), Text::tr("Add a database. Double-click the ring to put one just there.")},
        {Text::tr("Click, Up, Down"), Text::tr("Select a database; with Shift, several.")},
        {Text::tr("F, R, Delete"), Text::tr("Fail, recover or remove the selection.")},
        {Text::tr("P"), Text::tr("Repair: copy data to where it now belongs.")},
        {Text::tr("Left, Right, Space"), Text::tr("Move through the steps; play and pause.")},
        {Text::tr("Edit an earlier step"),
         Text::tr("Start a detour. The later steps wait until you go back.")},
        {Text::tr("Drag a virtual node"), Text::tr("Move it, and watch the keys follow.")},
        {Text::tr("Sliders"), Text::tr("Replay the same steps under other settings.")},
        {Text::tr("Point at anything"), Text::tr("Read what it means. Click a key to trace its lookup.")},
        {Text::tr("C, X"), Text::tr("Compare strategies side by side; run experiments.")},
        {Text::tr("Wheel"), Text::tr("Zoom in on the ring; drag to turn it; 0 shows all of it.")}};
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Quick guide"));
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(20, 18, 20, 14);
    form->setHorizontalSpacing(22);
    form->setVerticalSpacing(11);
    for (const auto& [gesture, meaning] : rows) {
        form->addRow(styledLabel("heading", gesture), plainLabel(meaning));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog.exec();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Text::tr("About Ringlab"),
        Text::tr("Ringlab %1 teaches consistent hashing.\n\nIt is free software under the GNU General "
                 "Public License, version 3, and is built with Qt %2.")
            .arg(QCoreApplication::applicationVersion(), QLatin1String(qVersion())));
}

} // namespace ringlab
