#include "ui/picture/picture.h"

#include "core/base/text.h"
#include "ui/picture/chord/chord_diagram.h"
#include "ui/picture/columns/bucket_diagram.h"
#include "ui/picture/columns/flow_diagram.h"
#include "ui/picture/columns/partition_diagram.h"
#include "ui/picture/columns/range_diagram.h"
#include "ui/picture/columns/remainder_table.h"
#include "ui/picture/columns/score_diagram.h"
#include "ui/picture/columns/table_diagram.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_diagram.h"
#include "ui/picture/sketches/line_sketch.h"
#include "ui/picture/sketches/quorum_sketch.h"
#include "ui/picture/sketches/system_sketch.h"
#include "ui/words/rule_words.h"
#include "ui/words/step_words.h"

namespace ringlab {
namespace {

constexpr double margin = 14;
constexpr std::size_t mostSigns = 5;
constexpr int mostLegendRows = 6;

std::unique_ptr<Diagram> makeDiagram(const DiagramInput& input, Zoom zoom) {
    const Placement& placement = *input.scene.after().placement;
    const std::optional<Sketch>& sketch = input.scene.annotation.sketch;
    if (sketch == Sketch::System) {
        return std::make_unique<SystemSketch>(input);
    }
    if ((sketch == Sketch::Line || sketch == Sketch::Bend) && placement.tokens() != nullptr &&
        placement.tokens()->all().size() <= LineSketch::mostTokens) {
        return std::make_unique<LineSketch>(input, sketch == Sketch::Bend);
    }
    if (sketch == Sketch::Quorum && QuorumSketch::canShow(input)) {
        return std::make_unique<QuorumSketch>(input);
    }
    if (RemainderTable::canShow(input)) {
        return std::make_unique<RemainderTable>(input);
    }
    switch (placement.shape()) {
    case Shape::Line:
        return std::make_unique<RangeDiagram>(input);
    case Shape::Ring:
        if (placement.fingers() != nullptr) {
            return std::make_unique<ChordDiagram>(input, zoom);
        }
        return std::make_unique<RingDiagram>(input, zoom);
    case Shape::Table:
        if (placement.table()->holdsPartitions()) {
            return std::make_unique<PartitionDiagram>(input);
        }
        return std::make_unique<TableDiagram>(input);
    case Shape::Scores:
        if (input.scene.cluster().liveCount() > 0) {
            return std::make_unique<ScoreDiagram>(input);
        }
        break;
    case Shape::Buckets:
        if (!input.scene.flows().empty() && !input.scene.hub() && input.style.shows(Layer::Flows) &&
            !input.style.isNeutral) {
            return std::make_unique<FlowDiagram>(input);
        }
        break;
    }
    return std::make_unique<BucketDiagram>(input);
}

} // namespace

Layers layersOf(const Scene& scene, const Layers& over) {
    Layers layers = scene.layers.with(over);
    if (const Cluster& cluster = scene.cluster();
        cluster.settings().space.last() < 1000 && cluster.tokenTotal() <= 12) {
        layers.switched.try_emplace(Layer::Positions, true);
    }
    return layers;
}

Picture::Picture(ScenePointer scene, QSizeF size, const PictureOptions& options)
    : scene_(std::move(scene)), size_(size), style_{layersOf(*scene_, options.layers), options.isNeutral} {
    const QRectF whole(QPointF(0, placeCaption(options)), QPointF(size.width(), size.height()));
    // Room for the legend is the same in nearly every step, so that the picture does not jump.
    const bool hasCorners = scene_->after().placement->shape() == Shape::Ring &&
                            whole.width() > whole.height() + 60 && !scene_->annotation.sketch;
    double rows = !style_.shows(Layer::Legend) || options.isCompact || hasCorners ? 0 : 1;
    const auto foot = [&](double count) {
        return QRectF(margin, size.height() - 5 - count * Legend::rowHeight, size.width() - 2 * margin,
                      count * Legend::rowHeight);
    };
    const auto layOutAbove = [&] {
        layOut(rows == 0 ? whole : QRectF(whole.topLeft(), QPointF(whole.right(), foot(rows).top())),
               options);
    };
    layOutAbove();
    if (!style_.shows(Layer::Legend)) {
        return;
    }
    const std::vector<LegendEntry> entries = legendEntries(options);
    std::optional<Legend> legend;
    if (hasCorners && ring() != nullptr) {
        legend = Legend::inCorners(entries, ring()->centre(), ring()->radius() + 22, room_);
    }
    if (!legend) {
        if (const double needed = std::round(
                Legend(entries, foot(mostLegendRows), Qt::AlignHCenter).height() / Legend::rowHeight);
            needed > rows) {
            rows = needed;
            layOutAbove();
        }
        legend = Legend(entries, foot(rows), Qt::AlignHCenter);
    }
    // A legend would tell what kind of thing is about to happen.
    legend_ = options.isWithheld ? Legend() : *legend;
}

double Picture::placeCaption(const PictureOptions& options) {
    const Caption caption = options.caption.value_or(
        options.isWithheld
            ? Caption{scene_->caption.event,
                      scene_->annotation.question.isEmpty() ? Text::tr("What will happen?") : QString()}
            : scene_->caption);
    hasCaption_ = !caption.headline.isEmpty() && style_.shows(Layer::Caption);
    if (!hasCaption_) {
        return 0;
    }
    const double width = size_.width() - 2 * margin;
    if (options.isCompact) {
        constexpr double height = 66;
        caption_ = CaptionBlock(
            {caption.headline, options.isWithheld || scene_->transition.traffic() != nullptr ? QString()
                               : scene_->annotation.scan && !scene_->transition.step
                                   ? caption.event
                                   : ruleRemark(scene_->transition)},
            QRectF(margin, -4, width, height), 12);
        return height - 4;
    }
    const double height = caption.detail.isEmpty() && options.caption ? CaptionBlock::headlineHeight
                          : size_.width() < 500                       ? CaptionBlock::height + 4
                          : size_.height() < 660                      ? CaptionBlock::height - 8
                                                                      : CaptionBlock::height;
    caption_ = CaptionBlock(caption, QRectF(margin, 2, width, height));
    return height;
}

void Picture::layOut(const QRectF& whole, const PictureOptions& options, double headroom) {
    const bool hasTraffic =
        scene_->transition.traffic() != nullptr && !style_.isNeutral && style_.shows(Layer::Traffic);
    DiagramInput input{.scene = *scene_,
                       .area = whole.adjusted(0, headroom, 0, hasTraffic ? -TrafficLayer::gaugeHeight : 0),
                       .selected = options.featured,
                       .isCompact = options.isCompact,
                       .style = style_};
    std::vector<std::string> keys = options.foundKeys;
    if (const std::optional<std::string> example = scene_->exampleKey(); example && keys.empty()) {
        keys = {*example};
    }
    std::vector<NodeId> featured;
    for (const std::string& key : keys) {
        if (Lookup lookup = lookUp(scene_->after(), key);
            lookup.refusal.isEmpty() && (!style_.isNeutral || key == scene_->annotation.find)) {
            input.lookups.push_back(std::move(lookup));
            std::ranges::copy(input.lookups.back().route.nodes, std::back_inserter(featured));
        }
    }
    const bool hasMarks = style_.shows(Layer::Marks) && !options.isWithheld;
    for (const Mark& mark : hasMarks ? scene_->annotation.marks : std::vector<Mark>()) {
        featured.push_back(nodeOf(mark, *scene_));
    }
    if (scene_->scanned.size() <= 4) {
        std::ranges::copy(scene_->scanned, std::back_inserter(featured));
    }
    featured.push_back(scene_->origin(options.featured));
    std::erase(featured, noNode);
    // The selection can be ahead of a scene that is still on show.
    std::ranges::copy_if(options.featured, std::back_inserter(featured),
                         [this](NodeId node) { return node < scene_->cluster().idCount(); });
    input.cast = chooseCast(*scene_, featured, input.area.size());
    if (scene_->isCrowd()) {
        std::ranges::copy(scene_->transition.subjects, std::back_inserter(featured));
        std::ranges::sort(featured);
        featured.erase(std::unique(featured.begin(), featured.end()), featured.end());
        input.style.coloured = featured;
    }
    diagram_ = makeDiagram(input, options.zoom);
    room_ = LabelRoom(input.area.adjusted(2, -headroom, -2, 0));
    diagram_->blockRoom(room_);
    stage_ = std::make_unique<DatabaseStage>(input, diagram_->seating(), room_);
    spotlights_ = hasMarks ? Spotlights(*scene_, *diagram_, *stage_, room_) : Spotlights();
    if (const double more = spotlights_.missingRoom(); more > 0 && headroom + more < whole.height() / 3) {
        layOut(whole, options, headroom + more);
        return;
    }
    diagram_->placeLabels(room_);
    traffic_ = hasTraffic ? std::make_unique<TrafficLayer>(*scene_, *diagram_, *stage_, whole) : nullptr;
}

std::vector<LegendEntry> Picture::legendEntries(const PictureOptions& options) const {
    std::vector<LegendEntry> entries = stage_->omissions();
    if (options.isCompact) {
        return entries;
    }
    // A new hash or rule leaves no mark of its own, so where no caption names it, the legend does.
    if (const std::optional<Shared<Step>>& step = scene_->transition.step;
        step && std::holds_alternative<SetStep>(**step) && !hasCaption_ && !style_.isNeutral) {
        entries.push_back({.text = Text::tr("now: %1").arg(stepTitle(**step))});
    }
    for (const std::vector<LegendEntry>& more :
         {traffic_ ? traffic_->legend() : std::vector<LegendEntry>(), stage_->legend(), diagram_->legend()}) {
        entries.insert(entries.end(), more.begin(), more.end());
    }
    entries.resize(std::min(entries.size(), mostSigns));
    if (options.namesInLegend) {
        std::ranges::copy(stage_->unnamedDatabases(), std::back_inserter(entries));
    }
    return entries;
}

void Picture::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    markLayer(painter, Layer::Arcs);
    diagram_->paintField(painter, look, frame);
    if (style_.enters(painter, Layer::Caption)) {
        caption_.paint(painter, *frame.theme);
    }
    if (style_.enters(painter, Layer::Legend)) {
        legend_.paint(painter, *frame.theme);
    }
}

Picture::Blend Picture::blendAt(const Frame& whole) const {
    const Beats beats(whole.ofChange(*scene_).time);
    const auto [from, to, part] = beats.flight > 0 ? Blend{Look::Spotlit, Look::After, beats.flight}
                                                   : Blend{Look::Before, Look::Spotlit, beats.spotlight};
    return {part < 1 ? from : to, part > 0 ? to : from, part};
}

void Picture::paintOverField(QPainter& painter, const Frame& whole) const {
    const Frame frame = whole.ofChange(*scene_);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    diagram_->paintBehind(painter, frame);
    if (traffic_ && style_.enters(painter, Layer::Flows)) {
        traffic_->paintRequests(painter, whole);
    }
    stage_->paint(painter, frame);
    diagram_->paintMarks(painter, frame);
    if (traffic_ && style_.enters(painter, Layer::Traffic)) {
        traffic_->paint(painter, whole);
    }
    if (const PainterScope lit(painter, Beats(frame.time).flight); style_.enters(painter, Layer::Marks)) {
        spotlights_.paint(painter, *frame.theme);
    }
}

void Picture::paintDirectly(QPainter& painter, const Frame& frame) const {
    const auto [from, to, part] = blendAt(frame);
    paintField(painter, from, frame);
    if (from != to) {
        // A look that fades in must cover the one below, gaps and all.
        const QRect pixels = painter.transform().mapRect(QRectF(QPointF(), size_)).toRect();
        QImage layer(pixels.size(), QImage::Format_RGB32);
        layer.fill(frame.theme->background);
        QPainter onLayer(&layer);
        onLayer.setTransform(painter.transform() * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        paintField(onLayer, to, frame);
        const PainterScope scope(painter, part);
        painter.resetTransform();
        painter.drawImage(pixels.topLeft(), layer);
    }
    paintOverField(painter, frame);
}

std::optional<Hit> Picture::hitAt(QPointF point) const {
    std::optional<Hit> hit = stage_->hitAt(point);
    return hit ? hit : diagram_->hitAt(point);
}

} // namespace ringlab
