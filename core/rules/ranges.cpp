#include "core/base/limits.h"
#include "core/placement/key_ranges.h"
#include "core/rules/textbook_rule.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

namespace ringlab {
namespace {

class RangesRule final : public TextbookRule {
public:
    RangesRule()
        : TextbookRule(
              {.id = "ranges",
               .name = QT_TRANSLATE_NOOP("Text", "Key ranges"),
               .traits = {.keepsKeysInOrder = true, .dependsOnHistory = true},
               .part = {QT_TRANSLATE_NOOP("Text", "range"), QT_TRANSLATE_N_NOOP("Text", "%Ln ranges")}}) {}

    void adapt(Settings& settings, const KeySet& keys) const override {
        settings.hash = defaultSettings.hash;
        settings.reduction = defaultSettings.reduction;
        settings.space = Space::ofSize(std::max<std::uint64_t>(keys.size() + 1, limits::smallestSpace));
    }

    /// Its positions are no hashes, so no other rule can use them.
    const Rule* rival(const Settings& /*settings*/) const override { return nullptr; }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makeKeyRanges(input);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {Text::tr("The keys stay in order, and each [database] has whole ranges of them.")};
    }

    QStringList explain(const Cluster& /*cluster*/, const Placement& placement,
                        const KeyRoute& key) const override {
        return {
            Text::tr("Nothing is hashed: %Ln keys sort before it.", nullptr, plural(key.position)),
            Text::tr("It is in the range %1.").arg(rangeText(placement.ranges(), key.route.cell.value()))};
    }
};

} // namespace

const Rule& rangesRule() {
    static const RangesRule rule;
    return rule;
}

} // namespace ringlab
