#include "ui/figures/exercise_picture.h"

namespace ringlab {

Picture exercisePicture(const Exercise& exercise, QSizeF size, bool showsAnswer) {
    const Transition& outcome = exercise.outcome;
    const Transition shown =
        showsAnswer
            ? outcome
            : stillTransition(exercise.kind == ExerciseKind::NewToken ? outcome.before : outcome.after);
    return {std::make_shared<const Scene>(shown),
            size,
            {.foundKey = showsAnswer && !exercise.key.empty() ? std::optional(exercise.key) : std::nullopt,
             .caption = Caption{},
             .style = {.isNeutral = !showsAnswer, .printsPositions = true},
             .showsLegend = false,
             .showsDatabases = false}};
}

} // namespace ringlab
