#include "core/check/program.h"

#include "core/check/process_family.h"

#include <QDeadlineTimer>
#include <QSysInfo>

namespace ringlab {

QString commandLineFor(const QString& path) {
    const bool isWindows = QSysInfo::productType() == u"windows";
    const QString runner = path.endsWith(u".py")     ? QLatin1String(isWindows ? "py " : "python3 ")
                           : path.endsWith(u".java") ? QLatin1String("java ")
                           : path.endsWith(u".jar")  ? QLatin1String("java -jar ")
                           : path.endsWith(u".js")   ? QLatin1String("node ")
                                                     : QLatin1String();
    return runner + u'"' + QString(path).replace(u'"', QStringLiteral(R"(""")")) + u'"';
}

#if QT_CONFIG(process)

QStringList wordsOfCommand(const QString& line) {
    return QProcess::splitCommand(line);
}

ProgramRun runWithInput(const Program& program, const QByteArray& input, const Cancellation& cancellation) {
    using End = ProgramRun::End;
    constexpr qsizetype keptErrors = 4096;
    QProcess process;
    ProcessFamily family(process);
    if (!family.start(program.command)) {
        return {.end = End::NotStarted, .errors = process.errorString().toUtf8()};
    }
    process.write(input);
    process.closeWriteChannel();

    ProgramRun run;
    qint64 printed = 0;
    const QDeadlineTimer deadline(program.timeLimit);
    for (bool isOver = false; !isOver && run.end == End::Finished;) {
        cancellation.throwIfRequested();
        // Unlike waitForFinished(), this returns after each piece of output, however fast they come.
        process.waitForReadyRead(20);
        isOver = process.state() == QProcess::NotRunning;
        const QByteArray output = process.readAllStandardOutput();
        const QByteArray errors = process.readAllStandardError();
        run.output += output;
        run.errors = (run.errors + errors).right(keptErrors);
        printed += output.size() + errors.size();
        run.end = printed > qint64{Program::mostOutputMegabytes} * 1'000'000 ? End::Flooded
                  : !isOver && deadline.hasExpired()                         ? End::TimedOut
                                                                             : End::Finished;
    }
    if (run.end == End::Finished) {
        run.end = process.exitStatus() == QProcess::CrashExit ? End::Crashed : End::Finished;
        run.status = process.exitCode();
        run.leftChildren = family.stop();
    }
    return run;
}

#else

QStringList wordsOfCommand(const QString& /*line*/) {
    return {};
}

ProgramRun runWithInput(const Program& /*program*/, const QByteArray& /*input*/,
                        const Cancellation& /*cancellation*/) {
    return {.end = ProgramRun::End::NotStarted};
}

#endif

} // namespace ringlab
