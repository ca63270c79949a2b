#include "core/model/key_set.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/hasher.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <chrono>

namespace ringlab {
namespace {

constexpr std::string_view generatedPrefix = "key-";

constexpr std::chrono::sys_days firstDay = std::chrono::year(2026) / 1 / 1;
constexpr std::size_t minutesInADay = std::size_t{24} * 60;

std::string_view generatedName(KeyNames names, std::size_t number, KeySet::NameBuffer& buffer) {
    if (names == KeyNames::Numbers) {
        char* const digits = std::ranges::copy(generatedPrefix, buffer.data()).out;
        return {buffer.data(), std::to_chars(digits, buffer.data() + buffer.size(), number).ptr};
    }
    const std::chrono::year_month_day date = firstDay + std::chrono::days(number / minutesInADay);
    const auto write = [&](std::size_t place, std::size_t value) {
        buffer[place] = static_cast<char>('0' + value / 10);
        buffer[place + 1] = static_cast<char>('0' + value % 10);
    };
    std::ranges::copy(std::string_view("20YY-MM-DD hh:mm"), buffer.data());
    write(2, static_cast<std::size_t>(static_cast<int>(date.year()) % 100));
    write(5, static_cast<unsigned>(date.month()));
    write(8, static_cast<unsigned>(date.day()));
    write(11, number % minutesInADay / 60);
    write(14, number % 60);
    return {buffer.data(), buffer.size()};
}

std::optional<std::uint32_t> generatedNumber(KeyNames names, std::string_view name) {
    KeySet::NameBuffer buffer;
    if (names == KeyNames::Numbers ? !name.starts_with(generatedPrefix) : name.size() != buffer.size()) {
        return std::nullopt;
    }
    const auto numberAt = [&](std::size_t place) {
        std::uint32_t value = 0;
        std::from_chars(name.data() + place, name.data() + name.size(), value);
        return value;
    };
    const auto minutes = [&] {
        const std::chrono::sys_days day = std::chrono::year(static_cast<int>(numberAt(0) % 10'000)) /
                                          std::chrono::month(numberAt(5) % 13) /
                                          std::chrono::day(numberAt(8) % 32);
        return static_cast<std::uint32_t>((day - firstDay).count()) * std::uint32_t{minutesInADay} +
               60 * numberAt(11) + numberAt(14);
    };
    const std::uint32_t number = names == KeyNames::Numbers ? numberAt(generatedPrefix.size()) : minutes();
    return number <= 2 * limits::keys && generatedName(names, number, buffer) == name ? std::optional(number)
                                                                                      : std::nullopt;
}

// An open table of ids: a node-based set takes several seconds on ten million names.
std::vector<KeyId> findRepeats(const std::vector<ListedKey>& keys) {
    std::vector<KeyId> repeats;
    struct Slot {
        std::uint32_t fingerprint = 0;
        KeyId keyPlusOne = 0;
    };
    std::vector<Slot> table(std::bit_ceil(keys.size() * 3 / 2 + 1));
    const std::size_t mask = table.size() - 1;
    // Hashed beforehand, the lookups wait for memory side by side.
    std::vector<std::uint64_t> hashes(keys.size());
    std::ranges::transform(keys, hashes.begin(),
                           [](const ListedKey& key) { return seededHash(key.name, 0); });
    for (KeyId key = 0; key < keys.size(); ++key) {
        const std::uint64_t hash = hashes[key];
        const auto fingerprint = static_cast<std::uint32_t>(hash >> 32);
        std::size_t slot = hash & mask;
        while (table[slot].keyPlusOne != 0 && (table[slot].fingerprint != fingerprint ||
                                               keys[table[slot].keyPlusOne - 1].name != keys[key].name)) {
            slot = (slot + 1) & mask;
        }
        if (table[slot].keyPlusOne != 0) {
            repeats.push_back(key);
        } else {
            table[slot] = {fingerprint, key + 1};
        }
    }
    return repeats;
}

} // namespace

std::size_t dropRepeats(std::vector<ListedKey>& keys) {
    const std::vector<KeyId> repeats = findRepeats(keys);
    auto repeat = repeats.begin();
    for (KeyId key = repeats.empty() ? static_cast<KeyId>(keys.size()) : *repeat, kept = key;
         key < keys.size(); ++key) {
        if (repeat != repeats.end() && *repeat == key) {
            ++repeat;
        } else {
            keys[kept++] = std::move(keys[key]);
        }
    }
    keys.resize(keys.size() - repeats.size());
    return repeats.size();
}

KeySet::KeySet(std::vector<ListedKey> listed, std::size_t generated, KeyNames names)
    : generated_(static_cast<std::uint32_t>(generated)), names_(names) {
    checkSize(listed.size() + generated);
    if (const std::vector<KeyId> repeats = findRepeats(listed); !repeats.empty()) {
        throw Refusal(Text::tr("the key %1 is listed twice").arg(quote(listed[repeats.front()].name)));
    }
    take(std::move(listed));
}

KeySet KeySet::withoutRepeats(std::vector<ListedKey> listed) {
    dropRepeats(listed);
    checkSize(listed.size());
    KeySet keys;
    keys.take(std::move(listed));
    return keys;
}

void KeySet::take(std::vector<ListedKey> listed) {
    double bytes = 0;
    std::vector<std::uint32_t> taken;
    for (KeyId key = 0; key < listed.size(); ++key) {
        bytes += listed[key].size;
        if (listed[key].size > (largest_ ? listed[*largest_].size : ListedKey::unstated)) {
            largest_ = key;
        }
        if (listed[key].requests > (hottest_ ? listed[*hottest_].requests : 0)) {
            hottest_ = key;
        }
        checkPrintable(listed[key].name, limits::keyBytes);
        if (!withoutNumber_ && !listed[key].pinned && numberIn(listed[key].name).empty()) {
            withoutNumber_ = key;
        }
        if (const std::optional<std::uint32_t> number = generatedNumber(names_, listed[key].name)) {
            taken.push_back(*number);
        }
        if (listed[key].pinned && (!highestPinned_ || listed[key].pinned > listed[*highestPinned_].pinned)) {
            highestPinned_ = key;
        }
    }

    if (bytes > limits::totalBytes) {
        throw Refusal(Text::tr("the keys together are larger than the limit of 1,000 TB"));
    }
    std::ranges::sort(taken);
    takenNumbers_ = std::move(taken);
    listed_ = std::move(listed);
}

void KeySet::checkSize(std::size_t keys) {
    if (keys > limits::keys) {
        throw Refusal(
            Text::tr("that makes %1 keys; the limit is %2").arg(grouped(keys), grouped(limits::keys)));
    }
}

KeySet KeySet::withGenerated(std::size_t generated) const {
    checkSize(listed_->size() + generated);
    KeySet keys = *this;
    keys.generated_ = static_cast<std::uint32_t>(generated);
    return keys;
}

std::string_view KeySet::name(KeyId key, NameBuffer& buffer) const {
    if (key < listed_->size()) {
        return (*listed_)[key].name;
    }
    const std::size_t ordinal = key - listed_->size();
    const std::vector<std::uint32_t>& taken = *takenNumbers_;
    // A taken number less its own index is how many free numbers lie below it.
    const auto passed = std::ranges::partition_point(taken, [&](const std::uint32_t& number) {
        return number - static_cast<std::size_t>(&number - taken.data()) <= ordinal;
    });
    return generatedName(names_, ordinal + static_cast<std::size_t>(passed - taken.begin()), buffer);
}

std::string KeySet::name(KeyId key) const {
    NameBuffer buffer;
    return std::string(name(key, buffer));
}

std::optional<KeyId> KeySet::find(std::string_view name) const {
    if (const auto found = std::ranges::find(*listed_, name, &ListedKey::name); found != listed_->end()) {
        return static_cast<KeyId>(found - listed_->begin());
    }
    const std::optional<std::uint32_t> number = generatedNumber(names_, name);
    if (!number) {
        return std::nullopt;
    }
    const auto ordinal = static_cast<KeyId>(
        *number - (std::ranges::lower_bound(*takenNumbers_, *number) - takenNumbers_->begin()));
    return ordinal < generated_ ? std::optional(static_cast<KeyId>(listed_->size()) + ordinal) : std::nullopt;
}

} // namespace ringlab
