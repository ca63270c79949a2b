#pragma once

#include "core/base/shared.h"
#include "core/hash/space.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

/// A key's place in the scenario: listed keys first, then generated ones.
using KeyId = std::uint32_t;

struct ListedKey {
    std::string name;
    std::optional<Position> pinned;

    bool operator==(const ListedKey&) const = default;
};

/// Keeps the first of each name, and says how many others there were.
std::size_t dropRepeats(std::vector<ListedKey>& keys);

/// The keys that a user lists, and a number more called key-0, key-1, … whose names are never stored.
class KeySet {
public:
    using NameBuffer = std::array<char, 16>;

    KeySet() = default;
    /// Refuses a repeated or unprintable name, and too many keys.
    KeySet(std::vector<ListedKey> listed, std::size_t generated);

    static void checkSize(std::size_t keys);

    KeySet withGenerated(std::size_t generated) const;

    const std::vector<ListedKey>& listed() const { return *listed_; }
    std::uint32_t generated() const { return generated_; }
    std::uint32_t size() const { return static_cast<std::uint32_t>(listed_->size()) + generated_; }

    /// The result may point into the buffer.
    std::string_view name(KeyId key, NameBuffer& buffer) const;
    std::string name(KeyId key) const;
    std::optional<KeyId> find(std::string_view name) const;

    std::optional<Position> pinned(KeyId key) const {
        return key < listed_->size() ? (*listed_)[key].pinned : std::nullopt;
    }
    /// The listed key that is pinned furthest round the ring, if any is.
    const ListedKey* highestPinned() const { return highestPinned_ ? &listed()[*highestPinned_] : nullptr; }

    bool operator==(const KeySet& other) const {
        return generated_ == other.generated_ && listed_ == other.listed_;
    }

private:
    Shared<std::vector<ListedKey>> listed_;
    /// The numbers N, ascending, for which "key-N" is listed; generated names pass over them.
    Shared<std::vector<std::uint32_t>> takenNumbers_;
    std::optional<KeyId> highestPinned_;
    std::uint32_t generated_ = 0;
};

} // namespace ringlab
