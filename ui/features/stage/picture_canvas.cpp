#include "ui/features/stage/picture_canvas.h"

#include "core/base/text.h"
#include "core/base/threads.h"
#include "ui/picture/drawing.h"
#include "ui/picture/response_marks.h"
#include "ui/picture/text_drawing.h"
#include "ui/platform/platform.h"

#include <QFocusEvent>
#include <QToolTip>

namespace ringlab {

PictureCanvas::PictureCanvas(Workspace& workspace, std::optional<std::size_t> pane)
    : workspace_(workspace), pane_(pane) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);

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

    progressTimer_.setSingleShot(true);
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&workspace.player(), &Player::presentationChanged, this, &PictureCanvas::forgetLayout);
    connect(&workspace.attention(), &Attention::viewChanged, this, &PictureCanvas::forgetLayout);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, &PictureCanvas::forgetLayout);
    connect(&workspace, &Workspace::themeChanged, this, &PictureCanvas::forgetFields);
    connect(&workspace.attention(), &Attention::highlightChanged, this, &PictureCanvas::forgetFields);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.guess(), &Guess::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.playback(), &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.player().hops(), &Playback::changed, this, qOverload<>(&QWidget::update));
}

PictureCanvas::~PictureCanvas() {
    // A field that is still being drawn needs the application's fonts.
    Lane::forPainting().waitUntilIdle();
}

const ScenePointer& PictureCanvas::scene() const {
    // New settings redraw everything, so even their first beat would give the outcome away.
    const std::optional<Shared<Step>>& step = workspace_.evaluator().scenes().front()->transition.step;
    const std::vector<ScenePointer>& scenes =
        step && std::holds_alternative<SetStep>(**step) && !isCut(**step) ? workspace_.player().scenes()
                                                                          : workspace_.evaluator().scenes();
    return scenes[pane_ && *pane_ < scenes.size() ? *pane_ : workspace_.activePane()];
}

double PictureCanvas::scale() const {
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

const std::shared_ptr<PendingPicture>& PictureCanvas::pendingPicture() {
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

void PictureCanvas::forgetLayout() {
    picture_.reset();
    forgetFields();
}

void PictureCanvas::forgetFields() {
    fields_.reset();
    update();
}

FieldCache& PictureCanvas::fields() {
    if (!fields_ || fields_->canvas() != canvas()) {
        fields_.emplace(pendingPicture(), canvas(), workspace_.frame());
    }
    return *fields_;
}

void PictureCanvas::drawFrame(Frame frame) {
    if (shown_.size() != size() * devicePixelRatioF() || shown_.devicePixelRatio() != devicePixelRatioF()) {
        shown_ = canvas().blank(*frame.theme).convertToFormat(platform().windowPixels());
    }
    const auto [from, to, part] = picture().blendAt(frame);
    mixInto(shown_, fields().image(from), fields().image(to), part);
    {
        QPainter painter(&shown_);
        painter.scale(scale(), scale());
        const Response& guess = workspace_.guess().response();
        const AnswerForm form = workspace_.guess()
                                    .prompt()
                                    .transform([](const AnswerPrompt& prompt) { return prompt.form; })
                                    .value_or(AnswerForm::Number);
        if (form < AnswerForm::Keys && workspace_.guess().isOpen()) {
            frame.selected = pickedDatabases(guess, form, scene()->after());
        }
        picture().paintOverField(painter, frame);
        paintPicks(painter, guess, form, picture(), scene()->after(), *frame.theme);
    }
    if (const double left = 1 - Beats(frame.time).tokens * 2;
        left > 0 && departing_.size() == shown_.size()) {
        mixInto(shown_, shown_, departing_, left);
    }
}

void PictureCanvas::keepDepartingFrame(Motion motion) {
    if (motion == Motion::Still || !isVisible()) {
        departing_ = {};
    } else if (!shown_.isNull()) {
        departing_ = std::exchange(shown_, {});
    }
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/) {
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

void PictureCanvas::paintProgress(QPainter& painter, const Theme& theme) {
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

void PictureCanvas::showCaptionToScreenReaders() {
    const Caption& caption = scene()->caption;
    setAccessibleDescription(workspace_.presenter().isWithheld
                                 ? caption.event
                                 : QStringLiteral("%1. %2").arg(caption.headline, caption.detail));
}

void PictureCanvas::focusInEvent(QFocusEvent* event) {
    showsFocus_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void PictureCanvas::resizeEvent(QResizeEvent* /*event*/) {
    departing_ = {};
    forgetLayout();
}

void PictureCanvas::magnify(std::optional<double> turn) {
    magnified_ = turn;
    update();
}

} // namespace ringlab
