#pragma once

#include "core/base/cancellation.h"
#include "core/base/unset_vector.h"
#include "core/model/key_set.h"
#include "core/placement/key_hasher.h"

#include <span>
#include <vector>

namespace ringlab {

/// A key's place when all are sorted by position.
using KeyRank = std::uint32_t;

/// Keys hashed once and sorted by position, so that the keys in a range are a count between two bounds.
class HashedKeys {
public:
    HashedKeys(KeySet keys, const Settings& settings, const Cancellation& cancellation = {});

    bool isFor(const KeySet& keys, const Settings& settings) const {
        return hasher_ == KeyHasher(settings) && keys == keys_;
    }

    const KeyHasher& hasher() const { return hasher_; }
    const KeySet& set() const { return keys_; }
    KeyRank size() const { return static_cast<KeyRank>(ids_.size()); }
    std::span<const Position> positions() const { return positions_; }
    KeyId id(KeyRank rank) const { return ids_[rank]; }

    KeyRank countBelow(Position position) const {
        // A bucket seldom has more keys than this, and counting them takes no branch that could be guessed
        // wrong.
        constexpr KeyRank usual = 6;
        const KeyRank first = bucketStarts_[position >> bucketShift_];
        if (first + usual >= size() || positions_[first + usual] < position) {
            return searchFrom(first, position);
        }
        KeyRank count = first;
        for (KeyRank offset = 0; offset < usual; ++offset) {
            count += positions_[first + offset] < position ? 1 : 0;
        }
        return count;
    }
    KeyRank countUpTo(Position position) const {
        return position == hasher_.space().last() ? size() : countBelow(position + 1);
    }

    /// Only where the keys are kept in order: how many sort before a name.
    KeyRank countBefore(std::string_view name) const;
    std::string name(KeyRank rank) const { return keys_.name(ids_[rank]); }

    /// The size of the keys from one rank up to another, and their part of all requests.
    std::uint64_t bytesIn(KeyRank begin, KeyRank end) const {
        return bytesBelow_.empty() ? (end - begin) * bytesPerKey : bytesBelow_[end] - bytesBelow_[begin];
    }
    double requestsIn(KeyRank begin, KeyRank end) const {
        return ratesBelow_.empty() ? 1.0 * (end - begin) / size()
                                   : (ratesBelow_[end] - ratesBelow_[begin]) / ratesBelow_.back();
    }
    /// Where the longest run of these keys that fits in so many bytes ends.
    KeyRank endWithin(KeyRank begin, KeyRank end, std::uint64_t bytes) const;

    /// One key's rank, found by hashing it again.
    KeyRank rankOf(KeyId key) const;
    /// Every key's rank, by id.
    std::vector<KeyRank> ranks() const;

private:
    KeyRank searchFrom(KeyRank first, Position position) const;
    Position positionOf(KeyId key) const;
    void sumAmounts();
    void sortGroup(std::size_t firstBucket, std::size_t bucketCount, KeyRank begin, KeyRank end);

    KeySet keys_;
    KeyHasher hasher_;
    UnsetVector<Position> positions_;
    UnsetVector<KeyId> ids_;
    /// Where the keys of each value of a position's top bits begin. It serves the sort and every search.
    std::vector<KeyRank> bucketStarts_;
    int bucketShift_ = 0;
    /// Running totals by rank. Empty unless some key states its size, or its rate.
    std::vector<std::uint64_t> bytesBelow_;
    std::vector<double> ratesBelow_;
};

} // namespace ringlab
