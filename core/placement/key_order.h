#pragma once

#include "core/base/cancellation.h"
#include "core/model/key_set.h"

#include <vector>

namespace ringlab {

/// The keys in the order of the bytes of their names.
std::vector<KeyId> sortedByName(const KeySet& keys, const Cancellation& cancellation);

} // namespace ringlab
