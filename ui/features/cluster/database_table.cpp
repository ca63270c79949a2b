#include "ui/features/cluster/database_table.h"

#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/node_table.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QCollator>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QVBoxLayout>

namespace ringlab {
namespace {

/// What a cell shows, and the number by which it is sorted, if it has one.
struct TableCell {
    QString text;
    std::optional<double> number;
};

struct NodeColumn {
    QString heading;
    std::function<TableCell(const NodeRow&)> cell;
};

TableCell countCell(std::uint64_t count) {
    return {grouped(count), static_cast<double>(count)};
}
TableCell sizeCell(std::uint64_t bytes) {
    return {bytesText(bytes), static_cast<double>(bytes)};
}

std::vector<NodeColumn> columnsFor(const State& state, const std::vector<NodeRow>& rows) {
    using Row = const NodeRow&;
    const Cluster& cluster = *state.cluster;
    const bool hasSizes = state.keys->set().hasSizes();
    std::vector<NodeColumn> columns;
    const auto add = [&](const QString& heading, bool applies, const std::function<TableCell(Row)>& cell) {
        if (applies && std::ranges::any_of(rows, [&](Row row) { return !cell(row).text.isEmpty(); })) {
            columns.push_back({QString(heading).replace(u' ', u'\n'), cell});
        }
    };
    add(Text::tr("Name"), true,
        [&cluster](Row row) { return TableCell{toQString(cluster.node(row.node).name)}; });
    add(Text::tr("Datacenter"), true,
        [&cluster](Row row) { return TableCell{toQString(cluster.node(row.node).datacenter)}; });
    add(Text::tr("Rack"), true,
        [&cluster](Row row) { return TableCell{toQString(cluster.node(row.node).rack)}; });
    add(Text::tr("State"), true, [&cluster](Row row) {
        return TableCell{cluster.isLive(row.node)     ? QString()
                         : cluster.isFailed(row.node) ? Text::tr("failed")
                                                      : Text::tr("removed")};
    });
    add(Text::tr("Owns (effective)"), true, [](Row row) {
        return TableCell{row.effectiveShare
                             ? QString(QLocale().toString(100 * *row.effectiveShare, 'f', 2) + u'%')
                             : QString(),
                         row.effectiveShare};
    });
    add(Text::tr("Keys"), true, [](Row row) { return countCell(row.load.keys); });
    add(Text::tr("Stored copies"), true, [](Row row) { return countCell(row.load.copies); });
    add(Text::tr("Stored data"), hasSizes, [](Row row) { return sizeCell(row.load.bytes); });
    add(Text::tr("Copies sent"), true, [](Row row) { return countCell(row.copiesSent); });
    add(Text::tr("Copies received"), true, [](Row row) { return countCell(row.copiesReceived); });
    add(Text::tr("Data sent"), hasSizes, [](Row row) { return sizeCell(row.bytesSent); });
    add(Text::tr("Data received"), hasSizes, [](Row row) { return sizeCell(row.bytesReceived); });
    return columns;
}

class NodeModel : public QAbstractTableModel {
public:
    NodeModel(const ScenePointer& scene, QObject* parent)
        : QAbstractTableModel(parent), scene_(scene), rows_(nodeRows(scene->transition)),
          columns_(columnsFor(scene->after(), rows_)) {}

    const NodeRow& rowAt(int row) const { return rows_[static_cast<std::size_t>(row)]; }
    TableCell cellAt(const QModelIndex& cell) const {
        return columns_[static_cast<std::size_t>(cell.column())].cell(rowAt(cell.row()));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        return role == Qt::DisplayRole ? columns_[static_cast<std::size_t>(section)].heading
                                       : data(index(0, section), role);
    }
    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignVCenter |
                                    (cellAt(cell).number ? Qt::AlignRight : Qt::AlignLeft));
        }
        return role == Qt::DisplayRole ? cellAt(cell).text : QVariant();
    }

private:
    ScenePointer scene_;
    std::vector<NodeRow> rows_;
    std::vector<NodeColumn> columns_;
};

/// It searches the words and not the figures, and puts DB 10 after DB 9.
class NodeOrder : public QSortFilterProxyModel {
public:
    explicit NodeOrder(NodeModel* model)
        : QSortFilterProxyModel(model), model_(*model), collator_(QLocale(QLocale::English)) {
        collator_.setNumericMode(true);
        setSourceModel(model);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
    }

    std::vector<NodeRow> rowsOnShow() const {
        std::vector<NodeRow> rows(static_cast<std::size_t>(rowCount()));
        for (int row = 0; row < rowCount(); ++row) {
            rows[static_cast<std::size_t>(row)] = model_.rowAt(mapToSource(index(row, 0)).row());
        }
        return rows;
    }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const TableCell one = model_.cellAt(left);
        const TableCell other = model_.cellAt(right);
        return one.number ? one.number < other.number : collator_.compare(one.text, other.text) < 0;
    }
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        for (int column = 0; column < model_.columnCount({}); ++column) {
            if (const TableCell cell = model_.cellAt(model_.index(row, column));
                !cell.number && cell.text.contains(filterRegularExpression())) {
                return true;
            }
        }
        return false;
    }

private:
    const NodeModel& model_;
    QCollator collator_;
};

} // namespace

void showDatabaseTable(Workspace& workspace, const QString& folder, QWidget* parent) {
    const ScenePointer& scene = workspace.scene();
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Table of [databases]"));
    resizeWithinScreen(*dialog, {1280, 560});
    auto* order = new NodeOrder(new NodeModel(scene, dialog));
    auto* search = named(new QLineEdit, "search");
    search->setPlaceholderText(Text::tr("Search by name, rack or datacenter"));
    search->setClearButtonEnabled(true);
    auto* table = named(new QTableView, "databaseTable");
    styleAsList(*table, 26);
    table->setModel(order);
    table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    table->horizontalHeader()->setResizeContentsPrecision(100);
    table->setSortingEnabled(true);
    table->horizontalHeader()->setStretchLastSection(false);
    fitColumns(*table);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save =
        named(buttons->addButton(Text::tr("Export as CSV…"), QDialogButtonBox::ActionRole), "exportTable");
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(styledLabel("reason", scene->caption.headline));
    column->addWidget(search);
    column->addWidget(table, 1);
    column->addWidget(styledLabel(
        "muted",
        Text::tr(
            "Effective ownership is the exact part of all positions of which a [database] has a copy. What is sent and received belongs to this step alone.")));
    column->addWidget(buttons);
    QObject::connect(search, &QLineEdit::textChanged, order, &QSortFilterProxyModel::setFilterFixedString);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const auto write = [scene, order, dialog](const QString& path) {
        waitForExport(
            dialog,
            {.finish =
                 [=](std::size_t) { writeFile(path, formatNodeTable(scene->after(), order->rowsOnShow())); }},
            [] {});
    };
    QObject::connect(save, &QPushButton::clicked, dialog, [=] {
        platform().askWhereToSave(dialog, Text::tr("Export"),
                                  QDir(folder).filePath(QStringLiteral("databases")), QStringLiteral("CSV"),
                                  QStringLiteral("csv"), write);
    });
    showDialog(dialog);
}

} // namespace ringlab
