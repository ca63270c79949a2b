#pragma once

#include "core/base/cancellation.h"

#include <QObject>
#include <QThreadPool>

#include <chrono>
#include <functional>

namespace ringlab {

/// Runs one job at a time off the window's thread. A new job cancels the last, whose result is never
/// delivered.
class BackgroundWorker : public QObject {
    Q_OBJECT

public:
    /// What a job hands back, to be called on the window's thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Cancellation&)>;

    BackgroundWorker();
    ~BackgroundWorker() override;

    /// Waits a moment for the result, so that a quick job is delivered before this returns and nothing
    /// flickers.
    void start(Job job, std::chrono::milliseconds patience);
    void cancel();
    /// Cancels, and waits until the job has stopped.
    void stop();
    bool isBusy() const { return busy_; }
    double progress() const { return current_.progress(); }

Q_SIGNALS:
    void failed(const QString& message);

private:
    Cancellation current_;
    bool busy_ = false;
    QThreadPool thread_;
};

} // namespace ringlab
