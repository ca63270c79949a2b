#include "ui/features/classroom/exercise_dialog.h"

#include "core/base/text.h"
#include "ui/figures/worksheet.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/exercise_words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ringlab {

ExerciseDialog::ExerciseDialog(const Theme& theme, QWidget* parent)
    : QDialog(parent), topic_(named(new QComboBox, "topic")),
      seed_(numberBox("seed", 0, WorksheetOptions::largestSeed, 1)), score_(styledLabel("muted")),
      onward_(named(new QPushButton, "onward")) {
    setWindowTitle(Text::tr("Exercises"));
    resizeWithinScreen(*this, {1100, 660});
    topic_->addItems({Text::tr("The basics of the ring"), Text::tr("One of every kind")});
    for (const ExerciseKind kind : ExercisePlan::ofEveryKind().kinds) {
        topic_->addItem(nameOf(kind));
    }
    topic_->setMaxVisibleItems(topic_->count());
    onward_->setAutoDefault(false);
    auto* close = new QPushButton(Text::tr("Close"));
    close->setAutoDefault(false);
    auto* controls = new QHBoxLayout;
    controls->addWidget(onward_);
    auto* foot = new QFormLayout;
    foot->addRow(Text::tr("Topic"), topic_);
    foot->addRow(Text::tr("Set number"), seed_);
    foot->addRow(close);
    view_ = new ExerciseView(theme, {score_, controls, foot});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(view_);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(onward_, &QPushButton::clicked, this, &ExerciseDialog::checkOrMoveOn);
    connect(view_, &ExerciseView::responded, this, &ExerciseDialog::showState);
    // Queued, because the click that ends the typing may be on a choice which the new set replaces.
    connect(seed_, &QSpinBox::valueChanged, this, &ExerciseDialog::startSet, Qt::QueuedConnection);
    connect(topic_, &QComboBox::activated, this, &ExerciseDialog::startSet);
    startSet();
}

ExercisePlan ExerciseDialog::plan() const {
    const int topic = topic_->currentIndex();
    return topic == 0   ? ExercisePlan()
           : topic == 1 ? ExercisePlan::ofEveryKind()
                        : ExercisePlan{{static_cast<ExerciseKind>(topic - 2)}};
}

void ExerciseDialog::startSet() {
    question_ = right_ = 0;
    pose();
}

void ExerciseDialog::pose() {
    view_->pose(plan().exercise(static_cast<std::uint64_t>(seed_->value()), question_));
    showState();
}

void ExerciseDialog::checkOrMoveOn() {
    if (!view_->isRevealed()) {
        right_ += view_->exercise().answer.accepts(view_->response()) ? 1 : 0;
        onward_->setFocus();
        view_->reveal();
        showState();
    } else if (++question_ < plan().count) {
        pose();
    } else {
        seed_->setValue(seed_->value() % seed_->maximum() + 1);
    }
}

void ExerciseDialog::showState() {
    const std::size_t tried = question_ + (view_->isRevealed() ? 1 : 0);
    const bool isOver = tried == plan().count;
    onward_->setEnabled(view_->isRevealed() || !view_->response().isEmpty());
    onward_->setText(isOver                ? Text::tr("Next set")
                     : view_->isRevealed() ? Text::tr("Next")
                                           : Text::tr("Check"));
    onward_->setDefault(true);
    score_->setText(
        isOver ? Text::tr("Set %1 is finished. Right: %2 of %3")
                     .arg(QString::number(seed_->value()), grouped(right_), grouped(tried))
               : Text::tr("Question %1 of %2 · Right so far: %3 of %4")
                     .arg(grouped(question_ + 1), grouped(plan().count), grouped(right_), grouped(tried)));
}

} // namespace ringlab
