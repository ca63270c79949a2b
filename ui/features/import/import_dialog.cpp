#include "ui/features/import/import_dialog.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/model/typed_values.h"
#include "core/rules/rules.h"
#include "ui/document/commands.h"
#include "ui/features/import/import_preview.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QTableWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ringlab {

ImportDialog::ImportDialog(Workspace& workspace, const QByteArray& utf8, QString folder, QWidget* parent)
    : QDialog(parent), workspace_(workspace), folder_(std::move(folder)),
      columns_(new ColumnPicker(reading_, [this] { read(); })), keyType_(named(new QLineEdit, "keyType")),
      kind_(named(new QComboBox, "kind")), summary_(named(styledLabel("reason"), "summary")),
      notes_(named(styledLabel("muted"), "notes")), problem_(named(styledLabel("problem"), "problem")),
      preview_(named(new QTableWidget, "rows")), copies_(new QFormLayout), typeRow_(new QFormLayout),
      confirm_(named(new QPushButton(Text::tr("Import")), "confirm")) {
    setWindowTitle(Text::tr("Import"));
    resize(760, 580);
    for (const TextKind* kind : textKinds()) {
        kind_->addItem(Text::tr(kind->name));
    }
    styleAsList(*preview_, 24);

    auto* choose = new QPushButton(Text::tr("Choose a file…"));
    auto* paste = new QPushButton(Text::tr("Paste"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(confirm_, QDialogButtonBox::AcceptRole);
    auto* sources = new QHBoxLayout;
    for (QPushButton* button : {choose, paste}) {
        button->setAutoDefault(false);
        sources->addWidget(button);
    }
    sources->addStretch();
    sources->addWidget(plainLabel(Text::tr("Read as")));
    sources->addWidget(kind_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(sources);
    column->addWidget(columns_);
    column->addWidget(summary_);
    column->addWidget(problem_);
    column->addWidget(preview_, 1);
    column->addWidget(notes_);
    column->addLayout(copies_);
    column->addLayout(typeRow_);
    typeRow_->addRow(Text::tr("Key type"), keyType_);
    keyType_->setPlaceholderText(QStringLiteral("text, int, bigint, uuid, timeuuid, blob"));
    keyType_->setToolTip(Text::tr(optionByName("key_type").tip));
    keyType_->setText(toQString(
        optionByName("key_type").as<std::string>(workspace.document().scenario().settings.options)));
    column->addWidget(buttons);
    confirm_->setDefault(true);

    connect(choose, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    connect(paste, &QPushButton::clicked, this,
            [this] { platform().readClipboard(this, [this](const QString& text) { take(text.toUtf8()); }); });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this,
            [this] { take(QGuiApplication::clipboard()->text().toUtf8()); });
    connect(kind_, &QComboBox::activated, this, [this] {
        reading_.roles.clear();
        read();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&worker_, &BackgroundWorker::failed, this, &ImportDialog::showProblem);
    take(utf8);
}

void ImportDialog::chooseFile() {
    platform().askWhichToOpen(this, Text::tr("Import"), folder_, {}, [this](const QString& path) {
        try {
            take(readText(path));
        } catch (const Refusal& refusal) {
            take({});
            showProblem(refusal.message());
        }
    });
}

void ImportDialog::take(const QByteArray& utf8) {
    text_ = utf8;
    reading_ = {workspace_.document().scenario().settings};
    const TextKind* guess = guessKind(viewOf(text_));
    kind_->setCurrentText(Text::tr((guess != nullptr ? *guess : keyList).name));
    read();
}

void ImportDialog::read() {
    worker_.cancel();
    import_.reset();
    showImport();
    const TextKind* kind = textKinds().at(static_cast<std::size_t>(kind_->currentIndex()));
    columns_->showColumns(viewOf(text_), *kind);
    if (text_.isEmpty()) {
        return;
    }
    worker_.start(
        [this, text = text_, kind, reading = reading_](const Cancellation&) {
            return [this, found = readImport(viewOf(text), *kind, reading)] {
                import_ = found;
                showImport();
            };
        },
        std::chrono::milliseconds(40));
}

void ImportDialog::showImport() {
    problem_->hide();
    confirm_->setEnabled(import_.has_value());
    summary_->setText(
        import_ ? importSummary(*import_, workspace_.document().scenario())
        : !text_.isEmpty()
            ? Text::tr("Working…")
            : Text::tr(
                  "Bring in a list or a table of keys or of databases. Ringlab also reads the output of “nodetool ring” and “redis-cli cluster nodes”, the configuration of nginx, HAProxy or twemproxy, and a list of memcached servers."));
    notes_->setText(import_ ? import_->notes.mid(0, 6).join(u' ') : QString());
    const std::vector<QStringList> rows = import_ ? previewRows(*import_) : std::vector<QStringList>(1);
    preview_->setColumnCount(static_cast<int>(rows.front().size()));
    preview_->setRowCount(static_cast<int>(rows.size()) - 1);
    preview_->setHorizontalHeaderLabels(rows.front());
    for (int row = 0; row < preview_->rowCount(); ++row) {
        for (int column = 0; column < preview_->columnCount(); ++column) {
            preview_->setItem(row, column,
                              new QTableWidgetItem(rows[static_cast<std::size_t>(row) + 1][column]));
        }
    }
    preview_->horizontalHeader()->setMinimumSectionSize(96);
    fitColumns(*preview_);
    askForCopies();
    askForKeyType();
}

void ImportDialog::askForKeyType() {
    const Scenario& scenario = workspace_.document().scenario();
    const bool hasKeys = import_ && (import_->nodes.empty() || !scenario.keys.listed().empty());
    typeRow_->setRowVisible(
        keyType_, hasKeys && std::ranges::contains(
                                 import_->settings.rule.value_or(scenario.settings.rule)->profile().options,
                                 &optionByName("key_type")));
}

void ImportDialog::showProblem(const QString& message) {
    if (!import_ && !text_.isEmpty()) {
        summary_->clear();
    }
    problem_->setText(Text::tr("Not accepted: %1.").arg(message));
    problem_->show();
}

void ImportDialog::askForCopies() {
    while (copies_->rowCount() > 0) {
        copies_->removeRow(0);
    }
    copiesBoxes_.clear();
    if (!import_ || !import_->copiesQuestion) {
        return;
    }
    copies_->addRow(styledLabel("muted", import_->copiesQuestion->text));
    replication_ = named(new QComboBox, "replication");
    replication_->addItems({import_->copiesQuestion->byDatacenter, import_->copiesQuestion->overall});
    copies_->addRow(Text::tr("Replication"), replication_);
    std::map<std::string, int> sizes{{"", static_cast<int>(import_->nodes.size())}};
    for (const NodeSpec& node : import_->nodes) {
        ++sizes[node.datacenter];
    }
    const QString& fitting = import_->copiesQuestion->fitting;
    const CopiesByDatacenter usual = fitting.contains(u':') ? parseDatacenters(fitting)
                                     : fitting.isEmpty()    ? CopiesByDatacenter()
                                                            : CopiesByDatacenter{{"", fitting.toUInt()}};
    replication_->setCurrentIndex(usual.contains("") ? 1 : 0);
    for (const auto& [name, size] : sizes) {
        copiesBoxes_[name] =
            numberBox("copies", name.empty() ? 1 : 0, limits::nodes,
                      usual.contains(name) ? static_cast<int>(usual.at(name)) : std::min(size, 3));
        copies_->addRow(plainLabel(name.empty() ? Text::tr("Copies of each key")
                                                : Text::tr("Copies in %1").arg(toQString(name))),
                        copiesBoxes_[name]);
    }
    const auto showBoxes = [this] {
        for (const auto& [name, box] : copiesBoxes_) {
            copies_->setRowVisible(box, name.empty() == (replication_->currentIndex() == 1));
        }
    };
    connect(replication_, &QComboBox::currentIndexChanged, this, showBoxes);
    showBoxes();
}

void ImportDialog::accept() {
    Import found = import_.value();
    CopiesByDatacenter byDatacenter;
    for (const auto& [name, box] : copiesBoxes_) {
        box->interpretText();
        if (name.empty()) {
            found.settings.replicas = box->value();
        } else if (replication_->currentIndex() == 0) {
            byDatacenter[name] = static_cast<std::uint32_t>(box->value());
        }
    }
    if (found.copiesQuestion) {
        found.settings.options[&optionByName("datacenters")] = byDatacenter;
    }
    if (!keyType_->isHidden()) {
        found.settings.options[&optionByName("key_type")] =
            keyType_->text().trimmed().toLower().toStdString();
    }
    try {
        Commands(workspace_).adopt(found);
        QDialog::accept();
    } catch (const Refusal& refusal) {
        showProblem(refusal.message());
    }
}

} // namespace ringlab
