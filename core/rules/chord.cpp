#include "core/base/refusal.h"
#include "core/placement/fingers.h"
#include "core/placement/ring_placement.h"
#include "core/rules/textbook_rule.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

#include <set>

namespace ringlab {
namespace {

class ChordPlacement final : public RingPlacement {
public:
    explicit ChordPlacement(const PlacementInput& input)
        : RingPlacement(input), fingers_(*input.cluster, *tokens()) {}

    const Fingers* fingers() const override { return &fingers_; }

private:
    Fingers fingers_;
};

class ChordRule final : public TextbookRule {
public:
    ChordRule()
        : TextbookRule({.id = "chord",
                        .name = QT_TRANSLATE_NOOP("Text", "Chord"),
                        .traits = {.usesSeed = true, .hasTokens = true, .hasFingers = true}}) {}

    void adapt(Settings& settings, const KeySet& keys) const override {
        if (!settings.space.isPowerOfTwo()) {
            throw Refusal(Text::tr("Chord needs a number of positions that is a power of two, such as %1")
                              .arg(spaceSizeText(Space::ofBits(std::bit_width(settings.space.last())))));
        }
        settings.direction = Direction::Clockwise;
        TextbookRule::adapt(settings, keys);
    }

    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 1;
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<ChordPlacement>(input);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {Text::tr(
            "A key belongs to the next [database] clockwise. Each [database] knows only a few others: its fingers.")};
    }

    QString remark(const StepFacts& step) const override {
        if (step.subjects.empty() || step.before.fingers() == nullptr) {
            return {};
        }
        std::set<NodeId> nodes;
        for (const FingerChange& change : step.after.fingers()->changesSince(*step.before.fingers())) {
            nodes.insert(change.node);
        }
        return nodes.empty()
                   ? QString()
                   : Text::tr("The finger tables of %Ln [databases] changed.", nullptr, plural(nodes.size()));
    }
};

} // namespace

const Rule& chordRule() {
    static const ChordRule rule;
    return rule;
}

} // namespace ringlab
