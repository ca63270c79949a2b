#pragma once

#include "core/base/cancellation.h"
#include "core/base/threads.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>

namespace ringlab {

/// Runs one job at a time off the window's thread. A new job cancels the last, whose result is never
/// delivered.
class BackgroundWorker : public QObject {
    Q_OBJECT

public:
    /// What a job hands back, to be called on the window's thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Cancellation&)>;

    /// Its jobs take turns with those of the worker ahead, if it has one, so both may use the same things.
    explicit BackgroundWorker(const BackgroundWorker* ahead = nullptr);
    ~BackgroundWorker() override;

    /// Waits a moment for the result, so that a quick job is delivered before this returns and nothing
    /// flickers.
    void start(Job job, std::chrono::milliseconds patience);
    void cancel();
    /// Cancels, and waits until the job has stopped.
    void stop();
    bool isBusy() const { return busy_; }
    /// From 0 to 1, of the job or of the one that it waits for.
    double progress() const;

Q_SIGNALS:
    void failed(const QString& message);

private:
    Cancellation current_;
    bool busy_ = false;
    const BackgroundWorker* ahead_;
    /// Held while one of its jobs runs.
    std::shared_ptr<std::mutex> running_ = std::make_shared<std::mutex>();
    std::shared_ptr<Lane> lane_;
};

} // namespace ringlab
