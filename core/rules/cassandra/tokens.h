#pragma once
#include "core/base/wide_number.h"
#include "core/model/settings.h"
#include "core/model/text_kind.h"

#include <string_view>

namespace ringlab {

enum class Partitioner { Murmur3, Random };

inline const Option partitionerOption{
    .name = "partitioner",
    .label = QT_TRANSLATE_NOOP("Text", "Partitioner"),
    .usual = std::string("murmur3"),
    .choices = {{std::string("murmur3"), "Murmur3"}, {std::string("random"), "Random"}}};

inline Partitioner partitionerOf(const Settings& settings) {
    return settings.options.contains(&partitionerOption) ? Partitioner::Random : Partitioner::Murmur3;
}

extern const TextKind nodetoolListing;

/// A key's token, as the server's partitioner computes it.
WideNumber cassandraToken(Partitioner partitioner, std::string_view key);

bool isCassandraToken(Partitioner partitioner, const WideNumber& token);

} // namespace ringlab
