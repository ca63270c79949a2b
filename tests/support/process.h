#pragma once

#include <QByteArrayList>
#include <QString>

namespace ringlab::test {

struct Outcome {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// Runs a program to its end, in a folder and without a display.
Outcome runProgram(const QString& program, const QByteArrayList& arguments, const QString& folder);

} // namespace ringlab::test
