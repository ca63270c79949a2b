#pragma once

#include <QStringList>

#if QT_CONFIG(process)

#include <QProcess>

namespace ringlab {

/// A process with all that it starts. None of them outlives this. Only one family may be alive at a time.
class ProcessFamily {
public:
    explicit ProcessFamily(QProcess& process) : process_(process) {}
    ~ProcessFamily();
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;

    bool start(const QStringList& command);
    /// Says whether any of them was still running.
    bool stop();

private:
    QProcess& process_;
#ifdef _WIN32
    void* job_ = nullptr;
#else
    /// An entry in their environment, by which those that leave the process group are found.
    QByteArray mark_;
#endif
};

} // namespace ringlab

#endif
