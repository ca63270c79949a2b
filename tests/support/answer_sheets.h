#pragma once

#include "core/io/homework_file.h"

#include <cmath>

namespace ringlab::test {

/// The file of a student who gets the first so many questions right, and leaves the rest out.
inline QByteArray answerFile(const Homework& homework, const std::string& student, std::size_t rightCount,
                             qint64 savedSecond = 0) {
    AnswerSheet sheet{homework.id, student, QDateTime::fromSecsSinceEpoch(savedSecond),
                      std::vector<Response>(homework.plan.count)};
    for (std::size_t question = 0; question < rightCount; ++question) {
        const AnswerKey key = homework.exercise(student, question).answer;
        sheet.responses[question] = takesNames(key.form) ? Response{{key.names.begin(), key.names.end()}}
                                                         : Response{.number = std::floor(key.number)};
    }
    return formatAnswerSheet(sheet);
}

} // namespace ringlab::test
