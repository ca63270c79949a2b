#include "ui/picture/traffic_layer.h"

#include "core/base/text.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/traffic_words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

namespace ringlab {
namespace {

/// The parts of a step's traffic that a request takes to reach its database, and to be dealt with there.
constexpr double travel = 0.09;
constexpr double aftermath = 0.13;

/// Where a straight way to the middle of a box meets its edge.
QPointF edgeOf(const QRectF& box, QPointF from) {
    const QPointF way = from - box.center();
    return box.center() +
           way / std::max({1.0, 2 * std::abs(way.x()) / box.width(), 2 * std::abs(way.y()) / box.height()});
}

} // namespace

TrafficLayer::TrafficLayer(const Scene& scene, const Diagram& diagram, const DatabaseStage& stage,
                           const QRectF& area)
    : traffic_(*scene.transition.traffic()), stage_(stage),
      gauge_(rectAround({area.center().x(), area.bottom() - gaugeHeight / 2},
                        {std::min(460.0, area.width() - 28), 24})) {
    const State& state = scene.after();
    const RingGeometry* ring = diagram.ring();
    for (const SampledRequest& request : traffic_.samples) {
        const double turn =
            state.cluster->settings().space.turnOf(state.keys->positions()[state.keys->rankOf(request.key)]);
        const std::optional<double> place = ring != nullptr ? ring->placeOf(turn) : std::nullopt;
        const std::optional<QRectF> box = stage.boxOf(request.node);
        // A request sets out from its key or, where that has no place, from a client above.
        const QPointF client(
            std::lerp(area.left() + 30, area.right() - 30, std::fmod(request.key * 0.618, 1)),
            area.top() + 28);
        const QPointF from = place ? ring->pointAt(*place, ring->radius())
                                   : diagram.pointOfKey(state.keys->rankOf(request.key)).value_or(client);
        if ((ring == nullptr || place) && (box || request.node == noNode)) {
            flights_.push_back({request, from, box ? edgeOf(*box, from) : between(from, area.center(), 0.3)});
        }
    }
}

void TrafficLayer::paintRequests(QPainter& painter, const Frame& frame) const {
    const double now = trafficTime(frame.time);
    for (const Flight& flight : flights_) {
        // A still picture keeps only those that are arriving, because the others point at nothing.
        const double wait = std::fmod(flight.request.time - now + 1, 1);
        if (now > 0 && wait < travel &&
            (flight.request.time >= now || distance(flight.to, flight.from) * wait / travel < 34)) {
            drawRequest(painter, between(flight.to, flight.from, wait / travel), flight.from, *frame.theme);
        }
        if (const double age = now - flight.request.time; age > 0 && age < aftermath) {
            paintOutcome(painter, flight, age / aftermath, *frame.theme);
        }
    }
}

void TrafficLayer::paint(QPainter& painter, const Frame& frame) const {
    paintHints(painter, frame);
    paintOverloads(painter, frame);
    paintGauge(painter, frame);
}

void TrafficLayer::paintOutcome(QPainter& painter, const Flight& flight, double since,
                                const Theme& theme) const {
    const PainterScope scope(painter, std::min(1.0, 4 * (1 - since)));
    if (flight.request.outcome == Outcome::Miss) {
        const QPointF target(
            std::lerp(gauge_.left() + 20, gauge_.right() - 20, std::fmod(flight.request.key * 0.618, 1)),
            gauge_.top());
        drawOutcome(painter, between(flight.to, target, since), Outcome::Miss, theme);
    } else if (flight.request.outcome != Outcome::Served) {
        // It bounces back toward the client.
        drawOutcome(painter, between(flight.to, flight.from, since * 0.3), flight.request.outcome, theme);
    }
}

void TrafficLayer::paintHints(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Tick& tick = tickAt(traffic_, frame.time);
    const double now = trafficTime(frame.time);
    for (const auto& [holder, target] : now > 0 && tick.hintsDelivered < traffic_.ticks.back().hintsDelivered
                                            ? std::span(traffic_.deliveries)
                                            : std::span(traffic_.deliveries).first(0)) {
        if (stage_.boxOf(holder) && stage_.boxOf(target)) {
            for (const double lag : {0.0, 0.33, 0.67}) {
                drawEnvelope(painter,
                             between(stage_.boxOf(holder).value().center(),
                                     stage_.boxOf(target).value().center(), std::fmod(6 * now + lag, 1)),
                             theme);
            }
        }
    }
    const std::vector<std::uint32_t>& held = now > 0 ? tick.hintsHeld : traffic_.hintsAtStart;
    for (NodeId node = 0; node < held.size(); ++node) {
        if (const std::optional<QRectF> box = held[node] > 0 ? stage_.boxOf(node) : std::nullopt) {
            // The tag is no wider than its database, so that neighbours' tags do not meet.
            const QString count = compactText(held[node], true);
            const QFont font = pictureFont(12, QFont::DemiBold);
            const QRectF tag = rectAround({0, -6}, {textWidth(count, font) + 30, 19});
            const PainterScope scope(painter);
            painter.translate(box->center().x(), box->top());
            const double shrink = std::min(1.0, (box->width() + 4) / tag.width());
            painter.scale(shrink, shrink);
            painter.setPen(QPen(theme.text, 1));
            painter.setBrush(theme.background);
            painter.drawRoundedRect(tag, 5, 5);
            drawEnvelope(painter, {tag.left() + 12, tag.center().y()}, theme);
            drawLabel(painter, tag.adjusted(22, 0, -3, 0), count, font, theme.text);
        }
    }
}

void TrafficLayer::paintOverloads(QPainter& painter, const Frame& frame) const {
    const PainterScope scope(painter, std::clamp(4 * trafficTime(frame.time) - 1, 0.0, 1.0));
    for (const NodeId node : traffic_.overloaded) {
        if (const std::optional<QRectF> box = stage_.boxOf(node)) {
            painter.setPen(QPen(frame.theme->danger, 4));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(grown(*box, 4), 10, 10);
            drawNoEntry(painter, box->topRight(), *frame.theme);
        }
    }
}

void TrafficLayer::paintGauge(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const bool hasBegun = trafficTime(frame.time) > 0;
    const Tick& tick = tickAt(traffic_, frame.time);
    double part = 0;
    double peak = 0;
    QColor color = theme.warning;
    QString text;
    if (traffic_.mode == TrafficMode::Cache) {
        part = hasBegun ? tick.partOf(tick.misses) : 0;
        peak = hasBegun ? traffic_.worstMissRate(static_cast<std::size_t>(&tick - traffic_.ticks.data()) + 1)
                        : 0;
        text = hasBegun ? Text::tr("Cache misses: %1 of requests").arg(percentText(part))
                        : Text::tr("Cache misses");
    } else if (traffic_.mode == TrafficMode::Sessions) {
        part = hasBegun ? 1.0 * tick.signedOut / std::max(traffic_.keys, 1U) : 0;
        peak = hasBegun ? 1.0 * traffic_.signedOutAtStart / std::max(traffic_.keys, 1U) : 0;
        text = hasBegun ? Text::tr("Signed out: %1 of users").arg(percentText(part)) : Text::tr("Signed out");
    } else if (hasBegun && (traffic_.bytesToMove == 0 || traffic_.total.failed + traffic_.total.stale > 0)) {
        RequestCounts sum;
        for (const Tick& past : std::span(traffic_.ticks.data(), &tick + 1)) {
            sum.failed += past.failed;
            sum.stale += past.stale;
        }
        part = traffic_.total.partOf(sum.failed + sum.stale);

        text = Text::tr("Failed requests: %1 · Stale reads: %2").arg(grouped(sum.failed), grouped(sum.stale));
    } else if (hasBegun) {
        color = theme.accent;
        part = static_cast<double>(tick.bytesMoved) / static_cast<double>(traffic_.bytesToMove);
        text = Text::tr("Moved %1 of %2, at %3 a second")
                   .arg(bytesText(tick.bytesMoved), bytesText(traffic_.bytesToMove),
                        bytesText(traffic_.bandwidth * std::uint64_t{1'000'000}));
    } else {
        return;
    }

    const auto upTo = [this](double fraction) {
        return QRectF(gauge_.topLeft(), QSizeF(gauge_.width() * fraction, gauge_.height()));
    };
    painter.fillRect(gauge_, theme.panel);
    if (peak > part + 0.005) {
        text = Text::tr("%1, after a peak of %2").arg(text, percentText(peak));
        painter.fillRect(QRectF(gauge_.left(), gauge_.bottom() - 4, upTo(peak).width(), 4), color);
    }
    painter.fillRect(upTo(part), mix(theme.background, color, color == theme.accent ? 0.55 : 0.8));
    painter.setPen(QPen(theme.mutedText, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(gauge_);
    drawLabel(painter, gauge_, text, fontFitting(text, gauge_.width() - 10, 14, 9, QFont::DemiBold),
              theme.text);
}

std::vector<LegendEntry> TrafficLayer::legend() const {
    std::vector<LegendEntry> entries{{Symbol::Request, Text::tr("request")}};
    const auto add = [&](bool isShown, Symbol symbol, const QString& text) {
        if (isShown) {
            entries.push_back({symbol, text});
        }
    };
    add(traffic_.total.misses > 0, Symbol::Miss,
        traffic_.mode == TrafficMode::Cache ? Text::tr("cache miss") : Text::tr("signs in again"));
    add(traffic_.total.failed > 0, Symbol::FailedRequest, Text::tr("failed request"));
    add(traffic_.total.stale > 0, Symbol::StaleRead, Text::tr("stale read"));
    add(traffic_.hintsHeld() > 0 || !traffic_.deliveries.empty(), Symbol::Hint,
        Text::tr("writes kept for later (hints)"));
    add(!traffic_.overloaded.empty(), Symbol::NoEntry, Text::tr("overloaded"));
    return entries;
}

} // namespace ringlab
