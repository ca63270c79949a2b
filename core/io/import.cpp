#include "core/io/import.h"

#include "core/base/lines.h"
#include "core/io/text_table.h"
#include "core/model/strategy_traits.h"

namespace ringlab {
namespace {

bool hasColumn(std::string_view utf8, const QString& heading) {
    try {
        return TextTable(utf8, heading).hasHeader();
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::optional<ImportKind> guessKind(std::string_view utf8) {
    const std::string_view start = utf8.substr(0, 20'000);
    // A key may begin with a brace, but not with a brace and then a quote.
    const QString bare = toQString(start).simplified().remove(u' ');
    if (bare.startsWith(u"{\"") || bare == u"{}") {
        return std::nullopt;
    }
    std::optional<ImportKind> kind;
    forEachLine(start, [&](std::size_t, std::string_view line) {
        if (isNodetoolHeader(toQString(line))) {
            kind = ImportKind::CassandraRing;
        } else if (isRedisNode(toQString(line))) {
            kind = ImportKind::RedisCluster;
        }
        return !kind;
    });
    return kind.value_or(!hasColumn(start, QStringLiteral("key")) && hasColumn(start, QStringLiteral("name"))
                             ? ImportKind::Nodes
                             : ImportKind::Keys);
}

Import readImport(std::string_view utf8, ImportKind kind, Strategy strategy) {
    Import found = kind == ImportKind::Keys            ? readKeyList(utf8)
                   : kind == ImportKind::Nodes         ? readNodeList(utf8, strategy)
                   : kind == ImportKind::CassandraRing ? readNodetoolRing(utf8)
                                                       : readClusterNodes(utf8);
    found.kind = kind;
    if (found.nodes.empty() && found.keys.size() == 0) {
        throw Refusal(kind == ImportKind::Keys ? Text::tr("there are no keys in it")
                                               : Text::tr("there are no databases in it"));
    }
    return found;
}

Scenario withImport(Scenario scenario, const Import& found) {
    if (isCluster(found.kind)) {
        return {changed(defaultsFor(found.settings.strategy.value()), found.settings), found.nodes,
                scenario.keys};
    }
    if (found.kind == ImportKind::Keys) {
        scenario.keys = found.keys;
    } else {
        scenario.nodes = found.nodes;
    }
    return scenario;
}

} // namespace ringlab
