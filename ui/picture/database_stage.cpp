#include "ui/picture/database_stage.h"

#include "core/base/text.h"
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

constexpr int smallestName = 9;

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
    for (const Flow& flow : scene.flows().first(std::min(scene.flows().size(), std::size_t{20}))) {
        invite(flow.from, castOfACrowd);
        invite(flow.to, castOfACrowd);
    }
    if (scene.flows().empty()) {
        std::vector<NodeId> busiest = everyone;
        const ChartedLoads loads(scene);
        std::ranges::stable_sort(busiest, std::greater(),
                                 [&](NodeId node) { return loads.after.load(node).keys; });
        std::ranges::for_each(busiest, [&](NodeId node) { invite(node, castOfACrowd); });
    }
    for (const NodeId node : wanted) {
        invite(node, largestFullCast);
    }
    return {cast.begin(), cast.end()};
}

DatabaseStage::DatabaseStage(const DiagramInput& input, Seating seating, LabelRoom& room)
    : scene_(input.scene), style_(input.style), loads_(scene_), seating_(std::move(seating)) {
    if (!style_.shows(Layer::Databases)) {
        seating_ = {};
    }
    if (input.lookups.size() == 1 && !style_.isNeutral) {
        const Lookup& key = input.lookups.front();
        if (scene_.after().copies() > 1) {
            holders_ = scene_.holdersOf(key);
        } else if (seating_.middle && !seating_.seats.empty() && !seating_.seats.front().token) {
            holders_ = key.route.nodes;
        }
    }
    for (const Seat& seat : seating_.seats) {
        room.block(
            grown(rectAround(seat.after, seating_.size), 1)
                .adjusted(0, std::ranges::contains(holders_, seat.node) || !scene_.scanned.empty() ? -5 : 0,
                          0, 0));
    }
    const bool showsFlows = style_.shows(Layer::Flows) && !style_.isNeutral && !scene_.flows().empty();
    if (seating_.columns) {
        columns_.emplace(scene_, input.cast, *seating_.columns, style_, room);
    } else if (showsFlows && seating_.flows == Seating::Flows::Arrows) {
        arrows_ = FlowArrows::layOut(scene_, seating_, room);
    }
    if (arrows_ && style_.shows(Layer::Marks) && scene_.flows().size() == arrows_->count()) {
        takesPart_.resize(scene_.cluster().idCount());
        for (const Flow& flow : scene_.flows()) {
            takesPart_[flow.from] = takesPart_[flow.to] = true;
        }
    }
    addTags(showsFlows && !arrows_ && !columns_ && seating_.flows != Seating::Flows::None, room);
}

QString DatabaseStage::remarkOn(const Seat& seat) const {

    const Cluster& cluster = scene_.cluster();
    if (!cluster.isLive(seat.node)) {
        return {};
    }
    if (scene_.after().placement->isDown()) {
        return Text::tr("not serving");
    }
    if (scene_.isSubject(seat.node) && scene_.before().cluster->isFailed(seat.node)) {
        return Text::tr("recovered");
    }
    if (cluster.traits().usesWeights && cluster.weight(seat.node) != 1 &&
        std::ranges::any_of(seating_.seats, [&](const Seat& other) {
            return cluster.weight(other.node) != cluster.weight(seat.node);
        })) {
        return Text::tr("weight %1").arg(weightText(cluster.weight(seat.node)));
    }
    return {};
}

void DatabaseStage::addTags(bool withTotals, LabelRoom& room) {
    const Cluster& cluster = scene_.cluster();
    std::vector<std::pair<std::uint64_t, std::uint64_t>> totals(cluster.idCount() + 1);
    for (const Flow& flow : withTotals ? scene_.flows() : std::span<const Flow>()) {
        totals[std::min(flow.from, cluster.idCount())].first += flow.keys;
        totals[std::min(flow.to, cluster.idCount())].second += flow.keys;
    }
    for (const Seat& seat : seating_.seats) {
        if (const std::uint32_t missing = loads_.after.load(seat.node).keysWithoutData;
            missing > 0 && cluster.isLive(seat.node) && style_.shows(Layer::Counts) && !style_.isNeutral) {
            addTag(seat, Tag::Kind::Missing, Text::tr("%1 missing").arg(grouped(missing)), room);
        }
        const auto [sent, received] = totals[seat.node];
        if (sent + received > 0) {
            QStringList lines{sent > 0 ? Text::tr("sent %1").arg(grouped(sent)) : QString(),
                              received > 0 ? Text::tr("got %1").arg(grouped(received)) : QString()};
            lines.removeAll(QString());
            addTag(seat, Tag::Kind::Total, lines.join(u'\n'), room);
        }
        if (seat.token && style_.shows(Layer::Positions)) {
            addTag(seat, Tag::Kind::TokenPosition, positionText(cluster, seat.token->position), room);
        }
    }
    for (const Seat& seat : seating_.seats) {
        if (const QString text = remarkOn(seat); !text.isEmpty() && style_.shows(Layer::Marks)) {
            addTag(seat, Tag::Kind::Remark, text, room);
        }
    }
    const bool spansDatacenters = std::ranges::any_of(seating_.seats, [&](const Seat& seat) {
        return cluster.node(seat.node).datacenter != cluster.node(seating_.seats.front().node).datacenter;
    });
    for (const Seat& seat : seating_.seats) {
        const NodeSpec& spec = cluster.node(seat.node);
        if (const std::string& place = spansDatacenters ? spec.datacenter : spec.rack; !place.empty()) {
            addTag(seat, Tag::Kind::Rack, shortened(place), room);
        }
    }
}

void DatabaseStage::addTag(const Seat& seat, Tag::Kind kind, const QString& text, LabelRoom& room) {
    // A remark goes underneath, clear of the counts on the arrows.
    const QPointF away = kind == Tag::Kind::Remark && !seat.token ? QPointF(0, 1)
                         : seating_.middle                        ? seat.after - *seating_.middle
                                                                  : QPointF(0, -1);
    const double first = std::atan2(away.y(), away.x());
    const int usual = kind == Tag::Kind::TokenPosition ? 16 : kind == Tag::Kind::Rack ? 12 : 13;
    for (const int pixels : {usual, usual - 2, 9}) {
        const QFont font = pictureFont(pixels, kind == Tag::Kind::Rack ? QFont::Normal : QFont::DemiBold);
        const QSizeF size =
            linesSize(text, font) + (kind == Tag::Kind::Missing ? QSizeF(10, 3) : QSizeF(2, 0));
        const QSizeF reach = (seating_.size + size) / 2 + QSizeF(3, 3);
        std::vector<QRectF> boxes;
        // Beside a database, a tag could be taken for its neighbour's, so those places come last.
        for (const double turn : {0.0, 0.5, -0.5, 3.14, 2.7, -2.7, 1.0, -1.0, 2.2, -2.2, 1.57, -1.57}) {
            const QPointF way(std::cos(first + turn), std::sin(first + turn));
            const QPointF edge = way / std::max(std::abs(way.x()), std::abs(way.y()));
            boxes.push_back(
                rectAround(seat.after + QPointF(edge.x() * reach.width(), edge.y() * reach.height()), size));
        }
        if (const std::optional<QRectF> box = room.take(boxes)) {
            tags_.push_back({seat.node, kind, text, font, *box});
            return;
        }
    }
}

std::optional<QRectF> DatabaseStage::boxOf(NodeId node) const {
    if (const auto seat = std::ranges::find(seating_.seats, node, &Seat::node);
        seat != seating_.seats.end()) {
        return rectAround(seat->after, seating_.size);
    }
    return columns_ ? columns_->boxOf(node) : std::nullopt;
}

void DatabaseStage::paint(QPainter& painter, const Frame& frame) const {
    if (columns_) {
        columns_->paint(painter, frame);
    }
    if (arrows_ && style_.enters(painter, Layer::Flows)) {
        arrows_->paint(painter, frame);
    }
    for (const Seat& seat : seating_.seats) {
        paintDatabase(painter, seat, frame);
    }
    for (const Tag& tag : tags_) {
        paintTag(painter, tag, frame);
    }
}

void DatabaseStage::paintTag(QPainter& painter, const Tag& tag, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Beats beats(frame.time);
    const bool isOutcome = tag.kind == Tag::Kind::Total || (tag.kind == Tag::Kind::Missing &&
                                                            loads_.before.load(tag.node).keysWithoutData !=
                                                                loads_.after.load(tag.node).keysWithoutData);
    const PainterScope scope(painter, std::max(0.35, frame.emphasis(tag.node)) *
                                          (isOutcome                                       ? beats.flight
                                           : tag.node < scene_.before().cluster->idCount() ? 1
                                                                                           : beats.tokens));
    constexpr std::array layers{Layer::Counts, Layer::Flows, Layer::Positions, Layer::Databases,
                                Layer::Marks};
    style_.enters(painter, layers[static_cast<std::size_t>(tag.kind)]);
    if (tag.kind == Tag::Kind::Missing) {
        painter.setPen(QPen(theme.danger, 1.2));
        const QRectF owner = boxOf(tag.node).value();
        const QPointF toTag = tag.box.center() - owner.center();
        painter.drawLine(tag.box.center(),
                         owner.center() + toTag * 0.42 /
                                              std::max(std::abs(toTag.x()) / owner.width(),
                                                       std::abs(toTag.y()) / owner.height()));
        painter.setBrush(theme.background);
        painter.drawRoundedRect(tag.box, 5, 5);
    }
    drawLines(painter, tag.box, tag.text, tag.font,
              tag.kind == Tag::Kind::Missing ? theme.danger
              : tag.kind == Tag::Kind::Rack  ? theme.mutedText
                                             : theme.text);
}

bool DatabaseStage::nameFits(NodeId node) const {
    return textWidth(nodeName(scene_.cluster(), node), pictureFont(smallestName, QFont::DemiBold)) <=
           seating_.size.width() - 5;
}

void DatabaseStage::paintDatabase(QPainter& painter, const Seat& seat, const Frame& frame) const {
    const Beats beats(frame.time);
    const Theme& theme = *frame.theme;
    const NodeId node = seat.node;
    const Cluster& was = *scene_.before().cluster;
    // A database that leaves stays solid until it has handed its keys over.
    const bool changed =
        scene_.cluster().isMember(node) ? beats.tokens > 0.5 || !was.isMember(node) : beats.flight > 0.9;
    const State& shown = changed ? scene_.after() : scene_.before();
    const NodeStatus status = shown.cluster->status(node);
    const QRectF box = rectAround(between(seat.before, seat.after, beats.tokens), seating_.size);

    const PainterScope scope(painter, (node < was.idCount() ? 1 : beats.tokens) *
                                          std::max(0.35, frame.emphasis(node)));
    style_.enters(painter, Layer::Databases);
    if (frame.isMarked(node)) {
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(grown(box, 4), 10, 10);
    }
    const bool isLeaving = shown.isLeaving(node);
    const bool looksOn = !takesPart_.empty() && !takesPart_[node] && frame.highlighted != node;
    const QColor color = mix(theme.nodeColor(node), theme.background,
                             isLeaving ? 0.45
                             : looksOn ? 0.6 * beats.spotlight
                                       : 0);
    const bool hollow = status != NodeStatus::Live && !isLeaving;
    drawCylinder(painter, box, color, hollow, theme);

    QString below;
    if (hollow) {
        below = status == NodeStatus::Failed ? Text::tr("failed") : Text::tr("removed");
    } else if (isLeaving || shown.placement->masterOf(node) != noNode) {
        below = isLeaving ? Text::tr("leaving") : Text::tr("replica");
    }
    const bool counts = below.isEmpty() && style_.shows(Layer::Counts);
    if (counts) {
        below = style_.isNeutral
                    ? QStringLiteral("?")
                    : grouped(std::llround(std::lerp(storedOf(loads_.before.load(node)),
                                                     storedOf(loads_.after.load(node)), beats.flight)));
    }
    const QColor ink = hollow ? theme.text : textColorOn(color);
    const double room = box.width() - 5;
    const int size = qRound(box.height() * 0.26);
    const QString name = nameFits(node) ? nodeName(scene_.cluster(), node) : scene_.marks[node];
    const auto row = [&](double fraction) {
        return QRectF(box.left(), box.top() + fraction * box.height(), box.width(), 0);
    };
    drawLabel(painter, row(below.isEmpty() ? 0.58 : 0.45), name,
              fontFitting(name, room, std::max(size + (below.isEmpty() ? 4 : 1), smallestName), smallestName,
                          QFont::DemiBold),
              ink);
    style_.enters(painter, counts ? Layer::Counts : Layer::Databases);
    drawLabel(painter, row(0.75), below, fontFitting(below, room, size, 6, QFont::Medium),
              !hollow                        ? ink
              : status == NodeStatus::Failed ? theme.danger
                                             : theme.mutedText);

    paintHolderNumber(painter, node, box, frame);
}

void DatabaseStage::paintHolderNumber(QPainter& painter, NodeId node, const QRectF& box,
                                      const Frame& frame) const {
    const auto holder = std::ranges::find(holders_, node);
    const bool isAsked = std::ranges::binary_search(scene_.scanned, node) && !style_.isNeutral;
    if ((holder == holders_.end() && !isAsked) || !style_.enters(painter, Layer::Lookups)) {
        return;
    }
    // A bare number would read as a database's.
    const QString text = isAsked ? Text::tr("asked")
                         : scene_.after().copies() == 1
                             ? Text::tr("owner")
                             : ordinalText(static_cast<std::size_t>(holder - holders_.begin()) + 1);
    const QFont font = fontFitting(text, box.width() - 8, box.width() < 46 ? 10 : 12, 6, QFont::DemiBold);
    const QRectF pill =
        rectAround({box.center().x(), box.top() + 2}, {textWidth(text, font) + 10, font.pixelSize() + 5.0});
    const PainterScope found(painter, Beats(frame.time).flight);
    painter.setPen(QPen(frame.theme->background, 1.5));
    painter.setBrush(frame.theme->text);
    painter.drawRoundedRect(pill, 8, 8);
    drawLabel(painter, pill, text, font, frame.theme->background);
}

std::optional<Hit> DatabaseStage::hitAt(QPointF point) const {
    for (const Seat& seat : seating_.seats) {
        const auto isOnTag = [&](const Tag& tag) { return tag.node == seat.node && tag.box.contains(point); };
        if (rectAround(seat.after, seating_.size).contains(point) || std::ranges::any_of(tags_, isOnTag)) {
            return Hit{.explanation = explainDatabase(scene_.transition, seat.node),
                       .node = seat.node,
                       .isDatabase = true,
                       .token = scene_.cluster().isMember(seat.node) ? seat.token : std::nullopt};
        }
    }
    if (const std::optional<Flow> flow = arrows_ ? arrows_->flowAt(point) : std::nullopt) {
        return Hit{.explanation = explainFlow(scene_.transition, *flow)};
    }
    return columns_ ? columns_->hitAt(point) : std::nullopt;
}

std::vector<LegendEntry> DatabaseStage::legend() const {
    std::vector<LegendEntry> entries = columns_ ? columns_->legend() : std::vector<LegendEntry>();
    if (arrows_ && arrows_->count() > 0) {
        entries.push_back(scene_.cluster().traits().holdsNoData
                              ? LegendEntry{Symbol::DashedArrow, Text::tr("keys that go elsewhere now")}
                              : LegendEntry{Symbol::Arrow, scene_.after().copies() > 1
                                                               ? Text::tr("copies sent")
                                                               : Text::tr("keys that moved")});
    }
    const bool anyIsUp = std::ranges::any_of(
        seating_.seats, [this](const Seat& seat) { return scene_.cluster().isLive(seat.node); });
    if (anyIsUp && style_.shows(Layer::Counts) && !style_.isNeutral && scene_.after().keys->size() > 0) {
        entries.push_back({Symbol::Cylinder, loads_.measure == Measure::Bytes
                                                 ? Text::tr("%1 that it stores").arg(loads_.unit.name())
                                             : loads_.measure == Measure::Requests ? Text::tr("its requests")
                                             : loads_.measure == Measure::Copies
                                                 ? Text::tr("copies that it stores")
                                             : loads_.countsStored ? Text::tr("keys that it stores")
                                                                   : Text::tr("keys that it owns")});
    }
    return entries;
}

std::vector<LegendEntry> DatabaseStage::omissions() const {
    const std::size_t everyone = scene_.nodesInvolved().size();
    if (seating_.seats.empty() || seating_.seats.size() == everyone ||
        seating_.flows == Seating::Flows::None) {
        return {};
    }
    return {{Symbol::None, (scene_.flows().empty() ? Text::tr("Shown: the busiest of %1")
                                                   : Text::tr("Shown: the most affected of %1"))
                               .arg(databasesText(everyone))}};
}

std::vector<LegendEntry> DatabaseStage::unnamedDatabases() const {
    std::vector<LegendEntry> entries;
    for (const Seat& seat : seating_.seats) {
        if (!nameFits(seat.node)) {
            entries.push_back({Symbol::Database, nodeName(scene_.cluster(), seat.node), seat.node,
                               scene_.marks[seat.node]});
        }
    }
    return entries;
}

} // namespace ringlab
