#include "tests/support/process.h"

#include <QProcess>

namespace ringlab::test {

Outcome runProgram(const QString& program, const QByteArrayList& arguments, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(QLatin1String(name));
    }
    environment.insert(QStringLiteral("LANGUAGE"), QStringLiteral("en"));
    QStringList decoded;
    for (const QByteArray& argument : arguments) {
        decoded.append(QString::fromUtf8(argument));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, decoded);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        return {.errors = process.errorString().toUtf8()};
    }
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace ringlab::test
