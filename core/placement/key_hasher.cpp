#include "core/placement/key_hasher.h"

namespace ringlab {

KeyHasher::KeyHasher(const Settings& settings)
    : system_(systemOf(settings.strategy)), hasher_(settings.hash, settings.space) {
    settings_.space = settings.space;
    if (system_ == nullptr) {
        settings_.hash = settings.hash;
        return;
    }
    settings_.strategy = settings.strategy;
    forEachOption([](const char*, auto& kept, const auto& given) { kept = given; }, settings_, settings);
}

} // namespace ringlab
