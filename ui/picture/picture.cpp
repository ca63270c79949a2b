#include "ui/picture/picture.h"

#include "core/base/text.h"
#include "ui/picture/columns/bucket_diagram.h"
#include "ui/picture/columns/score_diagram.h"
#include "ui/picture/columns/table_diagram.h"
#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_diagram.h"
#include "ui/picture/sketches/line_sketch.h"
#include "ui/picture/sketches/system_sketch.h"
#include "ui/words/rule_words.h"

namespace ringlab {
namespace {

constexpr double margin = 14;
constexpr int usualLegendRows = 2;
constexpr int mostLegendRows = 5;

std::unique_ptr<Diagram> makeDiagram(const DiagramInput& input, Zoom zoom) {
    const Placement& placement = *input.scene.after().placement;
    const std::optional<Sketch>& sketch = input.scene.annotation.sketch;
    if (sketch == Sketch::System) {
        return std::make_unique<SystemSketch>(input);
    }
    if (sketch && placement.tokens() != nullptr &&
        placement.tokens()->all().size() <= LineSketch::mostTokens) {
        return std::make_unique<LineSketch>(input, sketch == Sketch::Bend);
    }
    switch (placement.shape()) {
    case Shape::Ring:
        return std::make_unique<RingDiagram>(input, zoom);
    case Shape::Table:
        return std::make_unique<TableDiagram>(input);
    case Shape::Scores:
        if (input.scene.cluster().liveCount() > 0) {
            return std::make_unique<ScoreDiagram>(input);
        }
        break;
    case Shape::Buckets:
        break;
    }
    return std::make_unique<BucketDiagram>(input);
}

} // namespace

Picture::Picture(ScenePointer scene, QSizeF size, const PictureOptions& options)
    : scene_(std::move(scene)), size_(size) {
    const Caption caption = options.caption.value_or(
        options.isWithheld
            ? Caption{scene_->caption.event,
                      scene_->annotation.question.isEmpty() ? Text::tr("What will happen?") : QString()}
            : scene_->caption);
    if (options.isCompact) {
        constexpr double captionHeight = 66;
        caption_ =
            CaptionBlock({caption.headline, options.isWithheld || scene_->transition.traffic() != nullptr
                                                ? QString()
                                                : ruleRemark(scene_->transition)},
                         QRectF(margin, -4, size.width() - 2 * margin, captionHeight), 12);
        const QRectF area(QPointF(4, captionHeight - 4), QPointF(size.width() - 4, size.height()));
        layOut(area, options);
        if (!stage_->omissions().empty()) {
            const QRectF foot = area.adjusted(0, area.height() - 2 * Legend::rowHeight, 0, 0);
            layOut(area.adjusted(0, 0, 0, -foot.height()), options);
            legend_ = options.isWithheld ? Legend() : Legend(stage_->omissions(), foot, Qt::AlignHCenter);
        }
        return;
    }
    double top = 0;
    if (!caption.headline.isEmpty()) {
        top =
            caption.detail.isEmpty() && options.caption ? CaptionBlock::headlineHeight : CaptionBlock::height;
        caption_ = CaptionBlock(caption, QRectF(margin, 4, size.width() - 2 * margin, top));
    }
    if (!options.showsLegend) {
        layOut(QRectF(QPointF(0, top), QPointF(size.width(), size.height())), options);
        return;
    }
    // Room for the legend is the same in nearly every step, so that the ring does not jump.
    const auto legendArea = [&](double rows) {
        return QRectF(margin, size.height() - 4 - rows * Legend::rowHeight, size.width() - 2 * margin,
                      rows * Legend::rowHeight);
    };
    layOut(QRectF(QPointF(0, top), QPointF(size.width(), legendArea(usualLegendRows).top())), options);
    const double rows =
        Legend(legendEntries(options), legendArea(mostLegendRows), Qt::AlignHCenter).height() /
        Legend::rowHeight;
    if (rows > usualLegendRows + 0.5) {
        layOut(QRectF(QPointF(0, top), QPointF(size.width(), legendArea(rows).top())), options);
    }
    if (options.isWithheld) {
        return;
    }
    legend_ = Legend(legendEntries(options),
                     legendArea(std::max<double>(rows, usualLegendRows)).translated(0, rows < 1.5 ? 8 : 0),
                     Qt::AlignHCenter);
}

void Picture::layOut(const QRectF& whole, const PictureOptions& options) {
    const bool hasTraffic = scene_->transition.traffic() != nullptr && !options.style.isNeutral;
    const QRectF area = whole.adjusted(0, 0, 0, hasTraffic ? -TrafficLayer::gaugeHeight : 0);
    std::optional<Lookup> lookup;
    std::vector<NodeId> featured;
    if (const std::optional<std::string> key = options.foundKey ? options.foundKey : scene_->exampleKey();
        key && (!options.style.isNeutral || key == scene_->annotation.find)) {
        lookup = lookUp(scene_->after(), *key);
        featured = lookup->route.nodes;
    }
    featured.insert(featured.end(), options.featured.begin(), options.featured.end());
    const std::vector<NodeId> cast =
        options.showsDatabases ? chooseCast(*scene_, featured, area.size()) : std::vector<NodeId>();
    diagram_ = makeDiagram({*scene_, area, cast, lookup, options.isCompact, options.style}, options.zoom);
    room_ = LabelRoom(area.adjusted(2, 0, -2, 0));
    stage_ = std::make_unique<DatabaseStage>(*scene_, cast, diagram_->seating(), options.style, room_);
    diagram_->placeLabels(room_);
    traffic_ = hasTraffic ? std::make_unique<TrafficLayer>(*scene_, *diagram_, *stage_, whole) : nullptr;
}

std::vector<LegendEntry> Picture::legendEntries(const PictureOptions& options) const {
    std::vector<LegendEntry> entries =
        options.namesInLegend ? stage_->unnamedDatabases() : std::vector<LegendEntry>();
    for (const std::vector<LegendEntry>& more :
         {traffic_ ? traffic_->legend() : std::vector<LegendEntry>(), diagram_->legend(), stage_->legend()}) {
        entries.insert(entries.end(), more.begin(), more.end());
    }
    return entries;
}

void Picture::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    diagram_->paintField(painter, look, frame);
}

void Picture::paint(QPainter& painter, const Frame& whole, const FieldPainter& paintLook) const {
    const Frame frame = whole.ofChange(*scene_);
    const Beats beats(frame.time);
    const bool isFlying = beats.flight > 0;
    const double blend = isFlying ? beats.flight : beats.spotlight;
    if (blend < 1) {
        paintLook(painter, isFlying ? Look::Spotlit : Look::Before);
    }
    if (blend > 0) {
        const PainterScope scope(painter, blend);
        paintLook(painter, isFlying ? Look::After : Look::Spotlit);
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (traffic_) {
        traffic_->paintRequests(painter, whole);
    }
    stage_->paint(painter, frame);
    diagram_->paintMarks(painter, frame);
    if (traffic_) {
        traffic_->paint(painter, whole);
    }
    caption_.paint(painter, *frame.theme);
    legend_.paint(painter, *frame.theme);
}

void Picture::paintDirectly(QPainter& painter, const Frame& frame) const {
    paint(painter, frame, [&](QPainter& target, Look look) {
        if (target.opacity() == 1) {
            paintField(target, look, frame);
            return;
        }
        // A look that fades in must cover the one below, gaps and all.
        const QRect pixels = target.transform().mapRect(QRectF(QPointF(), size_)).toRect();
        QImage layer(pixels.size(), QImage::Format_RGB32);
        layer.fill(frame.theme->background);
        QPainter onLayer(&layer);
        onLayer.setTransform(target.transform() * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        paintField(onLayer, look, frame);
        const PainterScope scope(target);
        target.resetTransform();
        target.drawImage(pixels.topLeft(), layer);
    });
}

std::optional<Hit> Picture::hitAt(QPointF point) const {
    std::optional<Hit> hit = stage_->hitAt(point);
    return hit ? hit : diagram_->hitAt(point);
}

} // namespace ringlab
