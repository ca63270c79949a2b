#pragma once

#include "core/base/wide_number.h"
#include "core/model/settings.h"

#include <string_view>

namespace ringlab {

/// A key's token, as the server's partitioner computes it.
WideNumber cassandraToken(Partitioner partitioner, std::string_view key);

bool isCassandraToken(Partitioner partitioner, const WideNumber& token);

} // namespace ringlab
