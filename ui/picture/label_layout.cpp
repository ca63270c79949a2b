#include "ui/picture/label_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ringlab {

bool LabelRoom::isOnBand(const QRectF& box) const {
    const QPointF away(std::abs(box.center().x() - band_.centre.x()),
                       std::abs(box.center().y() - band_.centre.y()));
    const double nearest =
        std::hypot(std::max(0.0, away.x() - box.width() / 2), std::max(0.0, away.y() - box.height() / 2));
    return nearest < band_.outerRadius &&
           std::hypot(away.x() + box.width() / 2, away.y() + box.height() / 2) > band_.innerRadius;
}

std::optional<QRectF> LabelRoom::take(const std::vector<QRectF>& candidates) {
    for (const QRectF& box : candidates) {
        const auto touches = [&](const QRectF& other) { return box.intersects(other); };
        if (bounds_.contains(box) && !isOnBand(box) && std::ranges::none_of(obstacles_, touches) &&
            std::ranges::none_of(labels_, touches)) {
            labels_.push_back(box);
            return box;
        }
    }
    return std::nullopt;
}

std::vector<double> spreadAlongLine(const std::vector<Spot>& spots) {
    // Neighbours that collide join into a block, which sits where its members want it on average.
    struct Block {
        double start = 0;
        double length = 0;
        double count = 0;
    };
    std::vector<Block> blocks;
    for (const Spot& spot : spots) {
        Block block{spot.wanted - spot.extent / 2, spot.extent, 1};
        for (; !blocks.empty() && blocks.back().start + blocks.back().length > block.start;
             blocks.pop_back()) {
            const Block& earlier = blocks.back();
            const double count = earlier.count + block.count;
            block = {(earlier.start * earlier.count + (block.start - earlier.length) * block.count) / count,
                     earlier.length + block.length, count};
        }
        blocks.push_back(block);
    }
    std::vector<double> places;
    for (const Block& block : blocks) {
        double edge = block.start;
        for (int member = 0; member < static_cast<int>(block.count); ++member) {
            const double extent = spots[places.size()].extent;
            places.push_back(edge + extent / 2);
            edge += extent;
        }
    }
    return places;
}

std::vector<double> spreadRoundCircle(const std::vector<Spot>& spots) {
    // Cut the circle open at each gap in turn, until the two ends do not run into each other.
    constexpr double circle = 2 * std::numbers::pi;
    std::vector<Spot> line = spots;
    std::vector<double> places;
    for (std::size_t cut = 0; cut < spots.size(); ++cut) {
        places = spreadAlongLine(line);
        const double reach = places.back() - places.front() + (line.back().extent + line.front().extent) / 2;
        std::rotate(places.begin(), places.end() - static_cast<std::ptrdiff_t>(cut), places.end());
        std::for_each_n(places.begin(), cut, [](double& place) { place -= circle; });
        if (reach <= circle) {
            break;
        }
        line.front().wanted += circle;
        std::rotate(line.begin(), line.begin() + 1, line.end());
    }
    return places;
}

} // namespace ringlab
