#include "ui/features/classroom/exercise_view.h"

#include "core/base/text.h"
#include "ui/figures/exercise_picture.h"
#include "ui/picture/response_marks.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/exercise_words.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ringlab {

ExerciseView::ExerciseView(const Theme& theme, const Extras& extras)
    : theme_(theme), side_(new QScrollArea(this)), question_(named(styledLabel("question"), "question")),
      hint_(styledLabel("muted")), answer_(new AnswerBox),
      verdict_(named(styledLabel("question"), "verdict")), reason_(named(styledLabel("reason"), "reason")) {
    setMinimumSize(280, 280);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{extras.heading, question_, hint_, answer_}) {
        column->addWidget(widget);
    }
    column->addLayout(extras.controls);
    column->addWidget(verdict_);
    column->addWidget(reason_);
    column->addStretch();
    column->addLayout(extras.foot);
    // Its text changes length with each question, so it scrolls where it must.
    side_->setWidget(side);
    side_->setWidgetResizable(true);
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    side_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(answer_, &AnswerBox::responded, this, &ExerciseView::respond);
    connect(answer_, &AnswerBox::entered, this, &ExerciseView::entered);
}

void ExerciseView::pose(Exercise exercise, const Response& response) {
    exercise_ = std::move(exercise);
    response_ = response;
    isRevealed_ = false;
    question_->setText(questionOf(exercise_));
    hint_->setText(hintFor(exercise_.answer.form));
    verdict_->hide();
    reason_->setText(exerciseRules({exercise_.kind}).join(u' '));
    answer_->setEnabled(true);
    answer_->pose({exercise_.answer.form, exercise_.options()});
    answer_->showResponse(response);
    // A line to type in would bring up a phone's keyboard over the question.
    if (takesNames(exercise_.answer.form) || width() > height()) {
        answer_->setFocus();
    }
    side_->ensureVisible(0, 0);
    update();
}

void ExerciseView::reveal() {
    isRevealed_ = true;
    answer_->setEnabled(false);
    verdict_->setText((exercise_.answer.accepts(response_) ? Text::tr("Right: %1.")
                                                           : Text::tr("Not quite. The answer: %1."))
                          .arg(answerOf(exercise_)));
    verdict_->show();
    reason_->setText(reasonFor(exercise_));
    update();
}

void ExerciseView::respond(const Response& response) {
    if (!isRevealed_) {
        response_ = response;
        answer_->showResponse(response);
        update();
        Q_EMIT responded();
    }
}

double ExerciseView::scale() const {
    return std::min(board_.width() / 500.0, board_.height() / 440.0);
}

Picture ExerciseView::picture() const {
    return exercisePicture(exercise_, QSizeF(board_) / scale(), isRevealed_);
}

QPoint ExerciseView::pointOf(Position position) const {
    const Picture shown = picture();
    return (shown.ring()->pointAt(exercise_.scenario.settings.space.turnOf(position),
                                  shown.ring()->radius()) *
            scale())
        .toPoint();
}

void ExerciseView::resizeEvent(QResizeEvent* /*event*/) {
    const bool isUpright = height() > width();
    board_ = isUpright ? QSize(width(), std::min(height() / 2, width() * 22 / 25))
                       : QSize(width() - std::min(380, width() / 2), height());
    side_->setGeometry(isUpright ? rect().adjusted(0, board_.height(), 0, 0)
                                 : rect().adjusted(board_.width(), 0, 0, 0));
}

void ExerciseView::paintEvent(QPaintEvent* /*event*/) {
    const Picture shown = picture();
    const State& state = *exercise_.outcome.after;
    QPainter painter(this);
    painter.fillRect(QRect(QPoint(), board_), theme_.background);
    painter.scale(scale(), scale());
    shown.paintDirectly(
        painter, {.theme = &theme_, .selected = pickedDatabases(response_, exercise_.answer.form, state)});
    paintPicks(painter, response_, exercise_.answer.form, shown, state, theme_);
}

void ExerciseView::mousePressEvent(QMouseEvent* event) {
    if (QRect(QPoint(), board_).contains(event->pos())) {
        respond(withClick(response_, exercise_.answer.form, picture(), *exercise_.outcome.after,
                          event->position() / scale()));
    }
}

} // namespace ringlab
