#include "core/placement/numbered_buckets.h"
#include "core/rules/textbook_rule.h"

#include <array>
#include <utility>

namespace ringlab {
namespace {

/// Lamping and Veach's jump hash: the position seeds a generator that says when the key jumps to a new
/// bucket.
struct Jump {
    static constexpr bool takesRemainder = false;

    std::size_t count;

    /// One key on its way.
    struct Jumper {
        Position dice = 0;
        std::int64_t bucket = 0;

        void jump() {
            constexpr std::uint64_t multiplier = 2'862'933'555'777'941'757;
            constexpr double twoToThe31 = 2'147'483'648.0;
            dice = dice * multiplier + 1;
            const auto draw = static_cast<std::int64_t>(dice >> 33) + 1;
            bucket = static_cast<std::int64_t>(static_cast<double>(bucket + 1) *
                                               (twoToThe31 / static_cast<double>(draw)));
        }
    };

    template <typename Visit>
    void travel(Position position, Visit visit) const {
        for (Jumper key{position}; std::cmp_less(key.bucket, count); key.jump()) {
            visit(static_cast<std::size_t>(key.bucket));
        }
    }

    /// Many keys jump in turn, so that none waits for its own division, and no branch guesses when it stops.
    void findBuckets(std::span<const Position> positions, std::span<std::uint32_t> buckets) const {
        constexpr std::size_t together = 512;
        std::array<std::pair<Jumper, std::size_t>, together> moving;
        for (std::size_t next = 0, active = 0; active > 0 || next < positions.size();) {
            for (; active < together && next < positions.size(); ++next) {
                moving[active++] = {{positions[next]}, next};
            }
            std::size_t kept = 0;
            for (auto [key, index] : std::span(moving).first(active)) {
                buckets[index] = static_cast<std::uint32_t>(key.bucket);
                key.jump();
                moving[kept] = {key, index};
                kept += static_cast<std::size_t>(key.bucket < static_cast<std::int64_t>(count));
            }
            active = kept;
        }
    }
};

class JumpRule final : public TextbookRule {
public:
    JumpRule() : TextbookRule({"jump", QT_TRANSLATE_NOOP("Text", "Jump hash")}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<NumberedBuckets<Jump>>(input);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {Text::tr(
            "A key’s hash says how it jumps along the numbered buckets; it stays in the last it reaches.")};
    }

    QString remark(const StepFacts& step) const override {
        return step.disturbsOthers
                   ? Text::tr(
                         "Jump hash can only add or drop its last bucket, so the later ones were renumbered.")
                   : QString();
    }

    QString diagramTitle(const Cluster& /*cluster*/) const override { return Text::tr("Bucket number"); }

    QStringList explainRoute(const Cluster& /*cluster*/, const Placement& /*placement*/,
                             const KeyRoute& key) const override {
        QStringList stops;
        std::ranges::transform(key.route.buckets, std::back_inserter(stops), grouped);
        return {Text::tr("That seeds its jumps: %1. The next would pass the last bucket.")
                    .arg(stops.join(u" → "))};
    }
};

} // namespace

const Rule& jumpRule() {
    static const JumpRule rule;
    return rule;
}

} // namespace ringlab
