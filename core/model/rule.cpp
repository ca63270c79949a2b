#include "core/model/rule.h"

#include "core/base/text.h"

#include <cmath>

namespace ringlab {

QString Rule::name() const {
    return Text::tr(profile_.name);
}

QString Rule::whyOwnerless() const {
    return Text::tr("No live node serves it, so it has no owner.");
}

Traits traitsOf(const Settings& settings) {
    Traits traits = settings.rule->traits(settings);
    traits.hasTraffic = settings.mode != TrafficMode::Off;
    traits.hasDatabaseTraffic = settings.mode == TrafficMode::Database;
    traits.hasQuorums = traits.hasDatabaseTraffic && traits.quorums != Quorums::None;
    traits.offersSloppy = traits.hasQuorums && traits.quorums != Quorums::Hinted;
    traits.isSloppy = traits.offersSloppy && settings.sloppy.value_or(traits.quorums == Quorums::Sloppy);
    traits.keepsHints = traits.isSloppy || traits.quorums == Quorums::Hinted;
    return traits;
}

SettingsChange usualSettings(const Rule& rule) {
    return changed(rule.profile().usual, {.rule = &rule});
}

Settings defaultsFor(const Rule& rule) {
    Settings settings = changed(defaultSettings, usualSettings(rule));
    settings.replicas = rule.profile().alwaysHasUsualCopies ? settings.replicas : 1;
    return settings;
}

std::size_t weightedTokenCount(std::uint32_t each, double weight) {
    return static_cast<std::size_t>(std::max(weight > 0 ? 1.0 : 0.0, std::floor(each * weight + 0.5)));
}

} // namespace ringlab
