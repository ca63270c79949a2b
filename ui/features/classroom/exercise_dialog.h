#pragma once

#include "core/studies/exercise.h"
#include "ui/theme/theme.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QScrollArea;
class QSpinBox;

namespace ringlab {

/// One exercise after another. A student answers on the ring, or with the buttons beside it, and gets the
/// working.
class ExerciseDialog : public QDialog {
public:
    ExerciseDialog(const Theme& theme, QWidget* parent);

    const Exercise& exercise() const { return exercise_; }
    /// Where on the dialog a position of the ring is.
    QPoint pointOf(Position position) const;

private:
    class Board;

    void pose();
    void addChoices();
    void toggle(std::uint32_t choice);
    void checkOrMoveOn();
    void showState();

    int kind_ = 0;
    Exercise exercise_;
    std::set<std::uint32_t> given_;
    bool isChecked_ = false;
    int tried_ = 0;
    int right_ = 0;
    Board* board_;
    QScrollArea* side_;
    QSpinBox* seed_;
    QLabel* question_;
    QLabel* hint_;
    QWidget* choices_;
    QGridLayout* choiceGrid_;
    QLabel* verdict_;
    QLabel* reason_;
    QLabel* score_;
    QPushButton* onward_;
};

} // namespace ringlab
