#pragma once

#include "core/model/key_set.h"

#include <cstdint>
#include <vector>

namespace ringlab {

/// The version of each key on each holder that a request has touched. It costs four bytes for a key that none
/// has.
class KeyCopies {
public:
    explicit KeyCopies(std::size_t keys) : firstOfKey_(keys) {}

    /// 0 if none was ever set.
    std::uint32_t version(KeyId key, std::uint32_t holder) const {
        return entries_[find(key, holder)].version;
    }
    bool isTouched(KeyId key) const { return firstOfKey_[key] != 0; }

    void set(KeyId key, std::uint32_t holder, std::uint32_t version) {
        if (const std::uint32_t entry = find(key, holder); entry != 0) {
            entries_[entry].version = version;
        } else {
            entries_.push_back({holder, version, firstOfKey_[key]});
            firstOfKey_[key] = static_cast<std::uint32_t>(entries_.size() - 1);
        }
    }

private:
    struct Entry {
        std::uint32_t holder = 0;
        std::uint32_t version = 0;
        std::uint32_t next = 0;
    };

    std::uint32_t find(KeyId key, std::uint32_t holder) const {
        std::uint32_t entry = firstOfKey_[key];
        while (entry != 0 && entries_[entry].holder != holder) {
            entry = entries_[entry].next;
        }
        return entry;
    }

    std::vector<std::uint32_t> firstOfKey_;
    /// The first one ends every list.
    std::vector<Entry> entries_ = std::vector<Entry>(1);
};

} // namespace ringlab
