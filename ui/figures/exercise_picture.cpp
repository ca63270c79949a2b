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
            {.foundKeys = showsAnswer && !exercise.key.empty() ? std::vector{exercise.key}
                                                               : std::vector<std::string>(),
             .caption = Caption{},
             .layers = {.switched = {{Layer::Legend, false},
                                     {Layer::Databases, false},
                                     {Layer::Copies, false},
                                     {Layer::Positions, true},
                                     {Layer::TokenNames, true}}},
             .isNeutral = !showsAnswer}};
}

} // namespace ringlab
