#include "ui/features/help/help.h"

#include "core/base/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/words/traffic_words.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ringlab {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

/// Terms beside their meanings, in a list that scrolls and that a screen reader can walk.
void showRows(QWidget* parent, const QString& title, const Rows& rows) {
    QString table;
    for (const auto& [term, meaning] : rows) {
        table += QStringLiteral("<tr><td style='white-space:nowrap'><b>%1</b></td><td>%2</td></tr>")
                     .arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);

    auto* text = new QTextBrowser;
    text->setFrameShape(QFrame::NoFrame);
    text->setAccessibleName(title);
    text->setHtml(QStringLiteral("<table cellpadding='5' style='font-size:15px'>%1</table>").arg(table));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    constexpr int width = 780;
    text->document()->setTextWidth(width - 50);
    dialog->resize(width, std::min(600, qRound(text->document()->size().height()) + 90));
    showDialog(dialog);
}

} // namespace

void showGuide(QWidget* parent) {
    const Rows rows{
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
        {Text::tr("Lessons, F5"), Text::tr("Follow a ready-made lesson; present it in full screen.")},
        {Text::tr("Wheel"), Text::tr("Zoom in on the ring; drag to turn it; 0 shows all of it.")}};
    showRows(parent, Text::tr("Quick guide"), rows);
}

void showGlossary(QWidget* parent) {
    showRows(
        parent, Text::tr("Glossary"),
        {{Text::tr("Key"), Text::tr("The name under which one piece of data is stored.")},
         {Text::tr("Shard"), Text::tr("To split keys between several databases; also, one of the parts.")},
         {Text::tr("Hash"),
          Text::tr("A function that turns a name into a number that looks random, the same one every time.")},
         {Text::tr("Position"), Text::tr("A hash, scaled to the size of the ring.")},
         {Text::tr("Ring"), Text::tr("All the positions, with the last joined to the first.")},
         {Text::tr("Virtual node"), Text::tr("One of a database’s places on the ring. Also called a token.")},
         {Text::tr("Owner"), Text::tr("The database that a key’s requests go to.")},
         {Text::tr("Partition"), Text::tr("A fixed group of keys that always moves as a whole.")},
         {Text::tr("Rebalance"), Text::tr("Moving keys after databases join or leave.")},
         {Text::tr("Weight"), Text::tr("How big a database is beside the others.")},
         {Text::tr("Fair share"),
          Text::tr("The keys that a database would have if all were loaded in proportion to their weights.")},
         {Text::tr("Copy", "a replica of a key"),
          Text::tr("A key’s data on one database. With several copies, a failure costs none of it.")},
         {Text::tr("Unavailable"),
          Text::tr("Every copy is on a failed database. The key comes back when one recovers.")},
         {Text::tr("Misrouted"), Text::tr("A live database has the key, but requests go to another.")},
         {Text::tr("Quorum"),
          Text::tr("How many of a key’s N copies must answer: R for a read, W for a write.")},
         {Text::tr("Hint"), Text::tr("A write that one database keeps for another that is down.")},
         {Text::tr("Lost"), Text::tr("No copy is left anywhere.")}});
}

void showAssumptions(QWidget* parent, TrafficMode mode) {
    showRows(parent, Text::tr("Assumptions"), trafficAssumptions(mode));
}

void showShortcuts(QWidget* owner) {
    Rows rows{{Text::tr("Up, Down"), Text::tr("Select a database; with Shift, several.")},
              {QStringLiteral("[, ]"), Text::tr("Turn a zoomed ring")},
              {Text::tr("Tab"), Text::tr("Go to the next control")}};
    for (const QAction* action : owner->actions()) {
        QList<QKeySequence> keys = action->shortcuts();
        // Qt also binds keys that only old workstations have.
        keys.removeIf([](const QKeySequence& key) { return key[0].key() > Qt::Key_F12; });
        if (!keys.isEmpty()) {
            rows.emplace_back(QKeySequence::listToString(keys.mid(0, 2), QKeySequence::NativeText),
                              action->iconText());
        }
    }
    // Ringlab's own keys go before those that every program has.
    std::stable_partition(rows.begin(), rows.end(),
                          [](const auto& row) { return row.first.indexOf(u'+') < 2; });
    showRows(owner, Text::tr("Keyboard shortcuts"), rows);
}

void showAbout(QWidget* parent) {
    QMessageBox* box = messageBox(
        parent, QMessageBox::NoIcon,
        Text::tr("Ringlab %1 teaches consistent hashing.\n\nIt is free software under the GNU General "
                 "Public License, version 3, and is built with Qt %2.")
            .arg(QCoreApplication::applicationVersion(), QLatin1String(qVersion())));
    box->setWindowTitle(Text::tr("About Ringlab"));
    box->setIconPixmap(parent->window()->windowIcon().pixmap(64));
    showDialog(box);
}

} // namespace ringlab
