#pragma once

#include "core/studies/exercise.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace ringlab {

/// A teacher's choice of the kinds of exercise, and of how many.
class PlanBox : public QWidget {
public:
    /// Adds its rows to a form.
    explicit PlanBox(QFormLayout& form);

    /// Refuses one with no kinds, or with too few questions for them.
    ExercisePlan plan() const;

private:
    std::vector<ExerciseKind> ticked() const;

    std::vector<QCheckBox*> kinds_;
    QSpinBox* count_;
};

} // namespace ringlab
