#include "core/hash/digests.h"
#include "core/rules/strategies.h"
#include "core/rules/system.h"

#include <memory>
#include <string_view>

namespace ringlab {
namespace {

/// A key's vBucket is exact. The table of vBuckets is Ringlab's own fixed partitions.
class Couchbase final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {.usesPartitions = true, .dependsOnHistory = true};
    }
    SettingsChange usualSettings() const override { return {.replicas = 2, .partitions = 1024}; }
    Space space(const Settings& settings) const override { return Space::ofSize(settings.partitions); }
    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return crc32Of(key) >> 16 & 0x7FFF;
    }
    Position positionOf(const Settings& settings, const WideNumber& hash) const override {
        return hash.bitsFrom(0) % (settings.space.last() + 1);
    }
    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makePartitions(input);
    }
};

} // namespace

const System& couchbase() {
    static const Couchbase system;
    return system;
}

} // namespace ringlab
