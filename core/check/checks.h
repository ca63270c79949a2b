#pragma once

#include "core/check/examples.h"
#include "core/model/editing.h"

namespace ringlab {

enum class Check { Answers, Members, Repeatable, Order, Join, Leave, Balance, Exact };

struct CheckResult {
    enum class Verdict { Passed, Failed, Skipped };

    Check check = Check::Answers;
    Verdict verdict = Verdict::Passed;
    /// What went wrong, and then what may have caused it.
    QStringList paragraphs;
    /// The smallest input that shows a failure, if one was found.
    std::optional<Script> input;
    /// A failure to draw or, where all is well, a case in point.
    std::optional<Example> example;

    bool hasPassed() const { return verdict == Verdict::Passed; }
};

/// Runs a program through joins and removals. With a scenario, its owners must also be those of that
/// scenario's rule.
std::vector<CheckResult> checkProgram(const Program& program, const std::optional<Draft>& exact,
                                      const Cancellation& cancellation = {});

} // namespace ringlab
