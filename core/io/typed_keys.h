#pragma once

#include "core/model/key_set.h"

#include <QString>

namespace ringlab {

struct TypedKeys {
    KeySet keys;
    /// Lines that repeated an earlier key, which counts once.
    std::size_t repeats = 0;
};

/// The listed keys, one a line.
QString formatTypedKeys(const KeySet& keys);

/// Replaces the listed keys with one a line. Empty lines and spaces round a key are dropped,
/// except that a key which was already listed stays exactly as it was, pinned position and all.
TypedKeys parseTypedKeys(const QString& text, const KeySet& previous, std::size_t generated);

} // namespace ringlab
