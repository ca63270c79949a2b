#pragma once

#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QDir>
#include <QTemporaryDir>

namespace ringlab::test {

/// A folder that holds story.ringlab, in which to run the real program.
class Sandbox {
public:
    explicit Sandbox(const std::string& fields) { createFile(path("story.ringlab"), fileWith(fields)); }

    QString path(const char* name) const { return folder_.filePath(QString::fromUtf8(name)); }
    QStringList files() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

    Outcome run(const char* program, const QByteArrayList& arguments) const {
        return runProgram(QString::fromUtf8(program), arguments, folder_.path());
    }
    Outcome ringlab(const QByteArrayList& arguments) const { return run(RINGLAB_PROGRAM, arguments); }

private:
    QTemporaryDir folder_;
};

} // namespace ringlab::test
