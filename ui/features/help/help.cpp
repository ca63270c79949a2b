#include "ui/features/help/help.h"

#include "core/base/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/traffic_words.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QResource>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ringlab {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

void showText(QWidget* parent, const QString& title, QTextBrowser* text) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    text->setFrameShape(QFrame::NoFrame);
    text->setAccessibleName(title);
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

/// Terms beside their meanings, in a list that scrolls and that a screen reader can walk.
void showRows(QWidget* parent, const QString& title, const Rows& rows) {
    const QString row =
        roomOnScreen(*parent).width() < 500
            ? QStringLiteral("<tr><td><b>%1</b><br>%2</td></tr>")
            : QStringLiteral("<tr><td style='white-space:nowrap'><b>%1</b></td><td>%2</td></tr>");
    QString table;
    for (const auto& [term, meaning] : rows) {
        table += row.arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    auto* text = new QTextBrowser;
    text->setHtml(QStringLiteral("<table cellpadding='5' style='font-size:15px'>%1</table>").arg(table));
    showText(parent, title, text);
}

void showLicences(QWidget* parent) {
    auto* text = new QTextBrowser;
    text->setPlainText(QString::fromUtf8(QResource(QStringLiteral(":/licences.txt")).uncompressedData()));
    showText(parent, Text::tr("Licences"), text);
}

} // namespace

void showGuide(QWidget* parent) {
    const Rows rows{
        {Text::tr("A"), Text::tr("Add a database. Double-click the ring to put one just there.")},
        {Text::tr("Ctrl+Shift+A"),
         Text::tr("Add several databases, with the names, weight and rack that you choose.")},
        {Text::tr("Click, Up, Down"), Text::tr("Select a database; with Shift, several.")},
        {Text::tr("F, R, Delete"), Text::tr("Fail, recover or remove the selection.")},
        {Text::tr("P"), Text::tr("Repair: copy data to where it now belongs.")},
        {Text::tr("Left, Right, Space"), Text::tr("Move through the steps; play and pause.")},
        {Text::tr("Edit an earlier step"),
         Text::tr("Start a detour. The later steps wait until you go back.")},
        {Text::tr("Drag a virtual node"), Text::tr("Move it, and watch the keys follow.")},
        {Text::tr("Sliders"), Text::tr("Replay the same steps under other settings.")},
        {Text::tr("Point at anything"), Text::tr("Read what it means. Click a key to trace its lookup.")},
        {Text::tr("V"), Text::tr("Choose what the picture shows, or make it a plain figure.")},
        {Text::tr("C, X"), Text::tr("Compare strategies side by side; run experiments.")},
        {Text::tr("Lessons, F5"), Text::tr("Follow a ready-made lesson; present it in full screen.")},
        {Text::tr("Wheel"), Text::tr("Zoom in on the ring; drag to turn it; 0 shows all of it.")}};
    showRows(parent, Text::tr("Quick guide"), rows);
}

void showGlossary(QWidget* parent) {
    showRows(
        parent, Text::tr("Glossary"),
        {{Text::tr("Key"), Text::tr("A key is the name under which one piece of data is stored.")},
         {Text::tr("Shard"),
          Text::tr("To shard is to split the keys between several databases. Each part is called a shard.")},
         {Text::tr("Hash"),
          Text::tr(
              "A hash function turns a name into a number that looks random. The same name always gives the same number.")},
         {Text::tr("Position"),
          Text::tr("A position is a place on the ring. The hash of a name gives its position.")},
         {Text::tr("Ring"),
          Text::tr("The ring is the line of all positions, with its end joined to its start.")},
         {Text::tr("Arc (range)"),
          Text::tr("An arc is a stretch of the ring whose keys all go to one database.")},
         {Text::tr("Virtual node (token)"),
          Text::tr("A virtual node is one of the positions that a database has on the ring.")},
         {Text::tr("Owner"), Text::tr("The owner of a key is the database that its requests go to first.")},
         {Text::tr("Finger"),
          Text::tr("In Chord, a finger is one of the few other databases that a database knows.")},
         {Text::tr("Hop"), Text::tr("A hop passes a lookup from one database to another.")},
         {Text::tr("Key range"),
          Text::tr("A key range is all the keys that sort between two keys. A range query asks for one.")},
         {Text::tr("Partition (slot)"),
          Text::tr("A partition is a fixed group of keys that always moves as a whole.")},
         {Text::tr("Rebalance"), Text::tr("A rebalance moves keys after databases join or leave.")},
         {Text::tr("Weight"), Text::tr("The weight of a database says how big it is beside the others.")},
         {Text::tr("Fair share"),
          Text::tr(
              "A fair share is what a database would have if the load were in proportion to the weights.")},
         {Text::tr("Exact share"),
          Text::tr("The exact share of a database is the part of all positions that it owns.")},
         {Text::tr("Copy (replica)"),
          Text::tr(
              "A copy is the data of a key on one database. With several copies, a key can be read during a failure.")},
         {Text::tr("Repair"),
          Text::tr("A repair makes new copies on live databases, in place of those on failed ones.")},
         {Text::tr("Unavailable"),
          Text::tr("An unavailable key cannot be read, because all its copies are on failed databases.")},
         {Text::tr("Misrouted"),
          Text::tr("A misrouted key is on a live database, but its requests go to another database.")},
         {Text::tr("Lost"), Text::tr("A lost key has no copy left anywhere.")},
         {Text::tr("Hit, miss"),
          Text::tr(
              "A request is a hit if the cache has its key. Otherwise it is a miss, and goes on to the slow origin.")},
         {Text::tr("Quorum"),
          Text::tr(
              "A quorum is how many of the N copies of a key must answer: R for a read, and W for a write.")},
         {Text::tr("Hint"), Text::tr("A hint is a write that one database keeps for another that is down.")},
         {Text::tr("Stale read"),
          Text::tr("A stale read returns an old value, although a newer write has succeeded.")}});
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
        Text::tr(
            "Ringlab %1 teaches consistent hashing.\n\nCopyright © 2027 the Ringlab project. It is free software under the GNU General "
            "Public License, version 3, with no warranty, and is built with Qt %2. Its source is in ringlab-%1-source.tar.gz, which is handed out with it.")
            .arg(QCoreApplication::applicationVersion(), QLatin1String(qVersion())));
    box->setWindowTitle(Text::tr("About Ringlab"));
    box->setEscapeButton(box->addButton(QMessageBox::Close));
    onChoice(box, named(box->addButton(Text::tr("Licences"), QMessageBox::ActionRole), "licences"),
             [parent] { showLicences(parent); });
    box->setIconPixmap(parent->window()->windowIcon().pixmap(64));
    showDialog(box);
}

} // namespace ringlab
