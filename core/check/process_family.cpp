#include "core/check/process_family.h"

#if QT_CONFIG(process)

#include <QDir>
#include <QFile>
#include <QUuid>

#include <array>
#include <atomic>
#include <csignal>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace ringlab {

ProcessFamily::~ProcessFamily() {
    stop();
    process_.kill();
    process_.waitForFinished();
}

#ifdef _WIN32

bool ProcessFamily::start(const QStringList& command) {
    job_ = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limit{};
    limit.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limit, sizeof(limit));
    // It must be in the job before it can start anything.
    PROCESS_INFORMATION* started = nullptr;
    process_.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process_.start(command.value(0), command.mid(1));
    if (!process_.waitForStarted()) {
        return false;
    }
    AssignProcessToJobObject(job_, started->hProcess);
    ResumeThread(started->hThread);
    return true;
}

bool ProcessFamily::stop() {
    if (job_ == nullptr) {
        return false;
    }
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    // A console's host is in the job too, and ends a moment after its program.
    for (int looks = 0; looks < 10; ++looks) {
        QueryInformationJobObject(job_, JobObjectBasicAccountingInformation, &counts, sizeof(counts),
                                  nullptr);
        if (counts.ActiveProcesses == 0) {
            break;
        }
        Sleep(20);
    }
    TerminateJobObject(job_, 1);
    CloseHandle(std::exchange(job_, nullptr));
    return counts.ActiveProcesses > 0;
}

#else

namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic<pid_t> runningGroup = 0;

/// A group of its own does not get the terminal's Ctrl+C.
void endWithFamily(int signal) {
    if (const pid_t group = runningGroup; group > 0) {
        kill(-group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// It finds none on a system without /proc.
bool killMarked(const QByteArray& mark) {
    bool found = false;
    for (const QString& id :
         QDir(QStringLiteral("/proc")).entryList({QStringLiteral("[1-9]*")}, QDir::Dirs, QDir::Unsorted)) {
        if (QFile environment(QStringLiteral("/proc/%1/environ").arg(id));
            environment.open(QIODevice::ReadOnly) && environment.readAll().contains(mark)) {
            found = kill(id.toInt(), SIGKILL) == 0 || found;
        }
    }
    return found;
}

} // namespace

bool ProcessFamily::start(const QStringList& command) {
    mark_ = QUuid::createUuid().toByteArray(QUuid::Id128);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("RINGLAB_CHECK"), QString::fromLatin1(mark_));
    process_.setProcessEnvironment(environment);
    process_.setChildProcessModifier([] { setsid(); });
    for (const int signal : endingSignals) {
        if (std::signal(signal, endWithFamily) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
    process_.start(command.value(0), command.mid(1));
    const bool hasStarted = process_.waitForStarted();
    runningGroup = static_cast<pid_t>(process_.processId());
    return hasStarted;
}

bool ProcessFamily::stop() {
    const pid_t group = runningGroup.exchange(0);
    if (group <= 0) {
        return false;
    }
    bool wereAny = kill(-group, SIGKILL) == 0;
    // One may start another while the list is being read.
    for (int sweeps = 0; sweeps < 20 && killMarked(mark_); ++sweeps) {
        wereAny = true;
    }
    return wereAny;
}

#endif

} // namespace ringlab

#endif
