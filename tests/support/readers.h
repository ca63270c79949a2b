#pragma once

#include <QByteArray>
#include <QString>

#include <array>

namespace ringlab::test {

inline constexpr std::array readerNames{"scenario",  "keys",      "nodes", "nodetool", "redis",
                                        "twemproxy", "memcached", "nginx", "haproxy"};

/// Gives any bytes to one reader, and plays what it accepts. Returns the refusal, if there is one.
/// Throws if the scenario that results would not come back whole from its own file.
QString exerciseReader(std::size_t reader, const QByteArray& bytes);

} // namespace ringlab::test
