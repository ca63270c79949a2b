#pragma once

#include "core/model/key_set.h"
#include "core/model/settings.h"

#include <cstdint>
#include <optional>

namespace ringlab {

struct KeyRequest {
    KeyId key = 0;
    bool isWrite = false;
    /// For choosing among copies.
    std::uint32_t luck = 0;
};

/// The requests of one step. They depend on the keys, the traffic's settings and the step's number, and not
/// on the strategy, so the panes of a comparison get the same ones. Keys are popular in the order in which
/// they are listed.
class RequestStream {
public:
    RequestStream(const KeySet& keys, const Settings& settings, std::size_t step);

    std::uint32_t size() const { return size_; }
    KeyRequest next();

private:
    std::uint64_t draw() { return scrambled(state_ += 0x9E3779B97F4A7C15); }
    double drawFraction() { return static_cast<double>(draw() >> 11) * 0x1p-53; }
    KeyId drawSkewed();
    /// The integral of x to the power of minus the skew, and its inverse.
    double area(double x) const;
    double areaInverse(double covered) const;

    std::uint64_t state_;
    std::uint32_t keyCount_;
    std::uint32_t size_;
    double skew_;
    double writes_;
    /// If this is not 0, the requests go through so many of the last keys in turn.
    std::uint32_t newest_;
    std::uint32_t sent_ = 0;
    std::optional<KeyId> hotKey_;
    double firstArea_;
    double lastArea_;
    double surelyTaken_;
    /// Running totals by key, where keys state their rates. These then replace the skew.
    std::vector<double> ratesUpTo_;
};

} // namespace ringlab
