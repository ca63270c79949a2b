#pragma once

#include "core/studies/exercise.h"
#include "ui/picture/picture.h"
#include "ui/widgets/answer_box.h"

class QLabel;
class QScrollArea;

namespace ringlab {

/// An exercise's picture beside its question, or above it on a phone. A student answers on either.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    /// The owner's own widgets: over the question, under the answer, and at the foot.
    struct Extras {
        QWidget* heading;
        QLayout* controls;
        QLayout* foot;
    };

    ExerciseView(const Theme& theme, const Extras& extras);

    void pose(Exercise exercise, const Response& response = {});
    /// Shows the answer and the working.
    void reveal();
    bool isRevealed() const { return isRevealed_; }
    const Exercise& exercise() const { return exercise_; }
    const Response& response() const { return response_; }
    /// Where a position of the ring is drawn.
    QPoint pointOf(Position position) const;

Q_SIGNALS:
    void responded();
    void entered();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void respond(const Response& response);
    double scale() const;
    Picture picture() const;

    const Theme& theme_;
    Exercise exercise_;
    Response response_;
    bool isRevealed_ = false;
    QSize board_{1, 1};
    QScrollArea* side_;
    QLabel* question_;
    QLabel* hint_;
    AnswerBox* answer_;
    QLabel* verdict_;
    QLabel* reason_;
};

} // namespace ringlab
