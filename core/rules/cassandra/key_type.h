#pragma once

#include "core/model/key_set.h"
#include "core/model/settings.h"

namespace ringlab {

/// With no type given, keys are hashed as text.
inline const Option keyTypeOption{
    .name = "key_type",
    .label = QT_TRANSLATE_NOOP("Text", "Key type"),
    .usual = std::string(),
    .whenEmpty = "text",
    .tip = QT_TRANSLATE_NOOP(
        "Text",
        "The type of the partition key: text, int, bigint, uuid, timeuuid or blob. For a composite key, join the types with commas and the values with colons.")};

/// The bytes that Cassandra hashes for a key, or nothing if it is no value of these types.
std::optional<std::string> serializedKey(std::string_view types, std::string_view key);

/// Refuses a type that Ringlab does not know, and a listed key that is not of the type.
void checkKeyType(const std::string& types, const KeySet& keys);

/// A whole number or a UUID, which is seldom stored as text.
bool looksTyped(std::string_view key);

} // namespace ringlab
