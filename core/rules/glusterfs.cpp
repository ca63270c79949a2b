#include "core/placement/system_ring.h"
#include "core/rules/real_system.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

const Option directoryPath{
    .name = "directory", .label = QT_TRANSLATE_NOOP("Text", "Directory"), .usual = std::string("/")};
const Option brickMib{.name = "brick_mib",
                      .label = QT_TRANSLATE_NOOP("Text", "Brick, MiB"),
                      .usual = 0.0,
                      .whenEmpty = QT_TRANSLATE_NOOP("Text", "unweighted")};

using Block = std::array<std::uint32_t, 4>;

void mixIn(std::array<std::uint32_t, 2>& state, const Block& words, int rounds) {
    auto [first, second] = state;
    for (std::uint32_t sum = 0; rounds > 0; --rounds) {
        sum += 0x9E3779B9;
        first += ((second << 4) + words[0]) ^ (second + sum) ^ ((second >> 5) + words[1]);
        second += ((first << 4) + words[2]) ^ (first + sum) ^ ((first >> 5) + words[3]);
    }
    state = {state[0] + first, state[1] + second};
}

/// The Davies-Meyer hash as it runs on x86-64, where a char is signed.
std::uint32_t nameHash(std::string_view name) {
    std::array<std::uint32_t, 2> state{0x9464A485, 0x542E1A94};
    auto pad = static_cast<std::uint32_t>(name.size() | name.size() << 8);
    pad |= pad << 16;
    Block words{};
    for (; name.size() >= 16; name.remove_prefix(16)) {
        qFromLittleEndian<quint32>(name.data(), 4, words.data());
        mixIn(state, words, 6);
    }
    words.fill(pad);
    const std::size_t whole = name.size() / 4;
    qFromLittleEndian<quint32>(name.data(), static_cast<qsizetype>(whole), words.data());
    for (const char byte : name.substr(4 * whole)) {
        words[whole] = words[whole] << 8 | static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
    }
    mixIn(state, words, 10);
    return state[0] ^ state[1];
}

/// A brick's hashes, from begin up to but not including end.
struct Range {
    std::int64_t begin = 0;
    std::int64_t end = 0;

    std::int64_t overlap(const Range& other) const {
        return std::max<std::int64_t>(0, std::min(end, other.end) - std::max(begin, other.begin));
    }
};

/// By node id.
using Layout = std::vector<Range>;

double sizeOf(const Cluster& cluster, NodeId brick) {
    return brickMib.count(cluster.settings().options) == 0
               ? 1
               : std::ceil(brickMib.count(cluster.settings().options) * cluster.weight(brick));
}

Layout newLayout(const Cluster& cluster, const std::vector<NodeId>& bricks) {
    double total = 0;
    for (const NodeId brick : bricks) {
        total += sizeOf(cluster, brick);
    }
    Layout layout(cluster.idCount());
    const std::size_t first = nameHash(directoryPath.as<std::string>(cluster.settings().options));
    std::int64_t begin = 0;
    for (std::size_t laid = 0; laid < bricks.size(); ++laid) {
        const NodeId brick = bricks[(first + laid) % bricks.size()];
        const auto length = static_cast<std::int64_t>(4'294'967'295.0 / total * sizeOf(cluster, brick));
        layout[brick] = {begin, laid + 1 == bricks.size() ? std::int64_t{1} << 32 : begin + length};
        begin += length;
    }
    return layout;
}

/// Fix-layout: bricks swap their new ranges wherever that lets them keep more of their old ones.
void keepMost(Layout& layout, Layout old, const std::vector<NodeId>& bricks) {
    old.resize(layout.size());
    for (auto brick = bricks.begin(); brick != bricks.end(); ++brick) {
        NodeId partner = *brick;
        std::int64_t mostGained = 0;
        for (auto other = brick + 1; other != bricks.end(); ++other) {
            const std::int64_t gained =
                layout[*other].overlap(old[*brick]) + layout[*brick].overlap(old[*other]) -
                layout[*brick].overlap(old[*brick]) - layout[*other].overlap(old[*other]);
            partner = gained > mostGained ? *other : partner;
            mostGained = std::max(mostGained, gained);
        }
        std::swap(layout[*brick], layout[partner]);
    }
}

std::vector<Token> rangeEnds(const Layout& layout) {
    std::vector<Token> tokens;
    for (NodeId brick = 0; brick < layout.size(); ++brick) {
        if (layout[brick].end > layout[brick].begin) {
            tokens.push_back({static_cast<Position>(layout[brick].end - 1), brick});
        }
    }
    return sortedPoints(std::move(tokens), SharedPoint::FirstNodeWins);
}

class Directory final : public SystemRing {
public:
    Directory(const PlacementInput& input, Layout layout)
        : SystemRing(input, rangeEnds(layout), {.keepsFailed = true}), layout_(std::move(layout)) {}

    static Layout layoutFor(const PlacementInput& input) {
        const Cluster& now = *input.cluster;
        std::vector<NodeId> bricks = now.members();
        const auto* previous = dynamic_cast<const Directory*>(input.previous);
        const bool existed =
            previous != nullptr && directoryPath.as<std::string>(previous->cluster().settings().options) ==
                                       directoryPath.as<std::string>(now.settings().options);
        if (existed && previous->cluster().members() == bricks &&
            std::ranges::all_of(bricks, [&](NodeId brick) {
                return sizeOf(now, brick) == sizeOf(previous->cluster(), brick);
            })) {
            return previous->layout_;
        }
        bricks = now.sortedByName(bricks);
        Layout layout = newLayout(now, bricks);
        if (existed && std::ranges::all_of(bricks, [&](NodeId brick) {
                return sizeOf(now, brick) == sizeOf(now, bricks.front());
            })) {
            keepMost(layout, previous->layout_, bricks);
        }
        return layout;
    }

private:
    Layout layout_;
};

/// One directory of a distributed GlusterFS volume.
class Glusterfs final : public RealSystem {
public:
    Glusterfs()
        : RealSystem({.id = "glusterfs",
                      .name = "GlusterFS",
                      .traits = {.usesWeights = true, .usesCopies = false, .dependsOnHistory = true},
                      .options = {&directoryPath, &brickMib},
                      .node = {QT_TRANSLATE_NOOP("Text", "Bricks"),
                               QT_TRANSLATE_N_NOOP("Text", "%Ln bricks share %1")},
                      .part = {QT_TRANSLATE_NOOP("Text", "end of a range"),
                               QT_TRANSLATE_N_NOOP("Text", "%Ln ranges")}}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        const std::string_view name = key.substr(key.rfind('/') + 1);
        // rsync's temporary ".NAME.suffix" lands with NAME.
        const std::size_t lastDot = name.rfind('.');
        const bool isTemporary = name.starts_with('.') && lastDot > 1 && lastDot + 1 < name.size();
        return nameHash(isTemporary ? name.substr(1, lastDot - 1) : name);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<Directory>(input, Directory::layoutFor(input));
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A file belongs to the brick whose range holds the hash of its name."),
            Text::tr(
                "Each directory gives each brick one range. Adding a brick lays all the ranges out again, so files also move between the old bricks."),
            Text::tr("A failed brick keeps its range, and its files cannot be read."),
            Text::tr("Hashes, a new directory’s layout, and fix-layout with equal bricks, on x86-64."),
            Text::tr("Files move at once. On a real volume, they wait for the migration.")};
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.isOutage()       ? keepsRanges()
               : step.disturbsOthers ? Text::tr("Every range was laid out again.")
                                     : QString();
    }

    QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const override {
        QStringList sentences = RealSystem::unmetWishes(cluster, placement);
        if (brickMib.count(cluster.settings().options) == 0 &&
            std::ranges::any_of(cluster.members(), [&](NodeId node) { return cluster.weight(node) != 1; })) {
            sentences << Text::tr("Weights count only once a brick size is given.");
        }
        return sentences;
    }
};

} // namespace

const Rule& glusterfsRule() {
    static const Glusterfs rule;
    return rule;
}

} // namespace ringlab
