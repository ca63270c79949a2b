#include "core/rules/cassandra/key_type.h"

#include "core/base/lines.h"
#include "core/base/number_text.h"

#include <QtEndian>

#include <mutex>
#include <ranges>

namespace ringlab {
namespace {

using Bytes = std::optional<std::string>;

template <typename Number>
std::string bigEndian(Number number) {
    std::string bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

template <typename Number>
Bytes numberBytes(std::string_view text) {
    return integerIn<Number>(text).transform([](Number number) { return bigEndian(number); });
}

/// Qt passes over whatever is no hex digit, so they are counted.
Bytes hexBytes(std::string_view text, std::size_t digits) {
    const QByteArray bytes = QByteArray::fromHex(QByteArrayView(text).toByteArray());
    return std::cmp_equal(
               std::ranges::count_if(text, [](unsigned char byte) { return std::isxdigit(byte) != 0; }),
               digits) &&
                   digits % 2 == 0
               ? Bytes(bytes.toStdString())
               : std::nullopt;
}

Bytes valueBytes(std::string_view type, std::string_view text) {
    if (type == "int") {
        return numberBytes<qint32>(text);
    }
    if (type == "bigint") {
        return numberBytes<qint64>(text);
    }
    if (type == "uuid" || type == "timeuuid") {
        const bool hasDashes =
            text.size() == 36 && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-';
        return hasDashes ? hexBytes(text, 32) : std::nullopt;
    }
    if (type == "blob") {
        text.remove_prefix(text.starts_with("0x") ? 2 : 0);
        return hexBytes(text, text.size());
    }
    return std::string(text);
}

auto eachType(std::string_view types) {
    return types | std::views::split(',') |
           std::views::transform([](auto type) { return trimmed(std::string_view(type)); });
}

/// At each colon that has no backslash before it.
std::vector<std::string> partsOf(std::string_view key) {
    std::vector<std::string> parts(1);
    for (const char byte : key) {
        if (byte != ':') {
            parts.back() += byte;
        } else if (parts.back().ends_with('\\')) {
            parts.back().back() = byte;
        } else {
            parts.emplace_back();
        }
    }
    return parts;
}

} // namespace

std::optional<std::string> serializedKey(std::string_view types, std::string_view key) {
    if (!types.contains(',')) {
        return valueBytes(trimmed(types), key);
    }
    const std::vector<std::string> parts = partsOf(key);
    if (std::ranges::distance(eachType(types)) != std::ssize(parts)) {
        return std::nullopt;
    }
    std::string composite;
    for (const auto& [type, part] : std::views::zip(eachType(types), parts)) {
        const Bytes bytes = valueBytes(type, part);
        if (!bytes) {
            return std::nullopt;
        }
        composite += bigEndian(static_cast<quint16>(bytes->size())) + *bytes + '\0';
    }
    return composite;
}

void checkKeyType(const std::string& types, const KeySet& keys) {
    for (const std::string_view type : eachType(types)) {
        if (!std::ranges::contains(
                std::to_array<std::string_view>({"text", "int", "bigint", "uuid", "timeuuid", "blob"}),
                type)) {
            throw Refusal(Text::tr("%1 is not a key type; these are: %2")
                              .arg(quote(type), u"text, int, bigint, uuid, timeuuid, blob"));
        }
    }
    if (types.empty() || types == "text") {
        return;
    }
    // Every edit asks again, and a million keys take too long for that.
    static std::mutex mutex;
    static std::pair<std::string, KeySet> passed;
    const std::scoped_lock lock(mutex);
    if (passed.first == types && &passed.second.listed() == &keys.listed()) {
        return;
    }
    for (const ListedKey& key : keys.listed()) {
        if (!serializedKey(types, key.name)) {
            throw Refusal(Text::tr("the key %1 is not of the type %2").arg(quote(key.name), quote(types)));
        }
    }
    passed = {types, keys};
}

bool looksTyped(std::string_view key) {
    return valueBytes("bigint", key) || valueBytes("uuid", key);
}

} // namespace ringlab
