#include "core/placement/numbered_buckets.h"
#include "core/rules/textbook_rule.h"

#include <limits>

namespace ringlab {
namespace {

class Modulo {
public:
    static constexpr bool takesRemainder = true;

    explicit Modulo(std::size_t count)
        : count_(count), reciprocal_(std::numeric_limits<std::uint64_t>::max() / count + 1) {}

    template <typename Visit>
    void travel(Position position, Visit visit) const {
        // Lemire's remainder: the fraction of position ÷ count, times the count. It is exact for 32 bits, and
        // several times quicker than dividing.
        visit(static_cast<std::size_t>(
            position >> 32 == 0 ? ((position * reciprocal_ >> 32) + 1) * count_ >> 32 : position % count_));
    }

private:
    std::uint64_t count_;
    std::uint64_t reciprocal_;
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
