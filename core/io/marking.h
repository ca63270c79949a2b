#pragma once

#include "core/base/cancellation.h"
#include "core/studies/homework.h"

#include <QStringList>

namespace ringlab {

struct MarkedSheet {
    AnswerSheet sheet;
    QString file;
    /// By question.
    std::vector<bool> isRight;

    std::size_t score() const { return static_cast<std::size_t>(std::ranges::count(isRight, true)); }
};

/// A class's answers to one homework.
struct Marks {
    /// How the class did on one question.
    struct Tally {
        std::size_t right = 0;
        std::size_t wrong = 0;
        std::size_t unanswered = 0;
    };

    Homework homework;
    /// One for each student, by name.
    std::vector<MarkedSheet> sheets;
    /// The files that were not marked, each with the reason.
    QStringList passedOver;

    Tally tallyOf(std::size_t question) const;
};

/// Marks answer files, and those in folders, by making each exercise again. Of a student's several files, the
/// one saved last counts.
Marks markAnswers(const Homework& homework, const QStringList& paths, const Cancellation& cancellation = {});

} // namespace ringlab
