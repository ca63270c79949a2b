#include "ui/features/stage/accessible_picture.h"

#include "ui/features/stage/picture_view.h"
#include "ui/words/explanations.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace ringlab {
namespace {

/// The database at one place in the list of members, whichever that is now.
class AccessibleDatabase : public QAccessibleInterface {
public:
    AccessibleDatabase(PictureView* view, int index) : view_(view), index_(static_cast<std::size_t>(index)) {}

    int index() const { return static_cast<int>(index_); }

    bool isValid() const override { return view_ != nullptr && index_ < scene().cluster().memberCount(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        const QStringList lines = isValid() ? explainDatabase(scene().transition, node()) : QStringList();
        return kind == QAccessible::Name          ? lines.value(0)
               : kind == QAccessible::Description ? lines.mid(1).join(u' ')
                                                  : QString();
    }

    QRect rect() const override {
        const std::optional<QRectF> box = isValid() ? view_->picture().databaseBox(node()) : std::nullopt;
        return box ? QRect(view_->mapToGlobal((box->topLeft() * view_->scale()).toPoint()),
                           (box->size() * view_->scale()).toSize())
                   : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.selectable = 1;
        state.selected =
            isValid() && std::ranges::contains(view_->workspace().attention().selection(), node()) ? 1 : 0;
        return state;
    }

private:
    const Scene& scene() const { return *view_->workspace().scene(); }
    NodeId node() const { return scene().cluster().members()[index_]; }

    QPointer<PictureView> view_;
    std::size_t index_;
};

class AccessiblePicture : public QAccessibleWidget {
public:
    explicit AccessiblePicture(PictureView* view) : QAccessibleWidget(view, QAccessible::List), view_(view) {}

    ~AccessiblePicture() override {
        for (const auto& [index, id] : children_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override {
        return static_cast<int>(view_->workspace().scene()->cluster().memberCount());
    }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) {
            return nullptr;
        }
        if (!children_.contains(index)) {
            children_[index] = QAccessible::registerAccessibleInterface(new AccessibleDatabase(view_, index));
        }
        return QAccessible::accessibleInterface(children_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* database = dynamic_cast<const AccessibleDatabase*>(child);
        return database != nullptr ? database->index() : -1;
    }

private:
    PictureView* view_;
    mutable std::map<int, QAccessible::Id> children_;
};

} // namespace

QAccessibleInterface* accessiblePicture(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<PictureView*>(object);
    return view != nullptr ? new AccessiblePicture(view) : nullptr;
}

} // namespace ringlab
