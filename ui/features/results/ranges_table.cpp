#include "ui/features/results/ranges_table.h"

#include "core/base/text.h"
#include "core/ledger/changed_ranges.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/widgets/plain_widgets.h"

#include <QHeaderView>

#include <algorithm>
#include <vector>

namespace ringlab {
namespace {

/// Numbers of more than 64 bits would fill the panel. The tooltip has all their digits.
QString endText(const WideNumber& number) {
    return number.approximate() > 0x1p64 ? scientificText(number.approximate(), 8) : toQString(number.text());
}

} // namespace

class RangesTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ScenePointer scene, Shared<std::vector<ChangedRange>> ranges) {
        beginResetModel();
        scene_ = std::move(scene);
        ranges_ = std::move(ranges);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ranges_->size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? QStringList{Text::tr("%Ln ranges", nullptr, static_cast<int>(ranges_->size())),
                                 Text::tr("Leaves"), Text::tr("Goes to")}
                         .value(section)
                   : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const ChangedRange& range = (*ranges_)[static_cast<std::size_t>(cell.row())];
        if (role == Qt::ToolTipRole) {
            return tooltipOf(
                {toQString(range.first.text() + " … " + range.last.text()),
                 Text::tr("%1: %2").arg(Text::tr("Before"), namesOf(range.before, {}).join(u", ")),
                 Text::tr("%1: %2").arg(Text::tr("After"), namesOf(range.after, {}).join(u", "))});
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        // Where the same nodes only change places, a copy has taken over from the owner.
        const bool isReordered = std::ranges::is_permutation(range.before, range.after);
        const auto only = [&](NodeList nodes, NodeList others) {
            return isReordered ? namesOf(nodes.first(1), {}) : namesOf(nodes, others);
        };
        QStringList lines = cell.column() == 0   ? QStringList{endText(range.first), endText(range.last)}
                            : cell.column() == 1 ? only(range.before, range.after)
                                                 : only(range.after, range.before);
        // In a table's partition, the first node is the master and the rest only follow it.
        if (cell.column() == 2 && scene_->after().placement->table() != nullptr && !range.after.empty()) {
            if (range.after.front() == firstOf(range.before)) {
                for (QString& name : lines) {
                    name = Text::tr("%1 (copy)").arg(name);
                }
            } else if (lines.isEmpty()) {
                lines = namesOf(NodeList(range.after).first(1), {});
            }
        }
        if (lines.isEmpty() && cell.column() == 2 && !range.after.empty()) {
            return Text::tr("%Ln copies left", nullptr, static_cast<int>(range.after.size()));
        }
        return lines.isEmpty() ? QStringLiteral("–") : lines.join(u'\n');
    }

private:
    QStringList namesOf(NodeList nodes, NodeList except) const {
        QStringList names;
        for (const NodeId node : nodes) {
            if (!std::ranges::contains(except, node)) {
                names.append(nodeName(scene_->cluster(), node));
            }
        }
        return names;
    }

    ScenePointer scene_;
    Shared<std::vector<ChangedRange>> ranges_;
};

RangesTable::RangesTable(Workspace& workspace)
    : StepTable(workspace, Text::tr("Ranges"), Text::tr("No range changed its nodes here."), 42),
      model_(new Model(this)) {
    setModel(model_);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setMinimumSectionSize(84);
}

void RangesTable::clearRows() {
    model_->show({}, {});
}

BackgroundWorker::Job RangesTable::rowsJob() {
    return [this, scene = workspace().scene()](const Cancellation& cancellation) {
        return [this, scene, ranges = Shared(changedRanges(scene->transition, cancellation))] {
            model_->show(scene, ranges);
            resizeColumnsToContents();
            // The style's padding is not in the heading's size hint.
            setColumnWidth(0, columnWidth(0) + 10);
        };
    };
}

} // namespace ringlab
