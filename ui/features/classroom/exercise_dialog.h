#pragma once

#include "ui/features/classroom/exercise_view.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace ringlab {

/// One exercise after another, each with its working once it is answered.
class ExerciseDialog : public QDialog {
public:
    ExerciseDialog(const Theme& theme, QWidget* parent);

private:
    ExercisePlan plan() const;
    void startSet();
    void pose();
    void checkOrMoveOn();
    void showState();

    std::size_t question_ = 0;
    std::size_t right_ = 0;
    QComboBox* topic_;
    QSpinBox* seed_;
    QLabel* score_;
    QPushButton* onward_;
    ExerciseView* view_ = nullptr;
};

} // namespace ringlab
