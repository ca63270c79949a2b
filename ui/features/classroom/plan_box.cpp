#include "ui/features/classroom/plan_box.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/exercise_words.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace ringlab {

PlanBox::PlanBox(QFormLayout& form)
    : count_(numberBox("questions", 1, limits::questions, static_cast<int>(ExercisePlan().count))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int index = 0; const Word<ExerciseKind>& word : wordsFor(ExerciseKind{})) {
        QCheckBox* box = kinds_.emplace_back(named(new QCheckBox(nameOf(word.choice)), "kind"));
        box->setChecked(std::ranges::contains(ExercisePlan().kinds, word.choice));
        grid->addWidget(box, index % 6, index / 6);
        ++index;
        connect(box, &QCheckBox::toggled, this, [this](bool isTicked) {
            // The number follows the kinds, unless the teacher has asked for more.
            const auto now = static_cast<int>(ticked().size());
            if (count_->value() <= std::max(1, now + (isTicked ? 0 : 1))) {
                count_->setValue(now);
            }
        });
    }
    form.addRow(styledLabel("heading", Text::tr("Kinds of question")));
    form.addRow(this);
    form.addRow(Text::tr("Questions for each student"), count_);
}

std::vector<ExerciseKind> PlanBox::ticked() const {
    std::vector<ExerciseKind> kinds;
    for (std::size_t index = 0; index < kinds_.size(); ++index) {
        if (kinds_[index]->isChecked()) {
            kinds.push_back(static_cast<ExerciseKind>(index));
        }
    }
    return kinds;
}

ExercisePlan PlanBox::plan() const {
    return checkedPlan(ticked(), static_cast<std::size_t>(count_->value()));
}

} // namespace ringlab
