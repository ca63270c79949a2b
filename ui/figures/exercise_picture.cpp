#include "ui/figures/exercise_picture.h"

namespace ringlab {

Picture exercisePicture(const Exercise& exercise, QSizeF size, bool showsAnswer) {
    const Transition& outcome = exercise.outcome;
    const bool showsStep =
        exercise.kind == ExerciseKind::Modulo || (showsAnswer && exercise.kind != ExerciseKind::Quorum);
    Scene scene(showsStep ? outcome
                          : stillTransition(exercise.kind == ExerciseKind::NewToken ? outcome.before
                                                                                    : outcome.after));
    if (showsAnswer) {
        scene.annotate(exercise.subject);
    }
    // A range query is about owners that are given.
    const bool isLine = exercise.kind == ExerciseKind::Ranges;
    return {std::make_shared<const Scene>(std::move(scene)),
            size,
            {.caption = Caption{},
             .layers = {.switched = {{Layer::Legend, false},
                                     {Layer::Databases, isLine},
                                     {Layer::Counts, !isLine},
                                     {Layer::Copies, false},
                                     {Layer::Lookups, showsAnswer},
                                     {Layer::Positions, !isLine && !exercise.subject.from},
                                     {Layer::TokenNames, true}}},
             .isNeutral = !showsAnswer && !isLine}};
}

} // namespace ringlab
