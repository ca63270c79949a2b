#include "core/traffic/request_stream.h"

#include "core/traffic/step_traffic.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace ringlab {

RequestStream::RequestStream(const KeySet& keys, const Settings& settings, std::size_t step)
    : state_(scrambled(scrambled(static_cast<std::uint64_t>(settings.trafficSeed)) + step)),
      keyCount_(keys.size()),
      // By default, enough to ask for most keys, so that a cache is seen to fill again.
      size_(keyCount_ == 0          ? 0
            : settings.requests > 0 ? settings.requests
                                    : std::clamp(5 * keyCount_, 2000U, 500'000U)),
      skew_(settings.skew), writes_(settings.writes),
      newest_(settings.newest ? std::clamp(keyCount_ / 10, 1U, 1000U) : 0),
      hotKey_(settings.hotKey.empty() ? std::nullopt : keys.find(settings.hotKey)), firstArea_(area(1.5) - 1),
      lastArea_(area(keyCount_ + 0.5)), surelyTaken_(2 - areaInverse(area(2.5) - std::pow(2, -skew_))) {
    if (keys.hasRates()) {
        ratesUpTo_.resize(keyCount_);
        std::ranges::transform(std::views::iota(0U, keyCount_), ratesUpTo_.begin(),
                               [&](KeyId key) { return keys.rate(key); });
        std::partial_sum(ratesUpTo_.begin(), ratesUpTo_.end(), ratesUpTo_.begin());
    }
}

double RequestStream::area(double x) const {
    return skew_ == 1 ? std::log(x) : std::expm1((1 - skew_) * std::log(x)) / (1 - skew_);
}

double RequestStream::areaInverse(double covered) const {
    return std::exp(skew_ == 1 ? covered : std::log1p((1 - skew_) * covered) / (1 - skew_));
}

/// Hörmann and Derflinger's rejection-inversion: an exact Zipf draw with no table.
KeyId RequestStream::drawSkewed() {
    for (;;) {
        const double covered = std::lerp(lastArea_, firstArea_, drawFraction());
        const double x = areaInverse(covered);
        const double place = std::clamp<double>(std::floor(x + 0.5), 1, keyCount_);
        if (place - x <= surelyTaken_ || covered >= area(place + 0.5) - std::pow(place, -skew_)) {
            return static_cast<KeyId>(place) - 1;
        }
    }
}

KeyRequest RequestStream::next() {
    const std::uint64_t bits = draw();
    KeyRequest request{.isWrite = static_cast<double>(bits >> 32) * 0x1p-32 < writes_,
                       .luck = static_cast<std::uint32_t>(bits)};
    if (hotKey_ && drawFraction() < hotShare) {
        request.key = hotKey_.value();
    } else if (newest_ > 0) {
        request.key = keyCount_ - newest_ + static_cast<KeyId>(std::uint64_t{sent_} * newest_ / size_);
    } else if (!ratesUpTo_.empty()) {
        request.key = static_cast<KeyId>(
            std::upper_bound(ratesUpTo_.begin(), ratesUpTo_.end() - 1, drawFraction() * ratesUpTo_.back()) -
            ratesUpTo_.begin());
    } else {
        request.key = skew_ == 0 ? static_cast<KeyId>(drawFraction() * keyCount_) : drawSkewed();
    }
    ++sent_;
    return request;
}

} // namespace ringlab
