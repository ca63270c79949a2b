#include "ui/features/compare/compare_view.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/charts/comparison_table.h"
#include "ui/charts/load_chart.h"
#include "ui/features/help/assumptions_button.h"
#include "ui/features/settings/rule_menus.h"
#include "ui/features/stage/picture_view.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/plain_widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHelpEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace ringlab {

class CompareView::Pane : public QFrame {
public:
    Pane(Workspace& workspace, Commands& commands, std::size_t number)
        : workspace_(workspace), number_(number),
          title_(menuButton("paneTitle",
                            [&workspace, &commands, number](QMenu& menu) {
                                fillPaneMenu(menu, workspace, commands, number);
                            })),
          picture_(new PictureView(workspace, commands, number)) {
        auto* chart = new ChartView(workspace, [this]() -> std::unique_ptr<Chart> {
            const std::vector<ScenePointer>& scenes = workspace_.player().scenes();
            return number_ < scenes.size()
                       ? makeMainChart(scenes[number_], highestLoad(scenes), ChartHeading::None)
                       : nullptr;
        });
        const auto fitChart = [chart, &workspace] {
            chart->setMinimumHeight(workspace.scene()->transition.traffic() != nullptr ? 140 : 90);
        };
        connect(&workspace.player(), &Player::sceneChanged, chart, fitChart);
        fitChart();
        connect(&workspace.player(), &Player::sceneChanged, chart, &ChartView::forgetChart);
        setObjectName(QStringLiteral("pane%1").arg(number + 1));
        setProperty("role", QStringLiteral("pane"));
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 8, 6, 0);
        column->setSpacing(2);
        column->addWidget(title_);
        column->addWidget(picture_, 4);
        column->addWidget(chart, 1);
    }

    PictureView* picture() const { return picture_; }

    void showTitle() {
        if (number_ < workspace_.player().scenes().size()) {
            const QString& title = workspace_.player().scenes()[number_]->title;
            const QString style =
                workspace_.presenter().isPresenting
                    ? QStringLiteral("QPushButton { font-size: %1px; }")
                          .arg(qRound(19 * workspace_.player().typeScale(screen()->size().height())))
                    : QString();
            if (style != title_->styleSheet()) {
                title_->setStyleSheet(style);
            }
            title_->setText(
                withoutMnemonics(title_->fontMetrics().elidedText(title, Qt::ElideRight, width() - 64)));
            title_->setToolTip(tooltipOf({title}));
            title_->setDown(number_ == workspace_.activePane());
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showTitle(); }

private:
    Workspace& workspace_;
    std::size_t number_;
    QPushButton* title_;
    PictureView* picture_;
};

class CompareView::Table : public QWidget {
public:
    explicit Table(Workspace& workspace) : workspace_(workspace), assumptions_(assumptionsButton(workspace)) {
        assumptions_->setFlat(true);
        assumptions_->setStyleSheet(QStringLiteral("padding: 1px 8px;"));

        auto* corner = new QHBoxLayout(this);
        corner->setContentsMargins(0, 0, 12, 0);
        corner->addWidget(assumptions_, 0, Qt::AlignTop | Qt::AlignRight);
        setObjectName(QStringLiteral("comparisonTable"));
        connect(&workspace.player(), &Player::sceneChanged, this, &Table::fit);
        connect(&workspace.player(), &Player::presentationChanged, this, &Table::fit);
        fit();
        connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) {
            return QWidget::event(event);
        }
        const auto* help = static_cast<QHelpEvent*>(event);
        showExplanation(this, *help,
                        ComparisonTable(workspace_.player().scenes())
                            .explainColumn(static_cast<double>(help->x()) / width()));
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), workspace_.theme().background);
        painter.setOpacity(workspace_.evaluator().isStale() ? 0.3 : 1);
        painter.scale(scale_, scale_);
        ComparisonTable(workspace_.player().scenes(), workspace_.presenter().isWithheld)
            .paint(painter, QRectF(16, 3, width() / scale_ - 32, height() / scale_), workspace_.theme());
    }

private:
    void fit() {
        assumptions_->setVisible(workspace_.scene()->cluster().traits().hasTraffic &&
                                 !workspace_.presenter().isPresenting);
        scale_ = workspace_.player().typeScale(screen()->size().height());
        setFixedHeight(qRound(scale_ * (ComparisonTable(workspace_.player().scenes()).height() + 6)));
        update();
    }

    double scale_ = 1;
    Workspace& workspace_;
    QPushButton* assumptions_;
};

CompareView::CompareView(Workspace& workspace, Commands& commands, QWidget* note,
                         const std::function<void(PictureView*)>& prepare)
    : workspace_(workspace) {
    auto* row = new QHBoxLayout;
    for (std::size_t number = 0; number < limits::panes; ++number) {
        panes_.push_back(new Pane(workspace, commands, number));
        prepare(panes_.back()->picture());
        row->addWidget(panes_.back(), 1);
    }
    auto* table = new Table(workspace);
    auto* column = new QVBoxLayout;
    column->addLayout(row, 1);
    column->addWidget(table);
    auto* panesAndNote = new QHBoxLayout(this);
    panesAndNote->setContentsMargins({});
    panesAndNote->setSpacing(0);
    panesAndNote->addLayout(column, 75);
    panesAndNote->addWidget(note, 25);
    connect(&workspace.player(), &Player::sceneChanged, this, &CompareView::showScenes);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, &CompareView::showScenes);
    connect(&workspace.player(), &Player::presentationChanged, this, &CompareView::showScenes);
    showScenes();
}

PictureView* CompareView::activePicture() const {
    return panes_[workspace_.activePane()]->picture();
}

void CompareView::showScenes() {
    for (std::size_t number = 0; number < panes_.size(); ++number) {
        panes_[number]->setVisible(number < workspace_.player().scenes().size());
        panes_[number]->showTitle();
    }
}

} // namespace ringlab
