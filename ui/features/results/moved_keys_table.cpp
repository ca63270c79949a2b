#include "ui/features/results/moved_keys_table.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/explanations.h"

#include <QCollator>
#include <QHeaderView>

#include <numeric>
#include <span>

namespace ringlab {
namespace {

enum Column { KeyColumn, PositionColumn, FromColumn, ToColumn, ColumnCount };

/// For each of some names, its place in the order that people expect: "DB 2" before "DB 10".
std::vector<std::uint32_t> naturalPlaces(const QStringList& names) {
    QCollator collator;
    collator.setNumericMode(true);
    std::vector<std::uint32_t> order(static_cast<std::size_t>(names.size()));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, [&](std::uint32_t left, std::uint32_t right) { return collator(names[left], names[right]); });
    std::vector<std::uint32_t> places(order.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        places[order[place]] = place;
    }
    return places;
}

/// A moved key's place in a column's order, and its rank.
using Row = std::pair<std::uint32_t, KeyRank>;

template <typename Place>
std::vector<Row> rowsOf(const PlayedStep& transition, Place placeOf) {
    std::vector<Row> rows;
    rows.reserve(transition.moved);
    for (const MovedKeys& move : transition.movedKeys) {
        for (KeyRank rank = move.begin; rank < move.end; ++rank) {
            rows.emplace_back(placeOf(move, rank), rank);
        }
    }
    return rows;
}

/// Listed keys by name, then generated ones by number, which is the order of their ids.
std::vector<Row> rowsByKey(const Scene& scene) {
    const HashedKeys& keys = *scene.after().keys;
    const std::vector<ListedKey>& listed = keys.set().listed();
    std::vector<Row> rows =
        rowsOf(scene.transition, [&](const MovedKeys&, KeyRank rank) { return keys.id(rank); });
    const auto isListed = [&](const Row& row) { return row.first < listed.size(); };
    const std::span named(rows.begin(), std::partition(rows.begin(), rows.end(), isListed));
    QStringList names;
    for (const Row& row : named) {
        names.append(toQString(listed[row.first].name));
    }
    const std::vector<std::uint32_t> places = naturalPlaces(names);
    for (std::size_t index = 0; index < named.size(); ++index) {
        named[index].first = places[index];
    }
    return rows;
}

std::vector<Row> rowsByDatabase(const Scene& scene, NodeId MovedKeys::* end) {
    QStringList names;
    for (NodeId node = 0; node < scene.cluster().idCount(); ++node) {
        names.append(toQString(scene.cluster().node(node).name));
    }
    const std::vector<std::uint32_t> places = naturalPlaces(names);
    return rowsOf(scene.transition, [&](const MovedKeys& move, KeyRank) {
        return move.*end == noNode ? noNode : places[move.*end];
    });
}

/// The ranks of the moved keys in a column's order.
std::vector<KeyRank> sortedRanks(const Scene& scene, int column) {
    std::vector<Row> rows =
        column == KeyColumn ? rowsByKey(scene)
        : column == PositionColumn
            ? rowsOf(scene.transition, [](const MovedKeys&, KeyRank rank) { return rank; })
            : rowsByDatabase(scene, column == FromColumn ? &MovedKeys::from : &MovedKeys::to);
    std::ranges::sort(rows);
    std::vector<KeyRank> ranks(rows.size());
    std::ranges::transform(rows, ranks.begin(), &Row::second);
    return ranks;
}

} // namespace

class MovedKeysTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ScenePointer scene, Shared<std::vector<KeyRank>> ranks) {
        beginResetModel();
        scene_ = std::move(scene);
        ranks_ = std::move(ranks);
        endResetModel();
    }

    std::string keyAt(const QModelIndex& cell) const {
        const HashedKeys& keys = *scene_->after().keys;
        return keys.set().name(keys.id(rankAt(cell)));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ranks_->size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        return QStringList{Text::tr("Key"), Text::tr("Position"), Text::tr("From"), Text::tr("To")}.value(
            section);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::ToolTipRole) {
            return tooltipOf(explainKey(scene_->transition, rankAt(cell)));
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const MovedKeys& move = *scene_->transition.moveOf(rankAt(cell));
        switch (cell.column()) {
        case KeyColumn:
            return toQString(keyAt(cell));
        case PositionColumn:
            return positionText(scene_->cluster(), scene_->after().keys->positions()[rankAt(cell)]);
        default:
            return nodeName(scene_->cluster(), cell.column() == FromColumn ? move.from : move.to);
        }
    }

private:
    KeyRank rankAt(const QModelIndex& cell) const { return (*ranks_)[static_cast<std::size_t>(cell.row())]; }

    ScenePointer scene_;
    Shared<std::vector<KeyRank>> ranks_;
};

MovedKeysTable::MovedKeysTable(Workspace& workspace)
    : StepTable(workspace, Text::tr("Moved keys"), Text::tr("No key changed owner here."), 24),
      model_(new Model(this)) {
    setModel(model_);
    QHeaderView* header = horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicator(KeyColumn, Qt::AscendingOrder);
    header->resizeSection(KeyColumn, 88);
    header->resizeSection(PositionColumn, 108);
    header->resizeSection(FromColumn, 64);
    header->resizeSection(ToColumn, 40);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { refresh(); });
}

void MovedKeysTable::clearRows() {
    model_->show({}, {});
}

BackgroundWorker::Job MovedKeysTable::rowsJob() {
    return [this, scene = workspace().scene(), column = horizontalHeader()->sortIndicatorSection(),
            order = horizontalHeader()->sortIndicatorOrder()](const Cancellation&) {
        std::vector<KeyRank> ranks = sortedRanks(*scene, column);
        if (order == Qt::DescendingOrder) {
            std::ranges::reverse(ranks);
        }
        return [this, scene, rows = Shared(std::move(ranks))] { model_->show(scene, rows); };
    };
}

void MovedKeysTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid()) {
        workspace().attention().findKey(model_->keyAt(current));
    }
}

} // namespace ringlab
