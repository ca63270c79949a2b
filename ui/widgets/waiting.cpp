#include "ui/widgets/waiting.h"

#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"

#include <QDeadlineTimer>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace ringlab {

namespace {

class Waiting : public QDialog {
public:
    Waiting(QWidget* parent, Errand errand)
        : QDialog(parent), errand_(std::move(errand)), worker_(errand_.ahead) {
        connect(&worker_, &BackgroundWorker::failed, this, [this](const QString& cause) {
            end(false);
            errand_.failed(cause);
        });
        startPiece();
        if (worker_.isBusy()) {
            showProgress();
        }
    }

    void reject() override {
        if (errand_.canBeCancelled) {
            worker_.cancel();
            end(false);
        }
    }

private:
    void startPiece() {
        worker_.start(
            [this](const Cancellation& cancellation) {
                errand_.work.compute(piece_, cancellation);
                return [this] { finishPiece(); };
            },
            std::chrono::milliseconds(unnoticed_.remainingTime()));
    }

    void finishPiece() {
        errand_.work.finish(piece_);
        if (++piece_ < errand_.work.count) {
            startPiece();
        } else {
            end(true);
            errand_.done();
        }
    }

    void end(bool succeeded) {
        platform().finishSaving(succeeded);
        hide();
        deleteLater();
    }

    void showProgress() {
        named(this, "waiting")->setWindowTitle(QStringLiteral("Ringlab"));
        setMinimumWidth(340);
        QProgressBar* bar = progressBar([this] {
            return (static_cast<double>(piece_) + worker_.progress()) /
                   static_cast<double>(errand_.work.count);
        });
        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(errand_.doing));
        column->addWidget(bar);
        if (errand_.canBeCancelled) {
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
            connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
            column->addWidget(buttons);
        } else {
            bar->setRange(0, 0);
        }
        showDialog(this);
    }

    Errand errand_;
    std::size_t piece_ = 0;
    QDeadlineTimer unnoticed_{150};
    BackgroundWorker worker_;
};

} // namespace

void waitFor(QWidget* parent, Errand errand) {
    new Waiting(parent, std::move(errand));
}

void waitForExport(QWidget* parent, Pieces work, Next done, const BackgroundWorker* ahead) {
    const auto failed = [parent](const QString& cause) {
        showFailure(parent, Text::tr("The export failed."), cause);
    };
    waitFor(parent, {Text::tr("Exporting…"), std::move(work), std::move(done), failed, true, ahead});
}

QProgressBar* progressBar(const std::function<double()>& progress) {
    auto* bar = named(new QProgressBar, "progress");
    bar->setTextVisible(false);
    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, bar, [=] { bar->setValue(qRound(100 * progress())); });
    timer->start(50);
    return bar;
}

} // namespace ringlab
