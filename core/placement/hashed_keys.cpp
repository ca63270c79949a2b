#include "core/placement/hashed_keys.h"

#include "core/base/threads.h"
#include "core/placement/key_order.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <tuple>
#include <utility>

namespace ringlab {

HashedKeys::HashedKeys(KeySet keys, const Settings& settings, const Cancellation& cancellation)
    : keys_(std::move(keys)), hasher_(settings), positions_(keys_.size()), ids_(keys_.size()) {
    const int spaceBits = std::bit_width(settings.space.last());
    const int bucketBits = std::min(spaceBits, std::clamp(std::bit_width(size()) - 1, 1, 23));
    bucketShift_ = spaceBits - bucketBits;
    bucketStarts_.resize((std::size_t{1} << bucketBits) + 1, size());

    // Keys are first dealt into groups of buckets, each small enough to be sorted within a core's cache.
    constexpr std::size_t chunkSize = 16'384;
    const int groupBits = std::min(bucketBits, 8);
    const int groupShift = spaceBits - groupBits;
    const std::size_t groups = std::size_t{1} << groupBits;
    UnsetVector<Position> byId(size());
    if (hasher_.keepsOrder()) {
        for (Position rank = 0; const KeyId key : sortedByName(keys_, cancellation)) {
            byId[key] = rank++;
        }
    }
    std::vector<std::vector<KeyRank>> nextFree(size() / chunkSize + 1, std::vector<KeyRank>(groups));
    cancellation.setProgress(0);
    inParallel(size(), chunkSize, [&](std::size_t begin, std::size_t end) {
        if (cancellation.requested()) {
            return;
        }
        for (auto key = static_cast<KeyId>(begin); key < end && !hasher_.keepsOrder(); ++key) {
            byId[key] = positionOf(key);
        }
        cancellation.advance(static_cast<double>(end - begin) / std::max(size(), 1U));
        // A loop of its own, so that one key's hashing need not wait for the last one's result.
        for (const Position position : std::span(byId).subspan(begin, end - begin)) {
            ++nextFree[begin / chunkSize][position >> groupShift];
        }
    });
    cancellation.throwIfRequested();

    std::vector<KeyRank> groupStarts(groups + 1);
    for (std::size_t group = 0; group < groups; ++group) {
        groupStarts[group + 1] = groupStarts[group];
        for (std::vector<KeyRank>& ofChunk : nextFree) {
            const KeyRank count = std::exchange(ofChunk[group], groupStarts[group + 1]);
            groupStarts[group + 1] += count;
        }
    }
    inParallel(size(), chunkSize, [&](std::size_t begin, std::size_t end) {
        for (auto key = static_cast<KeyId>(begin); key < end; ++key) {
            const KeyRank rank = nextFree[begin / chunkSize][byId[key] >> groupShift]++;
            positions_[rank] = byId[key];
            ids_[rank] = key;
        }
    });
    const std::size_t bucketsEach = std::size_t{1} << (bucketBits - groupBits);
    inParallel(groups, size() < chunkSize ? groups : 8, [&](std::size_t begin, std::size_t end) {
        for (std::size_t group = begin; group < end; ++group) {
            sortGroup(group * bucketsEach, bucketsEach, groupStarts[group], groupStarts[group + 1]);
        }
    });
    sumAmounts();
}

void HashedKeys::sumAmounts() {
    if (keys_.hasSizes()) {
        bytesBelow_.resize(size() + 1);
        std::transform_inclusive_scan(ids_.begin(), ids_.end(), bytesBelow_.begin() + 1, std::plus<>(),
                                      [this](KeyId key) { return keys_.bytes(key); });
    }
    if (keys_.hasRates()) {
        ratesBelow_.resize(size() + 1);
        std::transform_inclusive_scan(ids_.begin(), ids_.end(), ratesBelow_.begin() + 1, std::plus<>(),
                                      [this](KeyId key) { return keys_.rate(key); });
    }
}

KeyRank HashedKeys::endWithin(KeyRank begin, KeyRank end, std::uint64_t bytes) const {
    const auto ranks = std::views::iota(begin, end);
    return begin +
           static_cast<KeyRank>(std::ranges::partition_point(
                                    ranks, [&](KeyRank rank) { return bytesIn(begin, rank + 1) <= bytes; }) -
                                ranks.begin());
}

void HashedKeys::sortGroup(std::size_t firstBucket, std::size_t bucketCount, KeyRank begin, KeyRank end) {
    // Counting into cells finer than the buckets leaves few keys out of order.
    const int finer = std::min(bucketShift_, 2);
    const auto cellOf = [&](Position position) {
        return (position >> (bucketShift_ - finer)) - (firstBucket << finer);
    };
    std::vector<KeyRank> nextFree(bucketCount << finer);
    for (KeyRank rank = begin; rank < end; ++rank) {
        ++nextFree[cellOf(positions_[rank])];
    }
    std::exclusive_scan(nextFree.begin(), nextFree.end(), nextFree.begin(), KeyRank{0});
    for (std::size_t bucket = 0; bucket < bucketCount; ++bucket) {
        bucketStarts_[firstBucket + bucket] = begin + nextFree[bucket << finer];
    }
    std::vector<std::pair<Position, KeyId>> sorted(end - begin);
    for (KeyRank rank = begin; rank < end; ++rank) {
        sorted[nextFree[cellOf(positions_[rank])]++] = {positions_[rank], ids_[rank]};
    }
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        if (sorted[index].first < sorted[index - 1].first) {
            const std::size_t cell = cellOf(sorted[index].first);
            std::sort(sorted.begin() + (cell == 0 ? 0 : nextFree[cell - 1]), sorted.begin() + nextFree[cell]);
        }
    }
    for (KeyRank rank = begin; rank < end; ++rank) {
        std::tie(positions_[rank], ids_[rank]) = sorted[rank - begin];
    }
}

KeyRank HashedKeys::countBefore(std::string_view name) const {
    KeySet::NameBuffer buffer;
    return static_cast<KeyRank>(
        std::ranges::partition_point(ids_, [&](KeyId key) { return keys_.name(key, buffer) < name; }) -
        ids_.begin());
}

Position HashedKeys::positionOf(KeyId key) const {
    if (hasher_.keepsOrder()) {
        return countBefore(keys_.name(key));
    }
    if (const std::optional<Position> pinned = keys_.pinned(key)) {
        return *pinned;
    }
    KeySet::NameBuffer buffer;
    return hasher_.position(keys_.name(key, buffer));
}

KeyRank HashedKeys::searchFrom(KeyRank first, Position position) const {
    const auto end = positions_.begin() + bucketStarts_[(position >> bucketShift_) + 1];
    return static_cast<KeyRank>(std::lower_bound(positions_.begin() + first, end, position) -
                                positions_.begin());
}

KeyRank HashedKeys::rankOf(KeyId key) const {
    const Position position = positionOf(key);
    const auto found =
        std::lower_bound(ids_.begin() + countBelow(position), ids_.begin() + countUpTo(position), key);
    return static_cast<KeyRank>(found - ids_.begin());
}

std::vector<KeyRank> HashedKeys::ranks() const {
    std::vector<KeyRank> ranks(ids_.size());
    for (KeyRank rank = 0; rank < ids_.size(); ++rank) {
        ranks[ids_[rank]] = rank;
    }
    return ranks;
}

} // namespace ringlab
