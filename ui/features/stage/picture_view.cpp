#include "ui/features/stage/picture_view.h"

#include "core/base/text.h"
#include "core/model/new_nodes.h"
#include "ui/picture/drawing.h"
#include "ui/picture/response_marks.h"
#include "ui/widgets/plain_widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <cmath>

namespace ringlab {

PictureView::PictureView(Workspace& workspace, Commands& commands, std::optional<std::size_t> pane)
    : PictureCanvas(workspace, pane), commands_(commands) {
    setMouseTracking(true);
    connect(&workspace.document(), &Document::changed, this, [this] {
        // After any edit but its own, the token or key in hand may no longer exist.
        if (press_ && (press_->token || press_->key) && !isEditing_) {
            press_.reset();
        }
    });
}

std::optional<Hit> PictureView::hitAt(QPointF widgetPoint) {
    std::optional<Hit> hit =
        workspace().evaluator().isStale() ? std::nullopt : picture().hitAt(widgetPoint / scale());
    if (hit && workspace().presenter().isWithheld) {
        // Databases can still be picked, but nothing is explained.
        return hit->isDatabase ? std::optional(Hit{.node = hit->node, .isDatabase = true}) : std::nullopt;
    }
    return hit;
}

Position PictureView::positionAt(double place) {
    return scene()->cluster().settings().space.nearest(picture().ring()->turnAt(place));
}

std::optional<Position> PictureView::ringPositionAt(QPointF widgetPoint) {
    const RingGeometry* ring = picture().ring();
    const QPointF point = widgetPoint / scale();
    if (ring == nullptr || workspace().evaluator().isStale() ||
        std::abs(ring->radiusAt(point) - ring->radius()) > 40) {
        return std::nullopt;
    }
    const double place = ring->placeAt(point);
    if (place < 0 || place > 1) {
        return std::nullopt;
    }
    return positionAt(place);
}

bool PictureView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Hit> hit = press_ ? std::nullopt : hitAt(help->pos());
    showExplanation(this, *help, hit ? hit->explanation : QStringList());
    return true;
}

std::optional<AnswerForm> PictureView::formOfClicks() const {
    const Guess& guess = workspace().guess();
    return guess.isOpen() && guess.prompt().value().form <= AnswerForm::Place
               ? std::optional(guess.prompt().value().form)
               : std::nullopt;
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    workspace().attention().activatePane(pane().value_or(workspace().activePane()));
    if (const std::optional<AnswerForm> form = formOfClicks()) {
        workspace().guess().respond(withClick(workspace().guess().response(), *form, picture(),
                                              scene()->after(), event->position() / scale()));
        return;
    }
    const std::optional<Hit> hit = hitAt(event->position());
    press_ = Press{.point = event->position(),
                   .zoom = workspace().attention().view().zoom,
                   .token = hit ? hit->token : std::nullopt};
    const bool extends = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (hit && hit->key) {
        const Mark key = thingAt(hit).value();
        if (commands_.canPlaceByHand(key)) {
            press_->key = key.name;
            // Under Chord, the selection is where the lookup starts.
            workspace().attention().select(scene()->cluster().traits().hasFingers
                                               ? workspace().attention().selection()
                                               : std::vector<NodeId>());
        }
        workspace().attention().findKey(key.name);
    } else if (hit && hit->node != noNode) {
        workspace().attention().pick(hit->node, extends);
    } else if (!extends) {
        workspace().attention().select({});
        if (workspace().document().scenario().isByHand) {
            workspace().attention().findKey(std::nullopt);
        }
    }
    // A finger cannot hover, so a touch also explains.
    if (hit && !hit->isDatabase && event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
        !hit->explanation.isEmpty()) {
        Q_EMIT workspace().message(hit->explanation.mid(0, 2).join(u'\n'));
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && event->buttons().testFlag(Qt::LeftButton)) {
        dragTo(event->position());
        return;
    }
    if (const std::optional<Position> position =
            scene()->isCrowd() ? ringPositionAt(event->position()) : std::nullopt) {
        magnify(scene()->cluster().settings().space.turnOf(*position));
    }
    const std::optional<Hit> hit = hitAt(event->position());
    // A pointer left resting on the ring must not dim the step that is playing.
    workspace().attention().highlight(hit && (hit->isDatabase || hit->token) ? hit->node : noNode);
    setCursor(hit && hit->token && takesHandPlacing(scene()->cluster()) ? Qt::OpenHandCursor
              : hit && (hit->isDatabase || hit->key)                    ? Qt::PointingHandCursor
                                                                        : Qt::ArrowCursor);
}

void PictureView::dragTo(QPointF widgetPoint) {
    Press& press = press_.value();
    const RingGeometry* ring = picture().ring();
    if (ring == nullptr ||
        (!press.hasMoved && distance(widgetPoint, press.point) < QApplication::startDragDistance() / 2.0)) {
        return;
    }
    const double place = ring->placeAt(widgetPoint / scale());
    if (press.token && !press.hasMoved && !commands_.allowsHandPlacing()) {
        press.token.reset();
    }
    if (press.token) {
        if (!press.hasMoved) {
            press.pins = commands_.pinsForDragging(*press.token);
            setCursor(Qt::ClosedHandCursor);
        }
        const QScopedValueRollback moving(isEditing_, true);
        commands_.dragToken(press.pins, press.token->index, positionAt(place));
    } else if (press.key) {
        const QScopedValueRollback moving(isEditing_, true);
        commands_.dragKey(*press.key, positionAt(place));
    } else {
        turnTo(press.zoom, ring->placeAt(press.point / scale()) - place);
    }
    press.hasMoved = true;
}

void PictureView::turnTo(Zoom from, double places) {
    if (!from.isWhole()) {
        const double start = from.start + places * from.span;
        workspace().attention().setZoom({start - std::floor(start), from.span});
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        if (press_ && press_->key && press_->hasMoved) {
            workspace().attention().findKey(std::nullopt);
        }
        press_.reset();
        unsetCursor();
        workspace().document().finishDrag();
    }
}

std::optional<Mark> PictureView::thingAt(const std::optional<Hit>& hit) const {
    const Cluster& cluster = scene()->cluster();
    if (hit && hit->key) {
        return Mark{Mark::Kind::Key, scene()->after().keys->name(*hit->key)};
    }
    if (hit && hit->arc) {
        return Mark{Mark::Kind::Arc, cluster.node(hit->arc->node).name, hit->arc->index};
    }
    return hit && (hit->isDatabase || hit->token || hit->place) && hit->node < cluster.idCount()
               ? std::optional(Mark{Mark::Kind::Database, cluster.node(hit->node).name})
               : std::nullopt;
}

void PictureView::putDown(QPointF widgetPoint, const std::optional<Hit>& hit) {
    const RingGeometry& ring = *picture().ring();
    const QPointF point = widgetPoint / scale();
    const double depth = ring.radius() - ring.radiusAt(point);
    const double place = ring.placeAt(point);
    if (place < 0 || place > 1 || depth < -70 || workspace().evaluator().isStale()) {
        return;
    }
    const Position position = positionAt(place);
    if (depth > 14 && !(hit && hit->arc)) {
        commands_.addKey(position);
    } else {
        commands_.addDatabase(position);
    }
}

void PictureView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = hitAt(event->position());
    const std::optional<Position> position = ringPositionAt(event->position());
    const bool onMarker = hit && hit->token && scene()->cluster().tokenTotal() < 200;
    const std::optional<Mark> thing = thingAt(hit);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (formOfClicks()) {
        return;
    }
    if (hit && hit->place) {
        commands_.addStep(RangeStep{*hit->place});
    } else if (thing && commands_.canPlaceByHand(*thing)) {
        Q_EMIT editRequested(*thing);
    } else if (workspace().document().scenario().isByHand && picture().ring() != nullptr &&
               (!thing || thing->kind == Mark::Kind::Arc)) {
        putDown(event->position(), hit);
    } else if (position && !onMarker && !(hit && hit->key)) {
        commands_.addDatabase(position);
    } else {
        mousePressEvent(event);
    }
}

void PictureView::wheelEvent(QWheelEvent* event) {
    if (const RingGeometry* ring = picture().ring(); ring != nullptr && !press_) {
        // What was under the pointer slides away.
        workspace().attention().highlight(noNode);
        const double place = std::clamp(ring->placeAt(event->position() / scale()), 0.0, 1.0);
        workspace().attention().setZoom(ring->zoom().by(std::pow(1.4, event->angleDelta().y() / 120.0), place,
                                                        scene()->cluster().settings().space));
    }
}

void PictureView::zoomBy(double factor) {
    const Space space = scene()->cluster().settings().space;
    if (picture().ring() == nullptr) {
        Q_EMIT workspace().message(Text::tr("Only a ring can be zoomed."));
        return;
    }
    const std::optional<std::string> key = workspace().attention().foundKey();
    const std::optional<double> keyPlace =
        key ? picture().ring()->placeOf(space.turnOf(lookUp(scene()->after(), *key).position)) : std::nullopt;
    workspace().attention().setZoom(
        workspace().attention().view().zoom.by(factor, keyPlace.value_or(0.5), space));
}

void PictureView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<Hit> hit = byMouse ? hitAt(event->pos()) : std::nullopt;
    const std::optional<Position> position = byMouse ? ringPositionAt(event->pos()) : std::nullopt;
    const bool onDatabase = hit && workspace().document().cluster().isMember(hit->node);
    if (onDatabase && !std::ranges::contains(workspace().attention().selection(), hit->node)) {
        workspace().attention().select({hit->node});
    }
    Q_EMIT menuRequested(event->globalPos(),
                         {onDatabase || (!byMouse && !workspace().attention().selection().empty()), position,
                          byMouse ? thingAt(hit) : commands_.pickedThing(), hit ? hit->place : std::nullopt});
}

void PictureView::selectNeighbour(int direction, bool extend) {
    const std::vector<NodeId> members = workspace().document().cluster().members();
    const std::vector<NodeId>& selected = workspace().attention().selection();
    const auto count = std::ssize(members);
    if (count == 0) {
        return;
    }
    std::ptrdiff_t index = direction > 0 ? -1 : 0;
    if (!selected.empty()) {
        index =
            std::ranges::find(members, direction > 0 ? selected.back() : selected.front()) - members.begin();
    }
    workspace().attention().pick(members[static_cast<std::size_t>((index + direction + count) % count)],
                                 extend);
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        selectNeighbour(event->key() == Qt::Key_Down ? 1 : -1,
                        event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_BracketLeft || event->key() == Qt::Key_BracketRight) {
        turnTo(workspace().attention().view().zoom, event->key() == Qt::Key_BracketLeft ? -0.2 : 0.2);
    } else if (event->key() == Qt::Key_Escape && press_) {
        press_.reset();
        workspace().document().cancelDrag();
    } else if (event->key() == Qt::Key_Escape) {
        workspace().attention().select({});
        workspace().attention().findKey(std::nullopt);
        workspace().attention().setZoom({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    magnify(std::nullopt);
    workspace().attention().highlight(noNode);
}

} // namespace ringlab
