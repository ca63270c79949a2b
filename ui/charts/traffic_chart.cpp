#include "ui/charts/traffic_chart.h"

#include "core/base/text.h"
#include "core/studies/experiment.h"
#include "core/words/numbers.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/step_words.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QPainter>

#include <algorithm>

namespace ringlab {

std::vector<TrafficChart::Curve> TrafficChart::curvesOf(TrafficMode mode) {
    using Sent = const StepTraffic&;
    const auto missed = [](Sent, const Tick& tick) { return tick.partOf(tick.misses); };
    const auto failed = [](Sent, const Tick& tick) { return tick.partOf(tick.failed); };
    if (mode == TrafficMode::Cache) {
        return {{Text::tr("load on the origin"), missed, &Theme::warning},
                {Text::tr("hit rate"), [](Sent, const Tick& tick) { return 1 - tick.partOf(tick.misses); }}};
    }
    if (mode == TrafficMode::Sessions) {
        return {{Text::tr("signing in again"), missed, &Theme::warning},
                {Text::tr("users signed in"), [](Sent step, const Tick& tick) {
                     const bool isFirst = &tick == step.ticks.data();
                     return 1 - 1.0 * (isFirst ? step.signedOutAtStart : tick.signedOut) /
                                    std::max(step.keys, 1U);
                 }}};
    }
    return {
        {Text::tr("data to move"),
         [](Sent step, const Tick& tick) {
             return step.bytesToMove == 0
                        ? 0
                        : 1 - static_cast<double>(tick.bytesMoved) / static_cast<double>(step.bytesToMove);
         },
         &Theme::border},
        {Text::tr("failed", "requests"), failed, &Theme::danger},
        {Text::tr("stale"), [](Sent, const Tick& tick) { return tick.partOf(tick.stale); }, &Theme::warning},
        {Text::tr("served"), [](Sent, const Tick& tick) { return 1 - tick.partOf(tick.failed); }}};
}

TrafficChart::TrafficChart(ScenePointer scene)
    : scene_(std::move(scene)), curves_(curvesOf(steps().back()->mode)) {
    setAxes(0, static_cast<double>(steps().size()), 100);
    for (Curve& curve : curves_) {
        if (curve.tint != nullptr) {
            curve.area = new QAreaSeries;
            curve.line = new QLineSeries(curve.area);
            curve.area->setUpperSeries(curve.line);
            add(curve.area);
        }
    }
}

QString TrafficChart::title() const {
    return steps().back()->mode == TrafficMode::Sessions ? Text::tr("Sessions, step by step, %")
                                                         : Text::tr("Requests, step by step, %");
}

std::vector<LegendEntry> TrafficChart::legend() const {
    std::vector<LegendEntry> entries;
    for (const Curve& curve : curves_) {
        entries.insert(entries.begin(), curve.legendEntry());
    }
    return entries;
}

QList<QPointF> TrafficChart::pointsOf(const Curve& curve, const Frame& frame) const {
    QList<QPointF> points;
    for (std::size_t tick = 0;
         static_cast<double>(tick) < timeAt(frame) * ticksPerStep && tick < steps().size() * ticksPerStep;
         ++tick) {
        const StepTraffic& step = *steps()[tick / ticksPerStep];
        const Tick& counts = step.ticks[tick % ticksPerStep];
        if (counts.requests == 0) {
            continue;
        }
        const double height = 100 * curve.part(step, counts);
        // A step's first and last ticks reach its edges, so that a change shows as a sheer drop.
        const bool isLast = (tick + 1) % ticksPerStep == 0;
        points.append({(static_cast<double>(tick) + (tick % ticksPerStep == 0 ? 0
                                                     : isLast                 ? 1
                                                                              : 0.5)) /
                           ticksPerStep,
                       height});
    }
    return points;
}

void TrafficChart::updateSeries(const Frame& frame) {
    for (const Curve& curve : curves_) {
        if (curve.area != nullptr) {
            curve.area->setPen(Qt::NoPen);
            curve.area->setBrush(faded(frame.theme->*curve.tint, 0.75));
            curve.line->replace(pointsOf(curve, frame));
        }
    }
}

void TrafficChart::paintBehind(QPainter& painter, const Frame& frame) const {
    for (std::size_t index = 0; index < steps().size(); ++index) {
        const double left = pointAt(static_cast<double>(index), 0).x();
        const QRectF label(left, labelStrip().top(), plot().width() / static_cast<double>(steps().size()),
                           labelStrip().height());
        const bool isCurrent = index + 1 == steps().size();
        painter.fillRect(QRectF(left, plot().top(), 1, plot().height() + 6), frame.theme->neutral);
        drawLabel(painter, label, stepNumberText(steps()[index]->step),
                  pictureFont(12, isCurrent ? QFont::DemiBold : QFont::Normal),
                  isCurrent ? frame.theme->text : frame.theme->mutedText);
    }
}

/// The line is drawn here because Qt Charts would clip half of it away along the top.
void TrafficChart::paintOver(QPainter& painter, const Frame& frame) const {
    QPolygonF line;
    for (const QPointF& point : pointsOf(curves_.back(), frame)) {
        line << pointAt(point.x(), point.y());
    }
    painter.setPen(QPen(frame.theme->text, 2.2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(line);
}

std::optional<Hit> TrafficChart::hitAt(QPointF point) const {
    const double across = acrossAt(point);
    if (!plot().contains(point) || across >= static_cast<double>(steps().size())) {
        return std::nullopt;
    }
    const auto tick = static_cast<std::size_t>(std::max(0.0, across) * ticksPerStep);
    const StepTraffic& step = *steps()[tick / ticksPerStep];
    const Tick& counts = step.ticks[tick % ticksPerStep];
    if (counts.requests == 0) {
        return std::nullopt;
    }
    QStringList lines{Text::tr("Step %1").arg(grouped(step.step))};
    for (const Curve& curve : curves_) {
        lines << Text::tr("%1: %2").arg(curve.name, percentText(curve.part(step, counts)));
    }
    return Hit{.explanation = lines};
}

} // namespace ringlab
