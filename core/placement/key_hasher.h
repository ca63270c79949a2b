#pragma once

#include "core/base/wide_number.h"
#include "core/model/settings.h"
#include "core/rules/system.h"

#include <string_view>

namespace ringlab {

/// Gives keys their positions under a cluster's settings: by the chosen hash, or by a real system's own.
class KeyHasher {
public:
    explicit KeyHasher(const Settings& settings);

    WideNumber hash(std::string_view key) const {
        return system_ != nullptr ? system_->hash(settings_, key) : hasher_.hash(key);
    }
    Position position(std::string_view key) const {
        return system_ != nullptr ? system_->positionOf(settings_, hash(key)) : hasher_.position(key);
    }
    Space space() const { return settings_.space; }

    bool operator==(const KeyHasher& other) const { return settings_ == other.settings_; }

private:
    /// Only those that can change a position.
    Settings settings_ = defaultSettings;
    const System* system_;
    Hasher hasher_;
};

} // namespace ringlab
