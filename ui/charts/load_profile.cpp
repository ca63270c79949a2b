#include "ui/charts/load_profile.h"

#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <QAreaSeries>
#include <QLineSeries>

#include <cmath>

namespace ringlab {
namespace {

constexpr int samples = 160;

std::vector<NodeId> busiestFirst(const Cluster& cluster, const Figures& figures) {
    std::vector<NodeId> nodes = cluster.liveNodes();
    std::ranges::stable_sort(nodes, std::greater(), [&](NodeId node) { return figures.loads[node].keys; });
    return nodes;
}

/// The node at a fraction of the way along a sorted list.
NodeId nodeAt(const std::vector<NodeId>& sorted, double fraction) {
    const auto index = static_cast<std::size_t>(fraction * static_cast<double>(sorted.size()));
    return sorted.empty() ? noNode : sorted[std::min(index, sorted.size() - 1)];
}

template <typename Height>
QList<QPointF> sampled(Height heightAt) {
    QList<QPointF> points;
    for (int sample = 0; sample <= samples; ++sample) {
        const double fraction = static_cast<double>(sample) / samples;
        const double height = heightAt(fraction);
        // A level stretch needs only its ends.
        if (points.size() >= 2 && points.back().y() == height && points[points.size() - 2].y() == height) {
            points.removeLast();
        }
        points.append({fraction, height});
    }
    return points;
}

} // namespace

LoadProfile::LoadProfile(ScenePointer scene, double highest)
    : scene_(std::move(scene)), loads_(*scene_),
      sortedBefore_(busiestFirst(*scene_->before().cluster, loads_.before)),
      sortedAfter_(busiestFirst(scene_->cluster(), loads_.after)) {
    setAxes(0, 1, highest);
    area_ = new QAreaSeries;
    area_->setUpperSeries(new QLineSeries(area_));
    add(area_);
    beforeLine_ = addLine();
    fairLine_ = addLine();
    if (loads_.showsBefore) {
        beforeLine_->replace(
            sampled([this](double at) { return loads_.before.load(nodeAt(sortedBefore_, at)).keys; }));
    }
}

QString LoadProfile::title() const {
    return Text::tr("%1, sorted").arg(loads_.title());
}

std::vector<LegendEntry> LoadProfile::legend() const {
    std::vector<LegendEntry> entries{
        {Symbol::Area, Text::tr("%Ln live [databases]", nullptr, plural(sortedAfter_.size()))},
        {Symbol::Line, Text::tr("fair share")}};
    if (loads_.showsBefore) {
        entries.push_back({Symbol::DashedLine, Text::tr("before")});
    }
    return entries;
}

void LoadProfile::updateSeries(const Frame& frame) {
    const auto blended = [&](auto NodeLoad::* figure) {
        return sampled([&](double at) {
            return std::lerp(loads_.before.load(nodeAt(sortedBefore_, at)).*figure,
                             loads_.after.load(nodeAt(sortedAfter_, at)).*figure, Beats(frame.time).flight);
        });
    };
    area_->setPen(Qt::NoPen);
    area_->setBrush(faded(frame.theme->neutral, 0.6));
    area_->upperSeries()->replace(blended(&NodeLoad::keys));
    beforeLine_->setPen(QPen(frame.theme->text, 1.2, Qt::DotLine));
    fairLine_->setPen(QPen(frame.theme->text, 1.5));
    fairLine_->replace(blended(&NodeLoad::fairKeys));
}

void LoadProfile::paintBehind(QPainter& painter, const Frame& frame) const {
    if (sortedAfter_.empty()) {
        return;
    }
    const auto keys = [this](NodeId node) { return grouped(loads_.after.loads[node].keys); };
    drawLabel(painter, labelStrip(), Text::tr("busiest: %1").arg(keys(sortedAfter_.front())), pictureFont(12),
              frame.theme->text, Qt::AlignLeft);
    drawLabel(painter, labelStrip(), Text::tr("lightest: %1").arg(keys(sortedAfter_.back())), pictureFont(12),
              frame.theme->text, Qt::AlignRight);
}

void LoadProfile::paintOver(QPainter& painter, const Frame& frame) const {
    constexpr std::size_t mostMarks = 8;
    constexpr double radius = 9;
    std::vector<std::pair<NodeId, QPointF>> marked;
    std::vector<Spot> spots;
    for (std::size_t rank = 0; rank < sortedAfter_.size(); ++rank) {
        const NodeId node = sortedAfter_[rank];
        if (node == frame.highlighted ||
            ((frame.isMarked(node) || scene_->isSubject(node)) && marked.size() < mostMarks)) {
            const double across =
                (static_cast<double>(rank) + 0.5) / static_cast<double>(sortedAfter_.size());
            marked.emplace_back(node, pointAt(across, loads_.after.loads[node].keys));
            spots.push_back({marked.back().second.x(), 2 * radius + 1});
        }
    }
    const PainterScope scope(painter, Beats(frame.time).flight);
    const std::vector<double> places = spreadAlongLine(spots);
    const double shift = places.empty() ? 0
                                        : std::max(0.0, plot().left() + radius - places.front()) -
                                              std::max(0.0, places.back() + radius - plot().right());
    for (std::size_t index = 0; index < marked.size(); ++index) {
        const auto& [node, top] = marked[index];
        const QPointF badge(places[index] + shift, std::max(top.y() - 16, plot().top() - 6));
        painter.setPen(QPen(frame.theme->nodeColor(node), 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(top.x(), plot().bottom()), top);
        painter.setPen(QPen(frame.theme->nodeColor(node), 1));
        painter.drawLine(top, badge);
        drawBadge(painter, badge, radius, scene_->marks[node], frame.theme->nodeColor(node), false,
                  *frame.theme);
    }
}

std::optional<Hit> LoadProfile::hitAt(QPointF point) const {
    if (!plot().contains(point) || sortedAfter_.empty()) {
        return std::nullopt;
    }
    const NodeId node = nodeAt(sortedAfter_, acrossAt(point));
    return Hit{.explanation = explainDatabase(scene_->transition, node), .node = node, .isDatabase = true};
}

} // namespace ringlab
