#include "core/placement/numbered_buckets.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

struct Modulo {
    static constexpr bool takesRemainder = true;

    template <typename Visit>
    static void travel(Position position, std::size_t count, Visit visit) {
        // Many processors divide 32 bits several times faster than 64.
        visit(position >> 32 == 0 ? static_cast<std::uint32_t>(position) % static_cast<std::uint32_t>(count)
                                  : position % count);
    }
};

class ModuloRule final : public TextbookRule {
public:
    ModuloRule() : TextbookRule({"modulo", QT_TRANSLATE_NOOP("Text", "Modulo N")}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<NumberedBuckets<Modulo>>(input);
    }

    Card card(const Cluster& cluster) const override {
        return {Text::tr("A key’s hash mod %1 picks its [database].").arg(grouped(cluster.liveCount()))};
    }

    QString diagramTitle(const Cluster& cluster) const override {
        return Text::tr("Remainder of the hash ÷ %1").arg(grouped(cluster.liveCount()));
    }

    QStringList explainRoute(const Cluster& /*cluster*/, const Placement& placement,
                             const KeyRoute& key) const override {
        return {Text::tr("Divided by %1, the remainder is %2.")
                    .arg(grouped(placement.entryCount()), grouped(key.route.buckets.back()))};
    }
};

} // namespace

const Rule& moduloRule() {
    static const ModuloRule rule;
    return rule;
}

} // namespace ringlab
