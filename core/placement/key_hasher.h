#pragma once

#include "core/base/wide_number.h"
#include "core/model/settings.h"

#include <string_view>

namespace ringlab {

/// Gives keys their positions under a cluster's settings: by the chosen hash, or by a real system's own.
class KeyHasher {
public:
    explicit KeyHasher(const Settings& settings);

    WideNumber hash(std::string_view key) const { return settings_.rule->hash(settings_, key); }
    Position position(std::string_view key) const {
        return hasher_ ? hasher_->position(key) : settings_.rule->positionOf(settings_, hash(key));
    }
    /// Then nothing is hashed: a name's position is the number of keys that sort before it.
    bool keepsOrder() const { return keepsOrder_; }
    Space space() const { return settings_.space; }

    bool operator==(const KeyHasher& other) const {
        return settings_ == other.settings_ && keepsOrder_ == other.keepsOrder_;
    }

private:
    /// Only those that can change a position.
    Settings settings_ = defaultSettings;
    /// Missing where the rule has its own hash.
    std::optional<Hasher> hasher_;
    bool keepsOrder_ = false;
};

} // namespace ringlab
