#pragma once

#include "core/studies/exercise.h"

#include <QDateTime>
#include <QString>

namespace ringlab {

/// One assignment. With a student's name, it gives that student's exercises.
struct Homework {
    /// Tells it from every other, and goes into each student's dice.
    std::string id;
    std::string title;
    ExercisePlan plan;

    Exercise exercise(const std::string& student, std::size_t question) const;
    bool operator==(const Homework&) const = default;
};

/// The same seed gives the same id, and no seed gives a new one.
std::string homeworkId(std::optional<int> seed);

/// A name as it is written down. Refuses an empty one, and one that cannot be shown.
std::string tidyStudentName(const QString& typed);
/// The same for names that differ only in capitals, spaces or the way that an accent is encoded.
QString studentIdentity(const std::string& student);

/// What a student hands in. It holds no marks.
struct AnswerSheet {
    std::string homework;
    std::string student;
    QDateTime saved;
    std::vector<Response> responses;
};

} // namespace ringlab
