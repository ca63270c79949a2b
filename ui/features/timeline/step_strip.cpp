#include "ui/features/timeline/step_strip.h"

#include "core/words/numbers.h"
#include "ui/document/commands.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/step_words.h"

#include <QApplication>
#include <QMouseEvent>

namespace ringlab {
namespace {

constexpr double chipHeight = 32;
constexpr double chipGap = 12;
constexpr double chipPadding = 22;
constexpr double overflowWidth = 58;
/// A narrower strip shows only the current step.
constexpr int roomForSeveral = 280;

QFont chipFont() {
    return pictureFont(13, QFont::Medium);
}

} // namespace

StepStrip::StepStrip(Workspace& workspace) : workspace_(workspace) {
    setMinimumSize(roomForSeveral, static_cast<int>(chipHeight) + 4);
    setAccessibleName(Text::tr("Steps"));
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&workspace.document(), &Document::changed, this, &StepStrip::showCurrentStep);
}

QString StepStrip::titleOf(std::size_t step) const {
    const Scenario& scenario = workspace_.document().scenario();
    return step == 0 ? Text::tr("Start: %1")
                           .arg(databasesText(scenario.history.empty() ? scenario.nodes->size()
                                                                       : Cluster(scenario).memberCount()))
                     : QStringLiteral("%1 · %2").arg(
                           grouped(step), std::holds_alternative<PauseStep>(*scenario.steps[step - 1]) &&
                                                  !scenario.annotation(step).question.isEmpty()
                                              ? Text::tr("Question")
                                              : stepTitle(*scenario.steps[step - 1]));
}

void StepStrip::layOutFrom(std::size_t first) {
    const std::size_t last = workspace_.document().scenario().steps.size();
    first_ = std::min(first, last);
    chips_.clear();
    double left = 1;
    const auto append = [&](std::size_t step, const QString& text, double chipWidth, bool isOverflow) {
        chips_.push_back(
            {step, text, QRectF(left, (height() - chipHeight) / 2, chipWidth, chipHeight), isOverflow});
        left += chipWidth + chipGap;
    };

    if (first_ > 0) {
        append(first_ - 1, QStringLiteral("‹ %1").arg(first_), overflowWidth, true);
    }
    const double widest = std::min(190.0, width() - 2 * (overflowWidth + chipGap) - chipPadding - 4);
    for (std::size_t step = first_; step <= last; ++step) {
        const QString text = elided(titleOf(step), chipFont(), widest);
        const double chipWidth = textWidth(text, chipFont()) + chipPadding;
        if (step > first_ && left + chipWidth + (step < last ? chipGap + overflowWidth : 0) >= width()) {
            append(step, QStringLiteral("%1 ›").arg(last + 1 - step), overflowWidth, true);
            break;
        }
        append(step, text, chipWidth, false);
    }
    update();
}

void StepStrip::showCurrentStep() {
    const std::size_t current = workspace_.document().step();
    if (width() < roomForSeveral) {
        first_ = current;
        chips_ = {{current, elided(titleOf(current), chipFont(), width() - chipPadding),
                   QRectF(1, (height() - chipHeight) / 2, width() - 2, chipHeight), false}};
        update();
        return;
    }
    constexpr std::size_t mostChips = 40;
    layOutFrom(std::clamp(first_, current - std::min(current, mostChips), current));
    while (chipOf(current).isEmpty()) {
        layOutFrom(first_ + 1);
    }
    // Bring earlier steps back while they fit without pushing later ones out.
    while (first_ > 0 && !chips_.back().isOverflow) {
        layOutFrom(first_ - 1);
        if (chips_.back().isOverflow) {
            layOutFrom(first_ + 1);
            break;
        }
    }
}

QRect StepStrip::chipOf(std::size_t step) const {
    const auto found =
        std::ranges::find_if(chips_, [&](const Chip& chip) { return chip.step == step && !chip.isOverflow; });
    return found == chips_.end() ? QRect() : found->box.toRect();
}

const StepStrip::Chip* StepStrip::chipAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(chips_, [&](const Chip& chip) { return chip.box.contains(point); });
    return found == chips_.end() ? nullptr : &*found;
}

bool StepStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Chip* chip = chipAt(help->pos());
    showExplanation(this, *help, chip != nullptr ? QStringList{titleOf(chip->step)} : QStringList());
    return true;
}

void StepStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const Document& document = workspace_.document();
    const Scenario& scenario = document.scenario();
    const std::size_t lastOriginal = scenario.setAside.empty()
                                         ? scenario.steps.size()
                                         : sharedStepCount(scenario.steps, scenario.setAside.front().steps);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Chip& chip : chips_) {
        const bool isDetour = chip.step > lastOriginal && !chip.isOverflow;
        const bool isCurrent = chip.step == document.step() && !chip.isOverflow;
        const QColor strong = isDetour ? theme.accent : theme.text;
        if (&chip != &chips_.front()) {
            painter.setPen(QPen(isDetour ? theme.accent : theme.neutral, 1.5));
            painter.drawLine(QPointF(chip.box.left() - chipGap, chip.box.center().y()),
                             QPointF(chip.box.left(), chip.box.center().y()));
        }

        painter.setPen(isDetour ? QPen(theme.accent, 1.5, isCurrent ? Qt::SolidLine : Qt::DashLine)
                                : QPen(isCurrent ? strong : theme.border, 1));
        painter.setBrush(isCurrent ? strong : chip.isOverflow ? theme.panel : theme.control);
        painter.drawRoundedRect(grown(chip.box, -0.5), 7, 7);
        drawLabel(painter, chip.box, chip.text, chipFont(),
                  isCurrent                     ? theme.background
                  : chip.step > document.step() ? theme.mutedText
                                                : theme.text);
    }
    paintDropLine(painter);
}

void StepStrip::paintDropLine(QPainter& painter) const {
    const Document& document = workspace_.document();
    if (const QRectF target = chipOf(target_.value_or(document.step()));
        target != chipOf(document.step()) && !target.isEmpty()) {
        painter.fillRect(rectAround({target_ < document.step() ? target.left() - chipGap / 2
                                                               : target.right() + chipGap / 2,
                                     target.center().y()},
                                    {4, chipHeight + 4}),
                         workspace_.theme().accent);
    }
}

void StepStrip::resizeEvent(QResizeEvent* /*event*/) {
    showCurrentStep();
}

void StepStrip::mousePressEvent(QMouseEvent* event) {
    const Chip* chip = chipAt(event->position());
    if (chip == nullptr) {
        return;
    }
    const std::size_t page = std::max<std::size_t>(chips_.size(), 3) - 2;
    if (!chip->isOverflow) {
        grip_ = chip->step > 0 && event->button() == Qt::LeftButton ? std::optional(event->position())
                                                                    : std::nullopt;
        workspace_.player().showStep(chip->step,
                                     event->button() == Qt::LeftButton ? Motion::Animated : Motion::Still);
    } else {
        layOutFrom(chip->step < first_ ? first_ - std::min(first_, page) : chip->step);
    }
}

void StepStrip::mouseMoveEvent(QMouseEvent* event) {
    const Chip* chip = chipAt({event->position().x(), height() / 2.0});
    if (grip_ && chip != nullptr &&
        std::abs(event->position().x() - grip_->x()) > QApplication::startDragDistance()) {
        target_ = std::max<std::size_t>(chip->step, 1);
        update();
    }
}

void StepStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
    if (const std::optional<std::size_t> number = std::exchange(target_, std::nullopt)) {
        Commands(workspace_).moveStep(*number);
        update();
    }
}

void StepStrip::wheelEvent(QWheelEvent* event) {
    if (width() < roomForSeveral) {
        return;
    }
    const int turned = event->angleDelta().y() + event->angleDelta().x();
    if (turned > 0 && first_ > 0) {
        layOutFrom(first_ - 1);
    } else if (turned < 0 && chips_.back().isOverflow) {
        layOutFrom(first_ + 1);
    }
}

} // namespace ringlab
