#pragma once

#include "core/studies/exercise.h"

#include <QByteArray>

#include <map>

namespace ringlab {

/// Exercises in Moodle's XML format, with their pictures. Each question number is a category, from which a
/// quiz can draw one set at random.
class MoodleQuiz {
public:
    void add(const Exercise& exercise, std::size_t question, int set);
    QByteArray xml() const;

private:
    /// By question number.
    std::map<std::size_t, QByteArray> categories_;
};

} // namespace ringlab
