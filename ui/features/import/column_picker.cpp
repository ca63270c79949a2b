#include "ui/features/import/column_picker.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/columns.h"
#include "core/words/names.h"
#include "ui/widgets/plain_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>

namespace ringlab {
namespace {

constexpr int mostColumns = 100;

QString nameOfRole(ColumnRole role) {
    return QStringList{Text::tr("Not used"),   Text::tr("Key"),          Text::tr("Position"),
                       Text::tr("Size"),       Text::tr("Request rate"), Text::tr("Name"),
                       Text::tr("Weight"),     Text::tr("Tokens"),       Text::tr("Rack"),
                       Text::tr("Datacenter"), Text::tr("Server id")}[std::to_underlying(role)];
}

/// The first row under the headings, to choose by.
TextTable::Row firstRowOf(const TextTable& table) {
    TextTable::Row first;
    try {
        table.forEachRow(0, [&](const TextTable::Row& row) { first = first.empty() ? row : first; });
    } catch (const Refusal&) {
        return first;
    }
    return first;
}

std::optional<Columns> columnsAtStart(std::string_view utf8, const TextKind& kind, const Reading& reading) {
    try {
        return Columns(startOf(utf8), kind, reading);
    } catch (const Refusal&) {
        // Reading the whole text gives the same message.
        return std::nullopt;
    }
}

} // namespace

ColumnPicker::ColumnPicker(Reading& reading, std::function<void()> changed)
    : reading_(reading), changed_(std::move(changed)) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ColumnPicker::showColumns(std::string_view utf8, const TextKind& kind) {
    setVisible(!utf8.empty() && !kind.roles.empty());
    if (isHidden()) {
        return;
    }
    const std::optional<Columns> columns = columnsAtStart(utf8, kind, reading_);
    const QStringList headings = columns ? columns->table().headings().mid(0, mostColumns) : QStringList();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    auto* isTable = named(new QCheckBox(Text::tr("The first line holds headings")), "isTable");
    // Where the text could be either, it shows neither.
    isTable->setCheckState(!columns             ? Qt::PartiallyChecked
                           : headings.isEmpty() ? Qt::Unchecked
                                                : Qt::Checked);
    connect(
        isTable, &QCheckBox::clicked, this,
        [this](bool isOn) {
            reading_.isTable = isOn;
            reading_.roles.clear();
            changed_();
        },
        Qt::QueuedConnection);
    column->addWidget(isTable);
    auto* grid = new QGridLayout;
    column->addLayout(grid);
    const std::vector<ColumnRole> roles = columns ? columns->roles() : std::vector<ColumnRole>();
    TextTable::Row example = columns && !headings.isEmpty() ? firstRowOf(columns->table()) : TextTable::Row();
    example.resize(roles.size());
    for (int index = 0; index < headings.size(); ++index) {
        auto* box = named(new QComboBox, "role");
        box->setAccessibleName(headings[index]);
        std::vector<ColumnRole> offered = kind.roles;
        offered.push_back(ColumnRole::Unused);
        for (const ColumnRole role : offered) {
            box->addItem(nameOfRole(role));
        }
        box->setCurrentText(nameOfRole(roles[static_cast<std::size_t>(index)]));
        connect(
            box, &QComboBox::activated, this,
            [=, this](std::size_t choice) {
                // A role moves from the column that had it.
                for (std::size_t other = 0; other < roles.size(); ++other) {
                    reading_.roles[other] =
                        roles[other] == offered[choice] ? ColumnRole::Unused : roles[other];
                }
                reading_.roles[static_cast<std::size_t>(index)] = offered[choice];
                changed_();
            },
            Qt::QueuedConnection);
        grid->addWidget(plainLabel(shortened(headings[index].toStdString())), 0, index);
        grid->addWidget(styledLabel("muted", shortened(example[static_cast<std::size_t>(index)])), 1, index);
        grid->addWidget(box, 2, index);
    }
    setWidget(page);
    setFixedHeight(page->sizeHint().height() +
                   (headings.size() > 4 ? horizontalScrollBar()->sizeHint().height() : 0));
}

} // namespace ringlab
