#include "ui/document/background_worker.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <future>

namespace ringlab {

BackgroundWorker::BackgroundWorker(const BackgroundWorker* ahead)
    : ahead_(ahead), lane_(ahead != nullptr ? ahead->lane_ : Lane::make()) {}

BackgroundWorker::~BackgroundWorker() {
    stop();
}

void BackgroundWorker::stop() {
    cancel();
    const std::scoped_lock stopped(*running_);
}

double BackgroundWorker::progress() const {
    return ahead_ != nullptr && ahead_->isBusy() ? ahead_->progress() : current_.progress();
}

void BackgroundWorker::cancel() {
    current_.request();
    busy_ = false;
}

void BackgroundWorker::start(Job job, std::chrono::milliseconds patience) {
    current_.request();
    current_ = Cancellation();
    busy_ = true;
    const auto task = std::make_shared<std::packaged_task<Delivery()>>(
        [job = std::move(job), cancellation = current_] { return job(cancellation); });
    const std::shared_future<Delivery> result = task->get_future().share();
    const auto deliver = [this, result, cancellation = current_] {
        if (cancellation.requested() || !busy_) {
            return;
        }
        busy_ = false;
        try {
            result.get()();
        } catch (const Refusal& refusal) {
            Q_EMIT failed(refusal.message());
        } catch (const std::bad_alloc&) {
            Q_EMIT failed(Text::tr("There is not enough memory for this."));
        }
    };
    lane_->start([this, task, deliver, running = running_, cancellation = current_] {
        const std::scoped_lock lock(*running);
        if (!cancellation.requested()) {
            (*task)();
        }
        // Where work takes turns on one thread, stop() cannot wait for it, and the worker may be gone.
        if (!cancellation.requested()) {
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        }
    });
    if (patience.count() > 0 && result.wait_for(patience) == std::future_status::ready) {
        deliver();
    }
}

} // namespace ringlab
