#include "core/placement/ring_placement.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

class RingRule final : public TextbookRule {
public:
    RingRule()
        : TextbookRule({"ring",
                        QT_TRANSLATE_NOOP("Text", "Consistent ring"),
                        {.usesWeights = true, .usesVnodes = true, .usesSeed = true, .hasTokens = true}}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<RingPlacement>(input);
    }

    Card card(const Cluster& cluster) const override {
        const bool onePerNode = cluster.tokenTotal() == cluster.memberCount();
        if (cluster.settings().direction == Direction::Clockwise) {
            return {onePerNode ? Text::tr("A key belongs to the next [database] clockwise.")
                               : Text::tr("A key belongs to the next virtual node clockwise.")};
        }
        return {onePerNode ? Text::tr("A key belongs to the next [database] counterclockwise.")
                           : Text::tr("A key belongs to the next virtual node counterclockwise.")};
    }
};

} // namespace

const Rule& ringRule() {
    static const RingRule rule;
    return rule;
}

} // namespace ringlab
