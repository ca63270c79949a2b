#include "core/placement/hashed_keys.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ringlab {

HashedKeys::HashedKeys(KeySet keys, HashKind hash, Space space, const Cancellation& cancellation)
    : keys_(std::move(keys)), hash_(hash), space_(space), positions_(size()), ids_(size()) {
    std::vector<Position> byId(size());
    inParallel(size(), 4096, [&](std::size_t begin, std::size_t end) {
        if (cancellation.requested()) {
            return;
        }
        Hasher hasher(hash_, space_);
        for (auto key = static_cast<KeyId>(begin); key < end; ++key) {
            byId[key] = positionOf(key, hasher);
        }
    });
    cancellation.throwIfRequested();

    const int bucketBits = std::clamp(static_cast<int>(std::bit_width(size())) - 3, 1, 18);
    bucketShift_ = std::max(0, static_cast<int>(std::bit_width(space_.last())) - bucketBits);
    bucketStarts_.resize((space_.last() >> bucketShift_) + 2);
    for (const Position position : byId) {
        ++bucketStarts_[(position >> bucketShift_) + 1];
    }
    std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());

    std::vector<KeyRank> nextFree = bucketStarts_;
    for (KeyId key = 0; key < byId.size(); ++key) {
        const KeyRank rank = nextFree[byId[key] >> bucketShift_]++;
        positions_[rank] = byId[key];
        ids_[rank] = key;
    }
    cancellation.throwIfRequested();
    sortWithinBuckets();
}

void HashedKeys::sortWithinBuckets() {
    inParallel(bucketStarts_.size() - 1, 2048, [this](std::size_t begin, std::size_t end) {
        std::vector<std::pair<Position, KeyId>> bucket;
        for (std::size_t index = begin; index < end; ++index) {
            bucket.clear();
            for (KeyRank rank = bucketStarts_[index]; rank < bucketStarts_[index + 1]; ++rank) {
                bucket.emplace_back(positions_[rank], ids_[rank]);
            }
            std::ranges::sort(bucket);
            KeyRank rank = bucketStarts_[index];
            for (const auto& [position, key] : bucket) {
                positions_[rank] = position;
                ids_[rank++] = key;
            }
        }
    });
}

Position HashedKeys::positionOf(KeyId key, Hasher& hasher) const {
    if (const std::optional<Position> pinned = keys_.pinned(key)) {
        return *pinned;
    }
    KeySet::NameBuffer buffer;
    return hasher.position(keys_.name(key, buffer));
}

KeyRank HashedKeys::countBelow(Position position) const {
    const std::size_t bucket = position >> bucketShift_;
    const auto found = std::lower_bound(positions_.begin() + bucketStarts_[bucket],
                                        positions_.begin() + bucketStarts_[bucket + 1], position);
    return static_cast<KeyRank>(found - positions_.begin());
}

KeyRank HashedKeys::rankOf(KeyId key) const {
    Hasher hasher(hash_, space_);
    const Position position = positionOf(key, hasher);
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
