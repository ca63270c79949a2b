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

/// The size of a key that states none.
inline constexpr std::uint64_t bytesPerKey = 1'000'000;

struct ListedKey {
    /// An optional would make ten million keys a fifth larger.
    static constexpr double unstated = -1;

    std::string name;
    std::optional<Position> pinned;
    /// In bytes.
    double size = unstated;
    /// Relative to those of the other keys.
    double requests = unstated;

    bool operator==(const ListedKey&) const = default;
};

/// Keeps the first of each name, and says how many others there were.
std::size_t dropRepeats(std::vector<ListedKey>& keys);

/// What generated keys are called: key-0, key-1 and so on, or a time for each minute from 2026-01-01 00:00.
enum class KeyNames { Numbers, Times };

/// The keys that a user lists, and a number more that are generated, whose names are never stored.
class KeySet {
public:
    using NameBuffer = std::array<char, 16>;

    KeySet() = default;
    /// Refuses a repeated or unprintable name, and too many keys.
    KeySet(std::vector<ListedKey> listed, std::size_t generated, KeyNames names = KeyNames::Numbers);

    /// The same, but it keeps the first of each name.
    static KeySet withoutRepeats(std::vector<ListedKey> listed);

    static void checkSize(std::size_t keys);

    KeySet withGenerated(std::size_t generated) const;
    KeySet withListed(std::vector<ListedKey> listed) const { return {std::move(listed), generated_, names_}; }
    KeyNames names() const { return names_; }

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

    /// A key that is not pinned, and whose name does not have exactly one number in it, if there is any.
    std::optional<KeyId> withoutNumber() const {
        return names_ == KeyNames::Times && generated_ > 0 ? size() - 1 : withoutNumber_;
    }
    /// Whether any key states its size, or its request rate.
    bool hasSizes() const { return largest_.has_value(); }
    bool hasRates() const { return hottest_.has_value(); }
    std::optional<KeyId> largest() const { return largest_; }
    std::optional<KeyId> hottest() const { return hottest_; }
    std::uint64_t bytes(KeyId key) const {
        return key < listed_->size() && listed()[key].size >= 0
                   ? static_cast<std::uint64_t>(listed()[key].size)
                   : bytesPerKey;
    }
    /// A key that states none has a rate of 1.
    double rate(KeyId key) const {
        return key < listed_->size() && listed()[key].requests >= 0 ? listed()[key].requests : 1;
    }

    bool operator==(const KeySet& other) const {
        return generated_ == other.generated_ && names_ == other.names_ && listed_ == other.listed_;
    }

private:
    void take(std::vector<ListedKey> listed);

    Shared<std::vector<ListedKey>> listed_;
    /// The numbers N, ascending, whose generated name is listed; generated names pass over them.
    Shared<std::vector<std::uint32_t>> takenNumbers_;
    std::optional<KeyId> highestPinned_;
    std::optional<KeyId> withoutNumber_;
    std::optional<KeyId> largest_;
    std::optional<KeyId> hottest_;
    std::uint32_t generated_ = 0;
    KeyNames names_ = KeyNames::Numbers;
};

} // namespace ringlab
