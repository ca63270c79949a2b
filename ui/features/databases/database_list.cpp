#include "ui/features/databases/database_list.h"

#include "core/words/numbers.h"
#include "ui/picture/charted_loads.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/explanations.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ringlab {
namespace {

constexpr int rowHeight = 30;

/// As much as there is room for. The tooltip has the rest.
QString statusOf(const Scene& scene, const ChartedLoads& loads, NodeId node, double room) {
    const NodeLoad load = loads.after.load(node);
    const NodeSpec& spec = scene.cluster().node(node);
    const NodeId master = scene.after().placement->masterOf(node);
    const bool failed = scene.cluster().isFailed(node);
    QString status = failed                             ? Text::tr("failed")
                     : master != noNode                 ? Text::tr("replica of %1").arg(scene.marks[master])
                     : loads.measure == Measure::Bytes  ? bytesText(scene.after().figures.load(node).bytes)
                     : loads.measure == Measure::Copies ? copiesText(storedOf(load))
                     : loads.measure == Measure::Requests
                         ? Text::tr("%Ln requests", nullptr, plural(load.keys))
                         : keysText(storedOf(load));
    const auto extend = [&](bool applies, const QString& longer) {
        status = applies && textWidth(longer, pictureFont(11)) <= room ? longer : status;
    };
    extend(!failed && load.keysWithoutData > 0,
           Text::tr("%1, %2 missing").arg(status, grouped(load.keysWithoutData)));
    extend(spec.weight != 1, Text::tr("×%1 · %2", "weight, keys").arg(weightText(spec.weight), status));
    return status;
}

} // namespace

class DatabaseList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void show(ScenePointer scene) {
        beginResetModel();
        scene_ = std::move(scene);
        loads_.emplace(*scene_);
        nodes_ = scene_->cluster().members();
        endResetModel();
    }

    const Scene& scene() const { return *scene_; }
    const ChartedLoads& loads() const { return loads_.value(); }
    NodeId nodeAt(const QModelIndex& row) const {
        return row.isValid() ? nodes_[static_cast<std::size_t>(row.row())] : noNode;
    }
    QModelIndex indexOf(NodeId node) const {
        const auto found = std::ranges::lower_bound(nodes_, node);
        return found != nodes_.end() && *found == node ? index(static_cast<int>(found - nodes_.begin()))
                                                       : QModelIndex();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(nodes_.size());
    }

    QVariant data(const QModelIndex& row, int role) const override {
        if (role == Qt::DisplayRole) {
            return toQString(scene_->cluster().node(nodeAt(row)).name);
        }
        return role == Qt::ToolTipRole ? tooltipOf(explainDatabase(scene_->transition, nodeAt(row)))
                                       : QVariant();
    }

private:
    ScenePointer scene_;
    std::optional<ChartedLoads> loads_;
    std::vector<NodeId> nodes_;
};

class DatabaseList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(DatabaseList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*row*/) const override {
        return {100, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        const Scene& scene = list_.model_->scene();
        const NodeId node = list_.model_->nodeAt(row);
        const Frame frame = list_.workspace_.frame();
        const Theme& theme = *frame.theme;
        const PainterScope scope(*painter, list_.workspace_.evaluator().isStale() ? 0.4 : 1);
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(option.rect).adjusted(0.5, 1, -0.5, -1);
        if (frame.isMarked(node)) {
            const bool selected = option.state.testFlag(QStyle::State_Selected);
            painter->setPen(
                selected
                    ? QPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : theme.neutral, 1)
                    : Qt::NoPen);
            painter->setBrush(theme.selection);
            painter->drawRoundedRect(box, 6, 6);
        }
        const bool failed = scene.cluster().isFailed(node);
        drawBadge(*painter, {box.left() + 17, box.center().y()}, 11, scene.marks[node], theme.nodeColor(node),
                  failed, theme);

        const NodeSpec& spec = scene.cluster().node(node);
        QStringList place{toQString(spec.datacenter), toQString(spec.rack)};
        place.removeAll(QString());
        const QRectF text = box.adjusted(36, 0, -7, place.isEmpty() ? 0 : -12);
        if (!place.isEmpty()) {
            drawLabel(*painter, QRectF(text.left(), box.bottom() - 13, text.width(), 12),
                      elided(place.join(u" · "), pictureFont(11), text.width()), pictureFont(11),
                      theme.mutedText, Qt::AlignLeft);
        }
        const QFont nameFont = fontFitting(row.data().toString(), text.width() * 0.6, 14, 11, QFont::Medium);
        const double room =
            text.width() - std::min(text.width() * 0.6, textWidth(row.data().toString(), nameFont)) - 8;
        const QString status = statusOf(scene, list_.model_->loads(), node, room);
        const QFont statusFont = fontFitting(status, room, 13, 9, QFont::Normal);
        drawLabel(*painter, text, status, statusFont, failed ? theme.danger : theme.mutedText,
                  Qt::AlignRight);
        drawLabel(*painter, text,
                  elided(row.data().toString(), nameFont, text.width() - textWidth(status, statusFont) - 8),
                  nameFont, theme.text, Qt::AlignLeft);
    }

private:
    DatabaseList& list_;
};

DatabaseList::DatabaseList(Workspace& workspace) : workspace_(workspace), model_(new Model(this)) {
    model_->show(workspace.scene());
    setModel(model_);
    setItemDelegate(new Delegate(*this));
    setAccessibleName(Text::tr("[Databases]"));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setMouseTracking(true);
    const auto showScene = [this] {
        const QScopedValueRollback following(isFollowing_, true);
        const int scrolled = verticalScrollBar()->value();
        model_->show(workspace_.scene());
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
        showSelection();
    };
    connect(&workspace.player(), &Player::sceneChanged, this, showScene);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, showScene);
    connect(&workspace.attention(), &Attention::viewChanged, this, [this] {
        if (!isFollowing_) {
            showSelection();
        }
    });
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&workspace.attention(), &Attention::highlightChanged, viewport(), repaint);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, viewport(), repaint);
    connect(&workspace, &Workspace::themeChanged, viewport(), repaint);
}

void DatabaseList::showSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    QItemSelection rows;
    for (const NodeId node : workspace_.attention().selection()) {
        const QModelIndex row = model_->indexOf(node);
        if (!row.isValid()) {
            continue;
        }
        if (!rows.isEmpty() && rows.back().bottom() + 1 == row.row()) {
            rows.back() = QItemSelectionRange(rows.back().topLeft(), row);
        } else {
            rows.select(row, row);
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        selectionModel()->setCurrentIndex(rows.back().bottomRight(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

void DatabaseList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (isFollowing_) {
        return;
    }
    const QScopedValueRollback following(isFollowing_, true);
    std::vector<NodeId> nodes;
    for (const QModelIndex& row : selectedIndexes()) {
        nodes.push_back(model_->nodeAt(row));
    }
    workspace_.attention().select(std::move(nodes));
}

void DatabaseList::mouseMoveEvent(QMouseEvent* event) {
    QListView::mouseMoveEvent(event);
    workspace_.attention().highlight(model_->nodeAt(indexAt(event->pos())));
}

void DatabaseList::leaveEvent(QEvent* event) {
    QListView::leaveEvent(event);
    workspace_.attention().highlight(noNode);
}

} // namespace ringlab
