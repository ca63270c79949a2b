#include "ui/widgets/waiting.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>

#include <future>
#include <memory>

namespace ringlab {

void waitWhile(QWidget* window, const QString& doing, const std::function<void()>& work) {
    constexpr int unnoticedMilliseconds = 150;
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    const std::unique_ptr<QThread> thread(QThread::create(std::ref(task)));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    thread->start();
    if (!thread->wait(unnoticedMilliseconds)) {
        QProgressDialog busy(doing, {}, 0, 0, window);
        busy.setAttribute(Qt::WA_ShowWithoutActivating);
        busy.show();
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        thread->wait();
    }
    outcome.get();
}

} // namespace ringlab
