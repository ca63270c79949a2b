#include "core/base/lines.h"
#include "core/rules/configs/configs.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

namespace ringlab {
namespace {

/// "host:port", with a weight after a colon, a space or libmemcached's "/?".
const QRegularExpression& serverPattern() {
    static const QRegularExpression pattern(QStringLiteral(
        R"((?:--SERVER=)?((?:[\w.-]+|\[[\w:]+\]):\d+)(?:(?::|/\?|\s+)(\d+)(?![\w.:-]))?[\s,;]*)"));
    return pattern;
}

bool listsMemcachedServers(const QString& line) {
    return (line.contains(u":11211") || line.contains(u"--SERVER=")) &&
           line.trimmed().remove(serverPattern()).isEmpty();
}

Import readServers(std::string_view utf8, const Reading& /*reading*/) {
    ServerPool pool{
        .import = {
            .settings = {.rule = &ruleById("ketama")},
            .notes = {Text::tr(
                "The list does not name its client, so libmemcached is assumed. For another, set the option “client” in the window or in a scenario.")}}};
    forEachLine(utf8, [&](std::size_t, std::string_view bytes) {
        const QString line = isPrompt(bytes) ? QString() : wordsOfLine(bytes).join(u' ');
        if (const QString rest = QString(line).remove(serverPattern()); !rest.isEmpty()) {
            throw Refusal(Text::tr("%1 is not a server, such as %2")
                              .arg(quote(rest.toStdString()), u"192.0.2.1:11211"));
        }
        for (const QRegularExpressionMatch& server : serverPattern().globalMatch(line)) {
            pool.add(server.captured(1), server.captured(2));
        }
        return true;
    });
    return pool.import;
}

} // namespace

const TextKind memcachedServers{QT_TRANSLATE_NOOP("Text", "memcached servers"), readServers,
                                listsMemcachedServers};

} // namespace ringlab
