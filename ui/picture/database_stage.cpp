#include "ui/picture/database_stage.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <QPainterPath>

#include <cmath>
#include <set>

namespace ringlab {
namespace {

constexpr std::size_t mostRibbons = 20;
constexpr int smallestName = 9;

/// What the number on a database counts. With traffic, that is what the traffic is about.
Measure measureOnDatabases(const Scene& scene) {
    const Cluster& cluster = scene.cluster();
    return cluster.settings().chart == Measure::Requests && cluster.traits().hasTraffic ? Measure::Requests
           : cluster.traits().hasDatabaseTraffic                                        ? Measure::Copies
                                                                                        : Measure::Keys;
}

QString countText(const Flow& flow) {
    return u'+' + grouped(flow.keys);
}

void drawCylinder(QPainter& painter, const QRectF& box, const QColor& color, bool hollow,
                  const Theme& theme) {
    const QRectF lid(box.topLeft(), QSizeF(box.width(), box.height() * 0.24));
    const QRectF base = lid.translated(0, box.height() - lid.height());
    QPainterPath body(QPointF(box.left(), lid.center().y()));
    body.arcTo(base, 180, 180);
    body.arcTo(lid, 0, 180);
    QPainterPath rim(QPointF(box.left(), lid.center().y()));
    rim.arcTo(lid, 180, 180);

    QPen outline(color, 2, Qt::CustomDashLine, Qt::FlatCap);
    outline.setDashPattern({2.5, 1.5});
    painter.setPen(hollow ? outline : Qt::NoPen);
    painter.setBrush(hollow ? theme.background : color);
    painter.drawPath(body);
    if (hollow) {
        painter.strokePath(rim, outline);
    } else {
        painter.setBrush(mix(color, Qt::white, 0.38));
        painter.drawEllipse(lid);
    }
}

} // namespace

std::vector<NodeId> chooseCast(const Scene& scene, const std::vector<NodeId>& wanted, QSizeF area) {
    const bool isCramped = std::min(area.width() - 76, area.height()) < 430;
    const std::size_t largestFullCast = isCramped ? 8 : 12;
    const std::size_t castOfACrowd = isCramped ? 6 : 9;
    std::vector<NodeId> everyone = scene.nodesInvolved();
    if (everyone.size() <= largestFullCast) {
        return everyone;
    }
    std::set<NodeId> cast;
    const auto invite = [&](NodeId node, std::size_t room) {
        if (cast.size() < room && std::ranges::binary_search(everyone, node)) {
            cast.insert(node);
        }
    };
    for (const NodeId node : scene.transition.subjects) {
        invite(node, castOfACrowd / 2);
    }
    if (const StepTraffic* traffic = scene.transition.traffic()) {
        std::ranges::for_each(traffic->overloaded, [&](NodeId node) { invite(node, castOfACrowd); });
    }
    for (const Flow& flow : std::span(scene.flows()).first(std::min(scene.flows().size(), mostRibbons))) {
        invite(flow.from, castOfACrowd);
        invite(flow.to, castOfACrowd);
    }
    if (scene.flows().empty()) {
        std::vector<NodeId> busiest = everyone;
        const ChartedLoads loads(scene, measureOnDatabases(scene));
        std::ranges::stable_sort(busiest, std::greater(),
                                 [&](NodeId node) { return loads.after.load(node).keys; });
        std::ranges::for_each(busiest, [&](NodeId node) { invite(node, castOfACrowd); });
    }
    for (const NodeId node : wanted) {
        invite(node, largestFullCast);
    }
    return {cast.begin(), cast.end()};
}

QFont DatabaseStage::countFont() const {
    return pictureFont(seating_.size.width() < 50 ? 11 : 13, QFont::DemiBold);
}

QPointF DatabaseStage::Ribbon::at(double progress) const {
    const double along = std::lerp(begin, end, progress);
    return between(between(from, control, along), between(control, to, along), along);
}

DatabaseStage::DatabaseStage(const Scene& scene, std::vector<NodeId> cast, Seating seating,
                             DiagramStyle style, LabelRoom& room)
    : scene_(scene), loads_(scene, measureOnDatabases(scene)), cast_(std::move(cast)),
      seating_(std::move(seating)), style_(style) {
    for (const QPointF& seat : seating_.after) {
        room.block(grown(rectAround(seat, seating_.size), 1));
    }
    int tried = 0;
    for (const Flow& flow : scene_.flows()) {
        if (contains(cast_, flow.from) && contains(cast_, flow.to) &&
            ++tried <= static_cast<int>(mostRibbons)) {
            addRibbon(flow, room);
        }
    }
}

std::optional<QRectF> DatabaseStage::boxOf(NodeId node) const {
    const auto found = std::ranges::find(cast_, node);
    if (found == cast_.end()) {
        return std::nullopt;
    }
    return rectAround(seating_.after[static_cast<std::size_t>(found - cast_.begin())], seating_.size);
}

void DatabaseStage::addRibbon(Flow flow, LabelRoom& room) {
    // Among caches and sessions nothing passes from one to another.
    const Traits& traits = scene_.cluster().traits();
    if (scene_.transition.traffic() != nullptr && !traits.hasDatabaseTraffic) {
        return;
    }
    if (traits.holdsNoData) {
        flow.keysWithData = 0;
    }
    const QRectF source = grown(boxOf(flow.from).value(), 1);
    const QRectF target = grown(boxOf(flow.to).value(), 2);
    const Ribbon whole{flow, source.center(), seating_.bend(source.center(), target.center()),
                       target.center()};
    Ribbon ribbon = whole;
    while (ribbon.begin < 0.45 && source.contains(whole.at(ribbon.begin))) {
        ribbon.begin += 0.01;
    }
    while (ribbon.end > 0.55 && target.contains(whole.at(ribbon.end))) {
        ribbon.end -= 0.01;
    }
    const double widest = scene_.flows().size() > 6 ? 8 : 14;
    ribbon.width = std::max(3.0, widest * flow.keys / scene_.flows().front().keys);

    // A count reads best near the database it names: the far end from the step's own database.
    const bool nearSource = scene_.isSubject(flow.to) && !scene_.isSubject(flow.from);
    std::vector<QRectF> candidates;
    for (const double progress : {0.62, 0.7, 0.54, 0.46, 0.77, 0.38, 0.3, 0.84, 0.22, 0.15}) {
        candidates.push_back(rectAround(ribbon.at(nearSource ? 1 - progress : progress),
                                        {textWidth(countText(flow), countFont()) + countFont().pixelSize(),
                                         countFont().pixelSize() + 8.0}));
    }
    if (const std::optional<QRectF> box = room.take(candidates)) {
        ribbon.count = *box;
        ribbons_.push_back(ribbon);
    }
}

void DatabaseStage::paint(QPainter& painter, const Frame& frame) const {
    const Beats beats(frame.time);
    const auto eachRibbon = [&](double opacity, const auto& paintOne) {
        for (const Ribbon& ribbon : ribbons_) {
            if (opacity > 0) {
                const PainterScope scope(painter, opacity * std::max(frame.emphasis(ribbon.flow.from),
                                                                     frame.emphasis(ribbon.flow.to)));
                paintOne(ribbon);
            }
        }
    };
    const double ribbonOpacity = std::min(1.0, 8 * beats.flight);
    eachRibbon(ribbonOpacity, [&](const Ribbon& ribbon) { paintRibbon(painter, ribbon, frame); });
    eachRibbon(ribbonOpacity, [&](const Ribbon& ribbon) { paintFlyingKeys(painter, ribbon, frame); });
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        paintDatabase(painter, seat, frame);
    }
    eachRibbon(ribbonOpacity, [&](const Ribbon& ribbon) {
        painter.setPen(QPen(frame.theme->nodeColor(ribbon.flow.to), 1.5));
        painter.setBrush(frame.theme->background);
        painter.drawRoundedRect(grown(ribbon.count, -1), ribbon.count.height() / 2 - 1,
                                ribbon.count.height() / 2 - 1);
        drawLabel(painter, ribbon.count, countText(ribbon.flow), countFont(), frame.theme->text);
    });
}

void DatabaseStage::paintRibbon(QPainter& painter, const Ribbon& ribbon, const Frame& frame) const {
    const QColor color = frame.theme->nodeColor(ribbon.flow.to);
    const double headLength = 6 + ribbon.width * 0.75;
    double neck = 1;
    while (neck > 0.3 && distance(ribbon.at(neck), ribbon.at(1)) < headLength) {
        neck -= 0.01;
    }
    // A parabola's control point follows from its ends and its middle.
    QPainterPath path(ribbon.at(0));
    path.quadTo(2 * ribbon.at(neck / 2) - (ribbon.at(0) + ribbon.at(neck)) / 2, ribbon.at(neck));
    painter.strokePath(
        path, QPen(faded(color, frame.theme->isDark ? 0.42 : 0.3), ribbon.width, Qt::SolidLine, Qt::FlatCap));
    drawArrowhead(painter, ribbon.at(1), ribbon.at(neck), distance(ribbon.at(1), ribbon.at(neck)), color);
}

void DatabaseStage::paintFlyingKeys(QPainter& painter, const Ribbon& ribbon, const Frame& frame) const {
    const Flow& flow = ribbon.flow;
    const bool crowded = ribbons_.size() > 6;
    const auto dots = static_cast<int>(std::min<std::uint32_t>(flow.keys, crowded ? 6 : 14));
    // The last few stop on the ribbon, so that a still picture shows whether data moved.
    const int resting = std::min(dots, crowded ? 1 : 2);
    const bool countNearSource =
        distance(ribbon.count.center(), ribbon.at(0)) < distance(ribbon.count.center(), ribbon.at(1));
    const double rest = countNearSource ? 0.6 : 0.24;
    constexpr double spacing = 0.12;
    const double travelled = Beats(frame.time).flight * (rest + spacing * (dots - 1));
    for (int dot = 0; dot < dots; ++dot) {
        const double progress = travelled - spacing * dot;
        const bool hasArrived = dot < dots - resting && progress > rest && frame.time > 0.9;
        if (progress <= 0 || progress >= 0.95) {
            continue;
        }
        const PainterScope scope(painter, hasArrived ? (1 - frame.time) * 10 : 1);
        const bool hasData = flow.keysWithData == flow.keys || (flow.keysWithData > 0 && dot % 2 == 0);
        drawKey(painter, ribbon.at(progress), 4, frame.theme->nodeColor(flow.to),
                hasData ? KeyStyle::Plain : KeyStyle::Hollow, *frame.theme);
    }
}

bool DatabaseStage::nameFits(NodeId node) const {
    return textWidth(nodeName(scene_.cluster(), node), pictureFont(smallestName, QFont::DemiBold)) <=
           seating_.size.width() - 5;
}

void DatabaseStage::paintDatabase(QPainter& painter, std::size_t seat, const Frame& frame) const {
    const Beats beats(frame.time);
    const Theme& theme = *frame.theme;
    const NodeId node = cast_[seat];
    const Cluster& was = *scene_.before().cluster;
    const double arrival = node < was.idCount() ? 1 : beats.tokens;
    // A database that leaves stays solid until it has handed its keys over.
    const bool changed =
        scene_.cluster().isMember(node) ? beats.tokens > 0.5 || !was.isMember(node) : beats.flight > 0.9;
    const State& shown = changed ? scene_.after() : scene_.before();
    const NodeStatus status = shown.cluster->status(node);
    const QRectF box =
        rectAround(between(seating_.before[seat], seating_.after[seat], beats.tokens), seating_.size);

    const PainterScope scope(painter, arrival * std::max(0.35, frame.emphasis(node)));
    if (frame.isMarked(node)) {
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(grown(box, 4), 10, 10);
    }
    const QColor color = mix(theme.nodeColor(node), theme.background, shown.isLeaving(node) ? 0.45 : 0);
    const bool isLeaving = shown.isLeaving(node);
    const bool hollow = status != NodeStatus::Live && !isLeaving;
    drawCylinder(painter, box, shown.cluster->isMember(node) || isLeaving ? color : theme.neutral, hollow,
                 theme);

    const NodeSpec& spec = scene_.cluster().node(node);
    const bool spansDatacenters = std::ranges::any_of(
        cast_, [&](NodeId other) { return scene_.cluster().node(other).datacenter != spec.datacenter; });
    if (const std::string& rack = spansDatacenters ? spec.datacenter : spec.rack; !rack.empty() && !hollow) {
        const QFont font = pictureFont(std::max(8, qRound(box.height() * 0.17)), QFont::Medium);
        drawLabel(painter, QRectF(box.topLeft(), QSizeF(box.width(), box.height() * 0.24)),
                  elided(toQString(rack), font, box.width() * 0.75), font,
                  textColorOn(mix(color, Qt::white, 0.38)));
    }
    QColor ink = hollow ? theme.text : textColorOn(color);
    const double room = box.width() - 5;
    const int size = qRound(box.height() * 0.245);
    const QString name = nameFits(node) ? nodeName(scene_.cluster(), node) : scene_.marks[node];
    const auto row = [&](double fraction) {
        return QRectF(box.left(), box.top() + fraction * box.height(), box.width(), 0);
    };
    drawLabel(painter, row(0.45), name,
              fontFitting(name, room, std::max(size + 1, smallestName), smallestName, QFont::DemiBold), ink);

    QString below = grouped(
        std::llround(std::lerp(loads_.before.load(node).keys, loads_.after.load(node).keys, beats.flight)));
    if (shown.placement->masterOf(node) != noNode) {
        below = Text::tr("replica");
    }
    if (isLeaving) {
        below = Text::tr("leaving");
    }
    if (style_.isNeutral) {
        below = QStringLiteral("?");
    }
    if (hollow) {
        below = status == NodeStatus::Failed ? Text::tr("failed") : Text::tr("removed");
        ink = status == NodeStatus::Failed ? theme.danger : theme.mutedText;
    }
    drawLabel(painter, row(0.74), below, fontFitting(below, room, size, 6, QFont::Medium), ink);
}

std::optional<Hit> DatabaseStage::hitAt(QPointF point) const {
    for (const NodeId node : cast_) {
        if (boxOf(node).value().contains(point)) {
            return Hit{
                .explanation = explainDatabase(scene_.transition, node), .node = node, .isDatabase = true};
        }
    }
    auto ribbon =
        std::ranges::find_if(ribbons_, [&](const Ribbon& one) { return one.count.contains(point); });
    for (int sample = 0; sample <= 60 && ribbon == ribbons_.end(); ++sample) {
        ribbon = std::ranges::find_if(ribbons_, [&](const Ribbon& one) {
            return distance(one.at(sample / 60.0), point) <= one.width / 2 + 3;
        });
    }
    if (ribbon == ribbons_.end()) {
        return std::nullopt;
    }
    return Hit{.explanation = explainFlow(scene_.transition, ribbon->flow, scene_.showsCopies())};
}

std::vector<LegendEntry> DatabaseStage::legend() const {
    std::vector<LegendEntry> entries;
    if (loads_.measure != Measure::Keys) {
        entries.push_back({Symbol::None, loads_.measure == Measure::Copies
                                             ? Text::tr("Databases show their stored copies")
                                             : Text::tr("Databases show their requests")});
    }
    if (std::ranges::any_of(ribbons_, [](const Ribbon& ribbon) { return ribbon.flow.keysWithData > 0; })) {
        entries.push_back({Symbol::KeyWithData, scene_.showsCopies() ? Text::tr("copies sent")
                                                                     : Text::tr("new owner has the data")});
    }
    if (std::ranges::any_of(
            ribbons_, [](const Ribbon& ribbon) { return ribbon.flow.keysWithData < ribbon.flow.keys; })) {
        entries.push_back({Symbol::KeyWithoutData, Text::tr("only the ownership moves")});
    }
    std::ranges::copy(omissions(), std::back_inserter(entries));
    return entries;
}

std::vector<LegendEntry> DatabaseStage::omissions() const {
    std::vector<LegendEntry> entries;
    const std::vector<Flow>& flows = scene_.flows();
    if (const std::size_t everyone = scene_.nodesInvolved().size(); cast_.size() < everyone) {
        entries.push_back({Symbol::None, (flows.empty() ? Text::tr("Shown: the busiest of %1")
                                                        : Text::tr("Shown: the most affected of %1"))
                                             .arg(databasesText(everyone))});
    }
    if (!ribbons_.empty() && ribbons_.size() < flows.size()) {
        entries.push_back(
            {Symbol::None,
             Text::tr("%1 of %Ln flows drawn", nullptr, plural(flows.size())).arg(ribbons_.size())});
    }
    return entries;
}

std::vector<LegendEntry> DatabaseStage::unnamedDatabases() const {
    std::vector<LegendEntry> entries;
    for (const NodeId node : cast_) {
        if (!nameFits(node)) {
            entries.push_back({Symbol::Database, nodeName(scene_.cluster(), node), node, scene_.marks[node]});
        }
    }
    return entries;
}

} // namespace ringlab
