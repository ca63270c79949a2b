#pragma once

#include "core/model/text_kind.h"

namespace ringlab {

extern const TextKind nginxUpstream;
extern const TextKind haproxyBackend;
extern const TextKind twemproxyPool;
extern const TextKind memcachedServers;

/// A named group of servers in a configuration.
struct ServerPool {
    QString name;
    Import import;
    bool hashesConsistently = false;
    /// A setting that changes where keys go, and that Ringlab does not model.
    QString unmodelled;

    /// Refuses a weight that is no whole number, and too many servers.
    NodeSpec& add(const QString& server, const QString& weight);
};

/// The one pool that hashes consistently. The setting says how a pool comes to do so.
Import onlyConsistentPool(std::vector<ServerPool> pools, const QString& setting);

/// A line's words, without its comment or the quotes round a word.
QStringList wordsOfLine(std::string_view line);
/// Refuses anything else.
std::uint32_t wholeNumberIn(const QString& word);

} // namespace ringlab
