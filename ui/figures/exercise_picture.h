#pragma once

#include "core/studies/exercise.h"
#include "ui/figures/drawing_file.h"
#include "ui/picture/picture.h"

namespace ringlab {

/// An exercise with its positions printed: neutral for the question, or in colour with the answer drawn in.
Picture exercisePicture(const Exercise& exercise, QSizeF size, bool showsAnswer);

/// The question's picture, as a file of its own.
class ExerciseDrawing final : public Drawing {
public:
    explicit ExerciseDrawing(const Exercise& exercise)
        : Drawing({560, 460}, Background::Print), picture_(exercisePicture(exercise, size(), false)) {}

private:
    void paintOnBackground(QPainter& painter, const Theme& theme) const override {
        picture_.paintStill(painter, theme);
    }

    Picture picture_;
};

} // namespace ringlab
