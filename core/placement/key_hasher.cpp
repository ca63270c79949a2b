#include "core/placement/key_hasher.h"

namespace ringlab {

KeyHasher::KeyHasher(const Settings& settings) {
    settings_.space = settings.space;
    keepsOrder_ = settings.rule->profile().traits.keepsKeysInOrder;
    if (!settings.rule->isRealSystem()) {
        settings_.hash = settings.hash;
        settings_.reduction = settings.reduction;
        hasher_.emplace(settings.hash, settings.space, settings.reduction);
        return;
    }
    settings_.rule = settings.rule;
    for (const Option* option : settings.rule->profile().options) {
        if (const auto given = settings.options.find(option); given != settings.options.end()) {
            settings_.options.insert(*given);
        }
    }
}

} // namespace ringlab
