#include "ui/features/experiments/experiment_dialog.h"

#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "ui/features/export/export_preferences.h"
#include "ui/figures/experiment_figure.h"
#include "ui/picture/text_drawing.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"
#include "ui/words/experiment_words.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHelpEvent>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace ringlab {

class ExperimentDialog::FigureView : public QWidget {
public:
    FigureView(const ExperimentDialog& dialog, const Theme& theme) : dialog_(dialog), theme_(theme) {
        setMinimumSize(QSize(600, 420).boundedTo(roomOnScreen(dialog) - QSize(20, 0)));
    }

    /// The message stands in for the figure while there is no result.
    void refresh(const QString& message) {
        message_ = message;
        figure_.reset();
        update();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QWidget::event(event);
        }
        const auto* help = static_cast<QHelpEvent*>(event);
        showExplanation(this, *help, figure_ ? figure_->explain(help->pos()) : QStringList());
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (!dialog_.outcome()) {
            painter.fillRect(rect(), theme_.background);
            drawLabel(painter, rect(), message_, pictureFont(16), theme_.mutedText);
            return;
        }
        if (!figure_ || figure_->size() != size()) {
            figure_.emplace(*dialog_.outcome(), size(), theme_.isDark ? Background::Dark : Background::White);
        }
        figure_->paint(painter);
    }

private:
    const ExperimentDialog& dialog_;
    const Theme& theme_;
    QString message_;
    std::optional<ExperimentFigure> figure_;
};

ExperimentDialog::ExperimentDialog(const Theme& theme, QWidget* parent)
    : QDialog(parent), view_(new FigureView(*this, theme)), form_(new QFormLayout),
      runOrCancel_(named(new QPushButton, "runOrCancel")), export_(menuButton("export", [this](QMenu& menu) {
          for (const ExportFormat format :
               {ExportFormat::Png, ExportFormat::Svg, ExportFormat::Pdf, ExportFormat::Csv}) {
              connect(menu.addAction(nameOf(format)), &QAction::triggered, this,
                      [this, format] { exportAs(format); });
          }
      })) {
    setWindowTitle(Text::tr("Experiments"));
    resizeWithinScreen(*this, {1240, 700});
    auto* list = named(new QListWidget, "experiments");
    for (const Word<ExperimentKind>& word : wordsFor(ExperimentKind{})) {
        (new QListWidgetItem(wordsOf(word.choice).name, list))->setSizeHint({0, 34});
    }
    list->setFixedSize(236, 34 * list->count() + 10);

    export_->setText(Text::tr("Export"));
    auto* close = new QPushButton(Text::tr("Close"));
    for (QPushButton* button : {runOrCancel_, export_, close}) {
        button->setAutoDefault(false);
    }

    auto* side = new QVBoxLayout;
    side->setContentsMargins(14, 14, 14, 14);
    side->setSpacing(9);
    side->addWidget(list);
    side->addLayout(form_);
    side->addWidget(progressBar([this] { return worker_.isBusy() ? progress_->load() : result_ ? 1 : 0; }));
    side->addWidget(runOrCancel_);
    side->addStretch();
    side->addWidget(export_);
    side->addWidget(close);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(side);
    row->addWidget(view_, 1);

    connect(&worker_, &BackgroundWorker::failed, this,
            [this](const QString& cause) { stop(Text::tr("Not accepted: %1.").arg(cause)); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(runOrCancel_, &QPushButton::clicked, this, [this] {
        if (worker_.isBusy()) {
            stop(Text::tr("Cancelled."));
        } else if (result_) {
            findChild<QSpinBox*>(QStringLiteral("seed"))->stepUp();
        } else {
            run();
        }
    });
    connect(list, &QListWidget::currentRowChanged, this,
            [this](int index) { choose(static_cast<ExperimentKind>(std::max(index, 0))); });
    list->setCurrentRow(0);
}

void ExperimentDialog::choose(ExperimentKind kind) {
    setup_ = usualSetup(kind);
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    for (const ExperimentParameter& parameter : parametersOf(kind)) {
        const auto take = [this, parameter](int value) {
            setup_.*parameter.field = value;
            run();
        };
        if (parameter.field == &ExperimentSetup::system) {
            auto* systems = named(new QComboBox, parameter.name);
            for (const Rule* system : realSystems()) {
                systems->addItem(system->name());
            }
            connect(systems, &QComboBox::activated, this, take);
            form_->addRow(systems);
        } else {
            QSpinBox* box = numberBox(parameter.name, parameter.least, parameter.most, parameter.usual);
            connect(box, &QSpinBox::valueChanged, this, take);
            form_->addRow(labelOf(kind, parameter), box);
        }
    }
    run();
}

void ExperimentDialog::run() {
    result_.reset();
    view_->refresh(Text::tr("Running the trials…"));
    runOrCancel_->setText(Text::tr("Cancel"));
    export_->setEnabled(false);
    progress_ = std::make_shared<std::atomic<double>>(0);

    worker_.start(
        [this, setup = setup_, progress = progress_](const Cancellation& cancellation) {
            return
                [this, result = runExperiment(setup, cancellation, [&](double done) { *progress = done; })] {
                    result_ = result;
                    stop({});
                };
        },
        std::chrono::milliseconds(0));
}

void ExperimentDialog::stop(const QString& message) {
    worker_.cancel();

    runOrCancel_->setText(result_ ? Text::tr("Run with the next seed") : Text::tr("Run"));
    export_->setEnabled(result_.has_value());
    view_->refresh(message);
}

void ExperimentDialog::exportAs(ExportFormat format) {
    const ExportPreferences preferences = ExportPreferences::load();
    const auto save = [=, this](const QString& path) {
        const auto write = [=, this](std::size_t) {
            exportExperiment(result_.value(), preferences.options.size, preferences.options.background,
                             formatByEnding(path).value_or(format), path);
        };
        waitForExport(this, {.finish = write}, [] {});
    };
    platform().askWhereToSave(this, Text::tr("Export"),
                              QDir(preferences.folder).filePath(QLatin1String(wordFor(setup_.kind))),
                              nameOf(format), endingOf(format), save);
}

} // namespace ringlab
