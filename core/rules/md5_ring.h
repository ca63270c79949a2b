#pragma once
#include "core/hash/digests.h"
#include "core/placement/tokens.h"
#include "core/rules/real_system.h"

#include <string>
#include <string_view>

namespace ringlab {

/// A system whose keys and tokens stand at their whole 128-bit MD5. A position is the top half.
class Md5Ring : public RealSystem {
public:
    using RealSystem::RealSystem;

    Space space(const Settings& /*settings*/) const override { return Space::ofBits(64); }
    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return WideNumber::ofBytes(md5Of(key));
    }
    Position positionOf(const Settings& /*settings*/, const WideNumber& hash) const override {
        return hash.bitsFrom(64);
    }
    WideNumber valueAt(const Settings& /*settings*/, Position position) const override {
        return WideNumber(position).shiftedUp(64);
    }
    WideNumber valueOf(const Cluster& cluster, const Token& token) const override {
        const std::string label = labelOf(cluster, token);
        return label.empty() ? RealSystem::valueOf(cluster, token) : hash(cluster.settings(), label);
    }
};

} // namespace ringlab
