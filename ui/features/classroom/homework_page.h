#pragma once

#include "core/studies/homework.h"
#include "ui/features/classroom/exercise_view.h"

#include <QStackedWidget>

namespace ringlab {

/// All that a student sees of a homework: a question for their name, their exercises, and the way to save the
/// answers.
class HomeworkPage : public QStackedWidget {
public:
    HomeworkPage(Homework homework, const Theme& theme);

private:
    QWidget* makeNamePage();
    void makeExercisePage();
    void begin();
    void showQuestion(std::size_t question);
    void takeResponse();
    void save();
    void showState();
    /// Where this device keeps the student's answers, so that they survive a reload.
    QString settingsKey() const;

    Homework homework_;
    const Theme& theme_;
    AnswerSheet sheet_;
    std::size_t question_ = 0;
    /// The file that holds the answers as they are now, if one does.
    QString savedAs_;
    QLineEdit* name_;
    QLabel* problem_;
    QLabel* heading_;
    QLabel* status_;
    QPushButton* back_;
    QPushButton* onward_;
    QPushButton* save_;
    ExerciseView* view_ = nullptr;
};

} // namespace ringlab
