#include "ui/platform/desktop.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace ringlab {
namespace {

void askForFile(QFileDialog* dialog, const TakeText& take) {
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, take] { take(dialog->selectedFiles().value(0)); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

} // namespace

void Desktop::askWhichToOpen(QWidget* parent, const QString& title, const QString& folder,
                             const QString& kinds, const TakeText& take) {
    auto* dialog = new QFileDialog(parent, title, folder, kinds);
    dialog->setFileMode(QFileDialog::ExistingFile);
    askForFile(dialog, take);
}

void Desktop::askWhichFolder(QWidget* parent, const QString& title, const QString& folder,
                             const TakeText& take) {
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::Directory);
    askForFile(dialog, take);
}

void Desktop::askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                             const QString& kind, const QString& ending, const TakeText& take) {
    const QString dotted = u'.' + ending;
    auto* dialog =
        new QFileDialog(parent, title, suggestion + dotted, QStringLiteral("%1 (*%2)").arg(kind, dotted));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    askForFile(dialog, take);
}

void Desktop::readClipboard(QWidget* /*parent*/, const TakeText& take) {
    take(QGuiApplication::clipboard()->text());
}

QByteArray Desktop::webPage() const {
    for (const char* folder : {"/", "/../share/ringlab/"}) {
        QFile page(QCoreApplication::applicationDirPath() + QLatin1String(folder) +
                   QStringLiteral("ringlab.html"));
        if (page.open(QIODevice::ReadOnly)) {
            return page.readAll();
        }
    }
    throw Refusal(Text::tr(
        "This build of Ringlab has no web page yet. Run “./run web” in its source folder, and try again."));
}

void Desktop::setFullScreen(QWidget& window, bool isFull) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isFull));
}

} // namespace ringlab
