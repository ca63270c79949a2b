#include "core/base/lines.h"
#include "core/rules/configs/configs.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

namespace ringlab {
namespace {

bool showsTwemproxy(const QString& line) {
    static const QRegularExpression start(QStringLiteral(R"(^\s+(distribution:\s|servers:\s*(#|$)))"));
    return start.match(line).hasMatch();
}

/// "host:port:weight" or "/socket:weight", and perhaps a name, which is then what is hashed.
void addPoolServer(const QStringList& words, ServerPool& pool) {
    const QString address = words.value(0);
    if (address.count(u':') < (address.startsWith(u'/') ? 1 : 2) || words.size() > 2) {
        throw Refusal(Text::tr("%1 is not a server, such as %2")
                          .arg(quote(address.toStdString()), u"192.0.2.1:11211:1"));
    }
    pool.add(words.value(1, address.section(u':', 0, -2)), address.section(u':', -1));
}

void readPoolSetting(const QString& name, const QString& value, ServerPool& pool) {
    OptionValues& options = pool.import.settings.options;
    if (name == u"distribution:") {
        pool.hashesConsistently = value == u"ketama";
    } else if (name == u"hash_tag:") {
        options[&optionByName("hash_tag")] = value.toStdString();
    } else if (name == u"hash:" && (value == u"fnv1a_64" || value == u"md5")) {
        options[&optionByName("key_hash")] = value.toStdString();
    } else if (name == u"hash:") {
        pool.unmodelled = name + u' ' + value;
    } else if (name == u"auto_eject_hosts:" && value == u"true") {
        pool.import.notes << Text::tr("This pool ejects a failed server. Remove a server to see that.");
    }
}

Import readPool(std::string_view utf8, const Reading& /*reading*/) {
    const ServerPool fresh{
        .import = {.settings = {.rule = &ruleById("ketama"),
                                .options = {{&optionByName("client"), std::string("twemproxy")},
                                            {&optionByName("key_hash"), std::string("fnv1a_64")},
                                            {&optionByName("hash_tag"), std::string()}}},
                   .variant = QStringLiteral("twemproxy")},
        .hashesConsistently = true};
    std::vector<ServerPool> pools{fresh};
    forEachLine(utf8, [&](std::size_t, std::string_view line) {
        const QStringList words = wordsOfLine(line);
        if (words.value(0) == u"-") {
            addPoolServer(words.mid(1).join(u' ').split(u' '), pools.back());
        } else if (words.size() == 1 && words.front().endsWith(u':') && words.front() != u"servers:") {
            pools.emplace_back(fresh).name = words.front().chopped(1);
        } else {
            readPoolSetting(words.value(0), words.value(1), pools.back());
        }
        return true;
    });
    return onlyConsistentPool(pools, QStringLiteral("distribution: ketama"));
}

} // namespace

const TextKind twemproxyPool{"twemproxy", readPool, showsTwemproxy};

} // namespace ringlab
