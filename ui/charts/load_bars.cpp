#include "ui/charts/load_bars.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <QBarSet>
#include <QLineSeries>
#include <QStackedBarSeries>

#include <cmath>

namespace ringlab {

/// The tallest bar's count stands above it.
constexpr double roomForCounts = 1.04;

LoadBars::LoadBars(ScenePointer scene, double highest)
    : scene_(std::move(scene)), loads_(*scene_), nodes_(scene_->nodesInvolved()),
      barWidth_(std::min(0.7, 0.22 * static_cast<double>(nodes_.size()))) {
    setAxes(-0.5, static_cast<double>(std::max<std::size_t>(nodes_.size(), 1)) - 0.5,
            highest * roomForCounts);
    // A set has one colour, so each database has its own, empty in every category but its own.
    auto* bars = new QStackedBarSeries;
    bars->setBarWidth(barWidth_);
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        sets_.push_back(new QBarSet(QString()));
        sets_.back()->append(QList<qreal>(static_cast<qsizetype>(index) + 1, 0));
        bars->append(sets_.back());
    }
    add(bars);
    fairLine_ = addLine();
}

QString LoadBars::title() const {
    return loads_.title();
}

std::vector<LegendEntry> LoadBars::legend() const {
    const std::vector<NodeLoad>& loads = loads_.after.loads;
    if (nodes_.empty()) {
        return {};
    }
    std::vector<LegendEntry> entries{{Symbol::Line, Text::tr("fair share")}};
    if (loads.front().share && loads_.showsShares) {
        entries.push_back({Symbol::Diamond, Text::tr("exact share")});
    }
    if (std::ranges::any_of(loads, [](const NodeLoad& load) { return load.capacity > 0; })) {
        entries.push_back(loads_.measure == Measure::Keys ? LegendEntry{Symbol::DashedLine, Text::tr("full")}
                                                          : LegendEntry{.symbol = Symbol::DashedLine,
                                                                        .text = Text::tr("capacity"),
                                                                        .tint = &Theme::danger});
    }
    if (loads_.showsBefore) {
        entries.push_back({Symbol::Outline, Text::tr("before")});
    }
    if (std::ranges::any_of(loads, [](const NodeLoad& load) { return load.keysWithoutData > 0; })) {
        entries.push_back({Symbol::Hatching, Text::tr("asked for, but missing")});
    }
    return entries;
}

LoadBars::Bar LoadBars::barAt(NodeId node, double time) const {
    const NodeLoad was = loads_.before.load(node);
    const NodeLoad now = loads_.after.load(node);
    const auto blend = [flight = Beats(time).flight](double from, double to) {
        return std::lerp(from, to, flight);
    };
    return {blend(was.keys, now.keys), blend(was.keys - was.keysWithoutData, now.keys - now.keysWithoutData),
            blend(was.capacity, now.capacity),
            loads_.showsShares
                ? blend(was.share.value_or(0), now.share.value_or(0)) * scene_->after().keys->size()
                : 0};
}

QRectF LoadBars::boxOf(std::size_t index, double from, double to) const {
    const auto middle = static_cast<double>(index);
    return {pointAt(middle - barWidth_ / 2, to), pointAt(middle + barWidth_ / 2, from)};
}

void LoadBars::updateSeries(const Frame& frame) {
    QList<QPointF> fair;
    const NodeId firstLive = firstOf(scene_->cluster().liveNodes());
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeId node = nodes_[index];
        const auto category = static_cast<int>(index);
        if (const double height = barAt(node, frame.time).keysWithData;
            sets_[index]->at(category) != height) {
            sets_[index]->replace(category, height);
        }
        sets_[index]->setPen(Qt::NoPen);
        sets_[index]->setBrush(
            faded(frame.theme->nodeColor(node),
                  frame.emphasis(node) *
                      (scene_->cluster().isFailed(node) && loads_.after.load(node).keys > 0 ? 0.3 : 1)));
        if (firstLive == noNode) {
            continue;
        }
        // The line runs on over a failed database, at the height that its weight would earn.
        const auto earned = [&](const State& state, const Figures& figures) {
            const Cluster& known = node < state.cluster->idCount() ? *state.cluster : scene_->cluster();
            return loads_.measure == Measure::Keys && state.placement->masterOf(node) != noNode
                       ? 0
                       : figures.fairKeysPerWeight * known.weight(node);
        };
        const double height = std::lerp(earned(scene_->before(), loads_.before),
                                        earned(scene_->after(), loads_.after), Beats(frame.time).flight);
        fair << QPointF(category - 0.5, height) << QPointF(category + 0.5, height);
    }
    fairLine_->setPen(QPen(frame.theme->text, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    fairLine_->replace(fair);
}

void LoadBars::paintBehind(QPainter& painter, const Frame& frame) const {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeId node = nodes_[index];
        if (frame.isMarked(node)) {
            const double width = std::min(slotWidth(), boxOf(index, 0, 0).width() + 20);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(frame.theme->selection, 0.8));
            painter.drawRoundedRect(
                QRectF(QPointF(boxOf(index, 0, 0).center().x() - width / 2, plot().top() - 15),
                       QSizeF(width, labelStrip().bottom() - plot().top() + 15)),
                5, 5);
        }
        const Bar bar = barAt(node, frame.time);
        if (bar.keys > bar.keysWithData) {
            const QColor color = faded(frame.theme->nodeColor(node), frame.emphasis(node));
            const QRectF box = boxOf(index, bar.keysWithData, bar.keys);
            drawHatching(painter, box, color);
            painter.setPen(QPen(color, 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box);
        }
    }
}

void LoadBars::paintCapacity(QPainter& painter, std::size_t index, const Bar& bar, const Theme& theme) const {
    if (bar.capacity == 0 || bar.capacity > loads_.highest()) {
        return;
    }
    const bool canOverload = loads_.measure == Measure::Requests;
    if (canOverload && bar.keys > bar.capacity) {
        painter.fillRect(boxOf(index, bar.capacity, bar.keys), theme.danger);
        drawHatching(painter, boxOf(index, bar.capacity, bar.keys), theme.background);
    }
    painter.setPen(QPen(canOverload ? theme.danger : theme.text, canOverload ? 2.5 : 1.5, Qt::DotLine));
    painter.drawLine(pointAt(static_cast<double>(index) - 0.5, bar.capacity),
                     pointAt(static_cast<double>(index) + 0.5, bar.capacity));
}

/// One size for all counts: that at which the widest leaves a gap to its neighbours.
LoadBars::CountStyle LoadBars::countStyle() const {
    const double room = slotWidth() - 5;
    CountStyle style;
    for (const bool isShort : {false, true}) {
        style = {pictureFont(13, QFont::DemiBold), isShort};
        bool allFit = true;
        for (const NodeId node : nodes_) {
            const QString count = style.text(barAt(node, 1));
            style.font = fontFitting(count, room, style.font.pixelSize(), 9, QFont::DemiBold);
            allFit = allFit && textWidth(count, style.font) <= room;
        }
        if (allFit) {
            break;
        }
    }
    return style;
}

QString LoadBars::CountStyle::text(const Bar& bar) const {
    const auto rounded = [this](double count) {
        // Two digits are all that a narrow bar has room for.
        const double unit = isShort && count >= 1000 ? std::pow(10, std::floor(std::log10(count)) - 1) : 1;
        return compactText(std::round(count / unit) * unit, isShort);
    };
    return bar.keys - bar.keysWithData < 0.5
               ? rounded(bar.keys)
               : QString(rounded(bar.keysWithData) + u'+' + rounded(bar.keys - bar.keysWithData));
}

void LoadBars::paintOver(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const CountStyle style = countStyle();
    const QFont& font = style.font;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeId node = nodes_[index];
        const Bar bar = barAt(node, frame.time);
        const PainterScope scope(painter, frame.emphasis(node));
        paintCapacity(painter, index, bar, theme);
        const double before = loads_.before.load(node).keys;
        if (loads_.showsBefore && before > 0) {
            painter.setPen(QPen(theme.text, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(boxOf(index, 0, before));
        }
        const auto heightOf = [&](double keys) { return pointAt(static_cast<double>(index), keys); };
        const double diamond = std::min(4.5, slotWidth() / 4);
        if (bar.keysByShare > 0) {
            drawDiamond(painter, heightOf(bar.keysByShare), diamond, theme.background, theme.text);
        }

        QString count = style.text(bar);
        if (textWidth(count, font) > slotWidth() - 3 && node != frame.highlighted) {
            count = count.section(u'+', 0, 0);
        }
        if (textWidth(count, font) > slotWidth() - 3 && node != frame.highlighted) {
            continue;
        }
        // The count sits just above its bar, over the diamond if that is in the way, and interrupts any line.
        double bottom = heightOf(bar.keys).y();
        if (const double mark = heightOf(bar.keysByShare).y();
            bar.keysByShare > 0 && mark - diamond < bottom && mark + diamond > bottom - 16) {
            bottom = mark - diamond;
        }
        const QRectF box = rectAround({heightOf(0).x(), bottom - 8.5}, {textWidth(count, font) + 3, 13});
        painter.fillRect(box, frame.isMarked(node) ? mix(theme.background, theme.selection, 0.8)
                                                   : theme.background);
        drawLabel(painter, box, count, font, theme.text);
    }
    paintNames(painter, frame);
}

void LoadBars::paintNames(QPainter& painter, const Frame& frame) const {
    const QFont font = pictureFont(10);
    const bool namesFit = std::ranges::all_of(nodes_, [&](NodeId node) {
        return textWidth(nodeName(scene_->cluster(), node), font) <= slotWidth() - 5;
    });
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeId node = nodes_[index];
        const bool live = scene_->cluster().isLive(node);
        const QPointF centre(boxOf(index, 0, 0).center().x(), labelStrip().center().y());
        if (namesFit) {
            drawLabel(painter, rectAround(centre, {}), nodeName(scene_->cluster(), node),
                      fontFitting(nodeName(scene_->cluster(), node), slotWidth() - 5, 12, 10, QFont::Normal),
                      scene_->cluster().isFailed(node) ? frame.theme->danger : frame.theme->text);
        } else {
            drawBadge(painter, centre, std::min(10.0, slotWidth() / 2 - 0.3), scene_->marks[node],
                      frame.theme->nodeColor(node), !live, *frame.theme);
        }
    }
}

std::optional<Hit> LoadBars::hitAt(QPointF point) const {
    const double index = std::round(acrossAt(point));
    if (point.y() < plot().top() || !(index >= 0 && index < static_cast<double>(nodes_.size()))) {
        return std::nullopt;
    }
    const NodeId node = nodes_[static_cast<std::size_t>(index)];
    return Hit{.explanation = explainDatabase(scene_->transition, node), .node = node, .isDatabase = true};
}

} // namespace ringlab
