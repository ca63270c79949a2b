#pragma once

#include "core/base/cancellation.h"

#include <QByteArray>
#include <QStringList>

#include <chrono>

namespace ringlab {

/// A student's program, which only the user ever names.
struct Program {
    static constexpr int mostOutputMegabytes = 16;
    static constexpr int mostSeconds = 600;

    /// The program and its arguments. No shell reads them.
    QStringList command;
    /// For each run.
    std::chrono::seconds timeLimit{10};
};

struct ProgramRun {
    enum class End { Finished, NotStarted, Crashed, TimedOut, Flooded };

    End end = End::Finished;
    int status = 0;
    QByteArray output;
    /// The end of its standard error, or why it did not start.
    QByteArray errors;
    bool leftChildren = false;
};

/// Runs a program to its end or to a limit, and then stops whatever it started.
ProgramRun runWithInput(const Program& program, const QByteArray& input, const Cancellation& cancellation);

/// A typed command, cut at the spaces that are outside double quotes.
QStringList wordsOfCommand(const QString& line);
/// The command that usually runs a file of this kind.
QString commandLineFor(const QString& path);

} // namespace ringlab
