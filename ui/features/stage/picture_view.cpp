#include "ui/features/stage/picture_view.h"

#include "core/base/text.h"
#include "core/base/threads.h"
#include "core/model/new_nodes.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/platform/platform.h"
#include "ui/widgets/plain_widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>

#include <cmath>

namespace ringlab {

PictureView::PictureView(Workspace& workspace, Commands& commands, std::optional<std::size_t> pane)
    : workspace_(workspace), commands_(commands), pane_(pane) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(pane ? QSize(150, 200) : QSize(400, 400));
    setAccessibleName(Text::tr("The picture"));
    showCaptionToScreenReaders();
    connect(&workspace.player(), &Player::sceneChanged, this, [this](Motion motion) {
        keepDepartingFrame(motion);
        hasNewScene_ = true;
        magnified_.reset();
        forgetLayout();
        QToolTip::hideText();
        showCaptionToScreenReaders();
        // The picture is laid out, and its first look drawn, on the other core while the panels catch up. It
        // is queued, because an edit goes on to select what it made.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (isVisible()) {
                    fields().prepare(workspace_.frame().time == 1 ? Look::After : Look::Before);
                }
            },
            Qt::QueuedConnection);
    });
    connect(&workspace.document(), &Document::changed, this, [this] {
        // After any edit but its own, the token in hand may no longer exist.
        if (press_ && (press_->token || press_->key) && !isMovingToken_) {
            press_.reset();
        }
    });
    progressTimer_.setSingleShot(true);
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&workspace.player(), &Player::presentationChanged, this, &PictureView::forgetLayout);
    connect(&workspace.attention(), &Attention::viewChanged, this, &PictureView::forgetLayout);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, &PictureView::forgetLayout);
    connect(&workspace, &Workspace::themeChanged, this, &PictureView::forgetFields);
    connect(&workspace.attention(), &Attention::highlightChanged, this, &PictureView::forgetFields);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.playback(), &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.player().hops(), &Playback::changed, this, qOverload<>(&QWidget::update));
}

PictureView::~PictureView() {
    // A field that is still being drawn needs the application's fonts.
    Lane::forPainting().waitUntilIdle();
}

const ScenePointer& PictureView::scene() const {
    // New settings redraw everything, so even their first beat would give the outcome away.
    const std::optional<Shared<Step>>& step = workspace_.evaluator().scenes().front()->transition.step;
    const std::vector<ScenePointer>& scenes =
        step && std::holds_alternative<SetStep>(**step) && !isCut(**step) ? workspace_.player().scenes()
                                                                          : workspace_.evaluator().scenes();
    return scenes[pane_ && *pane_ < scenes.size() ? *pane_ : workspace_.activePane()];
}

double PictureView::scale() const {
    if (pane_) {
        const double filling =
            std::min(width() / compactPictureSize.width(), height() / compactPictureSize.height());
        return workspace_.presenter().isPresenting ? filling
                                                   : std::min(filling, std::max(1.0, 0.8 * filling));
    }
    if (workspace_.presenter().isPresenting) {
        return std::min(workspace_.player().typeScale(window()->height()), width() / 540.0);
    }
    // On a phone, type shrinks a little so that the ring keeps its labels.
    const double shrunk = std::min({1.0, width() / 460.0, height() / 440.0});
    return std::max(shrunk, std::min(width() / 780.0, height() / 760.0));
}

const std::shared_ptr<PendingPicture>& PictureView::pendingPicture() {
    if (!picture_) {
        PictureOptions options = workspace_.attention().view();
        options.isWithheld = workspace_.presenter().isWithheld;
        options.isCompact = pane_.has_value();
        // A question about the state as it is must not be answered by the colours.
        options.isNeutral = options.isWithheld && workspace_.evaluator().scenes().front()->asksAboutOwners();
        picture_ = std::make_shared<PendingPicture>(scene(), QSizeF(size()) / scale(), options);
    }
    return picture_;
}

void PictureView::forgetLayout() {
    picture_.reset();
    forgetFields();
}

void PictureView::forgetFields() {
    fields_.reset();
    update();
}

FieldCache& PictureView::fields() {
    if (!fields_ || fields_->canvas() != canvas()) {
        fields_.emplace(pendingPicture(), canvas(), workspace_.frame());
    }
    return *fields_;
}

void PictureView::drawFrame(const Frame& frame) {
    if (shown_.size() != size() * devicePixelRatioF() || shown_.devicePixelRatio() != devicePixelRatioF()) {
        shown_ = canvas().blank(*frame.theme).convertToFormat(platform().windowPixels());
    }
    const auto [from, to, part] = picture().blendAt(frame);
    mixInto(shown_, fields().image(from), fields().image(to), part);
    {
        QPainter painter(&shown_);
        painter.scale(scale(), scale());
        picture().paintOverField(painter, frame);
    }
    if (const double left = 1 - Beats(frame.time).tokens * 2;
        left > 0 && departing_.size() == shown_.size()) {
        mixInto(shown_, shown_, departing_, left);
    }
}

void PictureView::keepDepartingFrame(Motion motion) {
    if (motion == Motion::Still || !isVisible()) {
        departing_ = {};
    } else if (!shown_.isNull()) {
        departing_ = std::exchange(shown_, {});
    }
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    Frame frame = workspace_.frame();
    frame.magnified = magnified_;
    // Scrubbing back to the beginning shows this step's own first frame.
    if (Beats(frame.time).tokens > 0.5 || !workspace_.playback().isPlaying()) {
        departing_ = {};
    }
    const QImage& old = shown_.isNull() ? departing_ : shown_;
    isBehind_ = std::exchange(hasNewScene_, false) && !isBehind_ && !old.isNull() && fields_ &&
                fields_->isBeingDrawn();
    if (isBehind_) {
        QPainter(this).drawImage(0, 0, old);
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
        return;
    }
    drawFrame(frame);
    QPainter painter(this);
    painter.drawImage(0, 0, shown_);
    // In good time, but not with the first frame or with each other: on one thread, a frame waits for them.
    for (const auto& [look, due] : {std::pair(Look::Spotlit, 0.4), {Look::After, 0.7}}) {
        if (frame.time > due * Beats::ends.front() && frame.time < 1) {
            fields().prepare(look);
        }
    }
    if (showsFocus_ && hasFocus()) {
        painter.setPen(QPen(frame.theme->accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
    if (workspace_.evaluator().isStale()) {
        paintProgress(painter, *frame.theme);
    }
}

void PictureView::paintProgress(QPainter& painter, const Theme& theme) {
    painter.fillRect(rect(), faded(theme.background, 0.8));
    if (const QString& failure = workspace_.evaluator().failure(); !failure.isEmpty()) {
        painter.setFont(pictureFont(18, QFont::DemiBold));
        painter.setPen(theme.text);
        painter.drawText(rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap, failure);
        return;
    }
    drawLabel(painter, rect(), Text::tr("Working…"), pictureFont(20, QFont::DemiBold), theme.text);
    QRectF bar = rectAround(QRectF(rect()).center() + QPointF(0, 26), {140, 6});
    painter.fillRect(bar, theme.border);
    bar.setWidth(bar.width() * std::min(1.0, workspace_.evaluator().worker().progress()));
    painter.fillRect(bar, theme.accent);
    progressTimer_.start();
}

void PictureView::showCaptionToScreenReaders() {
    const Caption& caption = scene()->caption;
    setAccessibleDescription(workspace_.presenter().isWithheld
                                 ? caption.event
                                 : QStringLiteral("%1. %2").arg(caption.headline, caption.detail));
}

void PictureView::focusInEvent(QFocusEvent* event) {
    showsFocus_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
    departing_ = {};
    forgetLayout();
}

std::optional<Hit> PictureView::hitAt(QPointF widgetPoint) {
    std::optional<Hit> hit =
        workspace_.evaluator().isStale() ? std::nullopt : picture().hitAt(widgetPoint / scale());
    if (hit && workspace_.presenter().isWithheld) {
        // Databases can still be picked, but nothing is explained.
        return hit->isDatabase ? std::optional(Hit{.node = hit->node, .isDatabase = true}) : std::nullopt;
    }
    return hit;
}

std::optional<Position> PictureView::ringPositionAt(QPointF widgetPoint) {
    const RingGeometry* ring = picture().ring();
    const QPointF point = widgetPoint / scale();
    if (ring == nullptr || workspace_.evaluator().isStale() ||
        std::abs(ring->radiusAt(point) - ring->radius()) > 40) {
        return std::nullopt;
    }
    const double place = ring->placeAt(point);
    if (place < 0 || place > 1) {
        return std::nullopt;
    }
    return scene()->cluster().settings().space.nearest(ring->turnAt(place));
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

void PictureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    workspace_.attention().activatePane(pane_.value_or(workspace_.activePane()));
    const std::optional<Hit> hit = hitAt(event->position());
    press_ = Press{.point = event->position(),
                   .zoom = workspace_.attention().view().zoom,
                   .token = hit ? hit->token : std::nullopt};
    const bool extends = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (hit && hit->key) {
        const Mark key = thingAt(hit).value();
        if (commands_.canPlaceByHand(key)) {
            press_->key = key.name;
            // Under Chord, the selection is where the lookup starts.
            workspace_.attention().select(scene()->cluster().traits().hasFingers
                                              ? workspace_.attention().selection()
                                              : std::vector<NodeId>());
        }
        workspace_.attention().findKey(key.name);
    } else if (hit && hit->node != noNode) {
        workspace_.attention().pick(hit->node, extends);
    } else if (!extends) {
        workspace_.attention().select({});
        if (workspace_.document().scenario().isByHand) {
            workspace_.attention().findKey(std::nullopt);
        }
    }
    // A finger cannot hover, so a touch also explains.
    if (hit && !hit->isDatabase && event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
        !hit->explanation.isEmpty()) {
        Q_EMIT workspace_.message(hit->explanation.mid(0, 2).join(u'\n'));
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ && event->buttons().testFlag(Qt::LeftButton)) {
        dragTo(event->position());
        return;
    }
    if (const std::optional<Position> position =
            scene()->isCrowd() ? ringPositionAt(event->position()) : std::nullopt) {
        magnified_ = scene()->cluster().settings().space.turnOf(*position);
        update();
    }
    const std::optional<Hit> hit = hitAt(event->position());
    // A pointer left resting on the ring must not dim the step that is playing.
    workspace_.attention().highlight(hit && (hit->isDatabase || hit->token) ? hit->node : noNode);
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
        const Position position = scene()->cluster().settings().space.nearest(ring->turnAt(place));
        const QScopedValueRollback moving(isMovingToken_, true);
        commands_.dragToken(press.pins, press.token->index, position);
    } else if (press.key) {
        const QScopedValueRollback moving(isMovingToken_, true);
        commands_.dragKey(*press.key, scene()->cluster().settings().space.nearest(ring->turnAt(place)));
    } else {
        turnTo(press.zoom, ring->placeAt(press.point / scale()) - place);
    }
    press.hasMoved = true;
}

void PictureView::turnTo(Zoom from, double places) {
    if (!from.isWhole()) {
        const double start = from.start + places * from.span;
        workspace_.attention().setZoom({start - std::floor(start), from.span});
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        if (press_ && press_->key && press_->hasMoved) {
            workspace_.attention().findKey(std::nullopt);
        }
        press_.reset();
        unsetCursor();
        workspace_.document().finishDrag();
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
    if (place < 0 || place > 1 || depth < -70 || workspace_.evaluator().isStale()) {
        return;
    }
    const Position position = scene()->cluster().settings().space.nearest(ring.turnAt(place));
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
    if (hit && hit->place) {
        commands_.addStep(RangeStep{*hit->place});
    } else if (thing && commands_.canPlaceByHand(*thing)) {
        Q_EMIT editRequested(*thing);
    } else if (workspace_.document().scenario().isByHand && picture().ring() != nullptr &&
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
        workspace_.attention().highlight(noNode);
        const double place = std::clamp(ring->placeAt(event->position() / scale()), 0.0, 1.0);
        workspace_.attention().setZoom(ring->zoom().by(std::pow(1.4, event->angleDelta().y() / 120.0), place,
                                                       scene()->cluster().settings().space));
    }
}

void PictureView::zoomBy(double factor) {
    const Space space = scene()->cluster().settings().space;
    if (picture().ring() == nullptr) {
        Q_EMIT workspace_.message(Text::tr("Only a ring can be zoomed."));
        return;
    }
    const std::optional<std::string> key = workspace_.attention().foundKey();
    const std::optional<double> keyPlace =
        key ? picture().ring()->placeOf(space.turnOf(lookUp(scene()->after(), *key).position)) : std::nullopt;
    workspace_.attention().setZoom(
        workspace_.attention().view().zoom.by(factor, keyPlace.value_or(0.5), space));
}

void PictureView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<Hit> hit = byMouse ? hitAt(event->pos()) : std::nullopt;
    const std::optional<Position> position = byMouse ? ringPositionAt(event->pos()) : std::nullopt;
    const bool onDatabase = hit && workspace_.document().cluster().isMember(hit->node);
    if (onDatabase && !std::ranges::contains(workspace_.attention().selection(), hit->node)) {
        workspace_.attention().select({hit->node});
    }
    Q_EMIT menuRequested(event->globalPos(),
                         {onDatabase || (!byMouse && !workspace_.attention().selection().empty()), position,
                          byMouse ? thingAt(hit) : commands_.pickedThing(), hit ? hit->place : std::nullopt});
}

void PictureView::selectNeighbour(int direction, bool extend) {
    const std::vector<NodeId> members = workspace_.document().cluster().members();
    const std::vector<NodeId>& selected = workspace_.attention().selection();
    const auto count = std::ssize(members);
    if (count == 0) {
        return;
    }
    std::ptrdiff_t index = direction > 0 ? -1 : 0;
    if (!selected.empty()) {
        index =
            std::ranges::find(members, direction > 0 ? selected.back() : selected.front()) - members.begin();
    }
    workspace_.attention().pick(members[static_cast<std::size_t>((index + direction + count) % count)],
                                extend);
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        selectNeighbour(event->key() == Qt::Key_Down ? 1 : -1,
                        event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_BracketLeft || event->key() == Qt::Key_BracketRight) {
        turnTo(workspace_.attention().view().zoom, event->key() == Qt::Key_BracketLeft ? -0.2 : 0.2);
    } else if (event->key() == Qt::Key_Escape && press_) {
        press_.reset();
        workspace_.document().cancelDrag();
    } else if (event->key() == Qt::Key_Escape) {
        workspace_.attention().select({});
        workspace_.attention().findKey(std::nullopt);
        workspace_.attention().setZoom({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    magnified_.reset();
    update();
    workspace_.attention().highlight(noNode);
}

} // namespace ringlab
