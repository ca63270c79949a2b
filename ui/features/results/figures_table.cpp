#include "ui/features/results/figures_table.h"

#include "core/studies/evenness.h"
#include "core/words/numbers.h"
#include "ui/picture/charted_loads.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/rule_words.h"

#include <QHelpEvent>

#include <cmath>

namespace ringlab {
namespace {

constexpr int figureHeight = 26;
constexpr int usualRows = 5;

FigureRow movedRow(const Scene& scene) {
    const PlayedStep& step = scene.transition;
    const QString label =
        scene.cluster().liveCount() == 0 ? Text::tr("Keys left with no owner") : Text::tr("Keys moved");
    if (!step.fairMoved || (step.moved == 0 && scene.cluster().rule().isRealSystem())) {
        return {label, grouped(step.moved), Text::tr("They are listed under “Moved keys”.")};
    }
    return {
        label,
        Text::tr("%1 (fair share: %2)").arg(grouped(step.moved), grouped(std::llround(*step.fairMoved))),
        Text::tr(
            "In brackets: the fair share of what joined or left. A ring with hashed virtual nodes is expected to move that many.")};
}

std::vector<FigureRow> trafficRows(const PlayedStep& step) {
    const StepTraffic& traffic = *step.traffic();
    std::vector<FigureRow> rows{
        {Text::tr("Requests"), grouped(traffic.total.requests), Text::tr("In this step.")}};
    const auto add = [&](const QString& label, std::uint32_t count) {
        rows.push_back({label, grouped(count), Text::tr("In this step."), count > 0});
    };
    if (traffic.mode == TrafficMode::Cache) {
        add(Text::tr("Misses"), traffic.total.misses);
    } else if (traffic.mode == TrafficMode::Sessions) {
        add(Text::tr("Users logged out"), traffic.loggedOut);
    } else {
        add(Text::tr("Failed requests"), traffic.total.failed);
        add(Text::tr("Stale reads"), traffic.total.stale);
    }
    return rows;
}

std::vector<FigureRow> balanceRows(const Scene& scene) {
    const State& state = scene.after();
    std::vector<FigureRow> rows;
    if (state.measure() == Measure::Requests) {
        rows.push_back({Text::tr("Busiest ÷ fair share"),
                        factorText(ChartedLoads(scene).imbalance().value_or(1)),
                        Text::tr("1.00× would be a perfect balance.")});
    } else if (state.measure() == Measure::Bytes ||
               (state.measure() == Measure::Copies && state.copies() > 1 && hasEnoughKeysToJudge(state))) {
        rows.push_back({Text::tr("Fullest ÷ fair share"),
                        factorText(ChartedLoads(scene).imbalance().value_or(1)),
                        Text::tr("1.00× would be a perfect balance.")});
    } else if (const std::optional<Evenness> evenness = evennessOf(state)) {
        rows.push_back(
            {Text::tr("Largest share ÷ fair share"), factorText(evenness->factor),
             Text::tr(
                 "This comes from the exact shares, so the luck of the keys plays no part. 1.00× would be a perfect balance.")});
        if (evenness->typical) {
            rows.push_back(
                {Text::tr("Typical for such a ring"),
                 Text::tr("%1 to %2")
                     .arg(factorText(evenness->typical->first), factorText(evenness->typical->second)),
                 Text::tr(
                     "Theory expects nine in ten random rings with this many virtual nodes to fall in this range.")});
        }
    } else if (hasEnoughKeysToJudge(state)) {
        rows.push_back({Text::tr("Busiest ÷ fair share"), factorText(state.figures.imbalance.value()),
                        Text::tr("1.00× would be a perfect balance.")});
    }
    return rows;
}

/// The headline figures of a step. Those that would be zero and say nothing are left out.
std::vector<FigureRow> figureRows(const Scene& scene) {
    const PlayedStep& step = scene.transition;
    if (step.traffic() != nullptr) {
        return trafficRows(step);
    }
    const Figures& figures = scene.after().figures;
    std::vector<FigureRow> rows = balanceRows(scene);
    if (step.step && !step.cuts() && !scene.isOutage()) {
        rows.push_back(movedRow(scene));
    }
    if (!step.subjects.empty() && !scene.isOutage()) {
        rows.push_back({Text::tr("…between other [databases]"), grouped(step.movedBetweenOthers),
                        Text::tr("Moves between [databases] that this step did not touch are wasted work.")});
    }
    if (step.copiesSent > 0 && (step.copiesSent != step.moved || scene.cluster().settings().replicas > 1)) {
        rows.push_back({Text::tr("Copies sent"), grouped(step.copiesSent),
                        Text::tr("The data that crossed the network in this step.")});
    }
    if (step.copiesSent > 0 && scene.after().keys->set().hasSizes()) {
        rows.push_back({Text::tr("Data moved"), bytesText(step.bytesSent()),
                        Text::tr("The data that crossed the network in this step.")});
    }
    if (scene.after().placement->table() != nullptr) {
        rows.push_back({Text::tr("Table size"), entriesText(scene.after()),
                        Text::tr("What every client must keep in order to look keys up.")});
    }
    const auto addHarm = [&](std::uint32_t count, const QString& label, const QString& explanation) {
        if (count > 0) {
            rows.push_back({label, grouped(count), explanation, true});
        }
    };
    addHarm(figures.lost, Text::tr("Keys lost"),
            Text::tr("Their last copy was removed while it was failed."));
    addHarm(figures.unavailable, Text::tr("Keys unavailable"),
            Text::tr("No live [database] can serve their data."));
    addHarm(figures.misrouted, Text::tr("Keys misrouted"),
            Text::tr("A live [database] has their data, but their owner does not."));
    addHarm(scene.after().placement->isDown() ? figures.notServed : 0, Text::tr("Keys not served"),
            Text::tr("The whole cluster is down, so no key is served."));
    addHarm(figures.underReplicated, Text::tr("Keys short of a copy"),
            Text::tr("They have fewer live copies than they should."));
    return rows;
}

} // namespace

FiguresTable::FiguresTable(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.player(), &Player::sceneChanged, this, &FiguresTable::showFigures);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    showFigures();
}

void FiguresTable::showFigures() {
    rows_ = figureRows(*workspace_.scene());
    setFixedHeight(figureHeight *
                   std::max(workspace_.scene()->transition.traffic() != nullptr ? 0 : usualRows,
                            static_cast<int>(rows_.size())));
    update();
}

bool FiguresTable::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto row = static_cast<std::size_t>(help->y() / figureHeight);
    showExplanation(this, *help,
                    row < rows_.size() ? QStringList{rows_[row].label, rows_[row].explanation}
                                       : QStringList());
    return true;
}

void FiguresTable::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    QPainter painter(this);
    painter.setOpacity(workspace_.evaluator().isStale() ? 0.3 : 1);
    QRectF box(0, 0, width(), figureHeight);
    const QFont valueFont = pictureFont(14, QFont::DemiBold);
    for (const FigureRow& row : rows_) {
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), theme.border);
        drawLabel(
            painter, box, row.label,
            fontFitting(row.label, box.width() - textWidth(row.value, valueFont) - 8, 14, 9, QFont::Normal),
            theme.mutedText, Qt::AlignLeft);
        drawLabel(painter, box, row.value, valueFont, row.isAlarming ? theme.danger : theme.text,
                  Qt::AlignRight);
        box.translate(0, figureHeight);
    }
}

} // namespace ringlab
