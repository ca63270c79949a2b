#include "core/placement/key_order.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace ringlab {
namespace {

struct Entry {
    std::uint64_t bytes = 0;
    KeyId key = 0;
};

} // namespace

std::vector<KeyId> sortedByName(const KeySet& keys, const Cancellation& cancellation) {
    std::vector<Entry> entries(keys.size());
    for (KeyId key = 0; key < keys.size(); ++key) {
        entries[key].key = key;
    }
    // Eight bytes at a time, so that a long shared prefix is read once and not in every comparison.
    std::vector<std::pair<std::span<Entry>, std::size_t>> unsorted{{entries, 0}};
    while (!unsorted.empty()) {
        cancellation.throwIfRequested();
        const auto [group, depth] = unsorted.back();
        unsorted.pop_back();
        for (Entry& entry : group) {
            KeySet::NameBuffer buffer;
            const std::string_view name = keys.name(entry.key, buffer);
            std::array<char, 8> bytes{};
            name.copy(bytes.data(), bytes.size(), std::min(depth, name.size()));
            entry.bytes = qFromBigEndian<quint64>(bytes.data());
        }
        if (!std::ranges::is_sorted(group, {}, &Entry::bytes)) {
            std::ranges::sort(group, {}, &Entry::bytes);
        }
        for (auto first = group.begin(); first != group.end();) {
            const auto last = std::find_if(first, group.end(),
                                           [&](const Entry& entry) { return entry.bytes != first->bytes; });
            // No two names are the same, and none has a zero byte.
            if (last - first > 1) {
                unsorted.emplace_back(std::span(first, last), depth + 8);
            }
            first = last;
        }
    }
    std::vector<KeyId> order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::key);
    return order;
}

} // namespace ringlab
