#include "core/base/lines.h"
#include "core/rules/configs/configs.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <ranges>

namespace ringlab {
namespace {

bool opensBackend(const QString& line) {
    static const QRegularExpression start(QStringLiteral(
        R"(^\s*(backend\s+[\w.:-]+\s*(#|$)|hash-type\s|server\s+[\w.-]+\s+[^\s;]+:\d+[^;]*$))"));
    return start.match(line).hasMatch();
}

/// A section starts with what the last "defaults" said.
struct Backend {
    ServerPool pool{.import = {.settings = {.rule = &ruleById("haproxy")}}};
    QString balance;
    QString hashType;
    QString usualWeight;

    void read(const QStringList& words) {
        const QString& keyword = words.front();
        // A server's name and address come first, and may be any word.
        const QStringList options = words.mid(keyword == u"server" ? 3 : 0);
        const auto after = [&](const QString& option, const QString& otherwise) {
            return options.contains(option) ? options.value(options.indexOf(option) + 1) : otherwise;
        };
        if (keyword == u"server-template" ||
            after(QStringLiteral("hash-key"), QStringLiteral("id")) != u"id" ||
            after(QStringLiteral("hash-balance-factor"), QStringLiteral("0")) != u"0") {
            pool.unmodelled = words.join(u' ');
        } else if (keyword == u"balance") {
            balance = words.value(1);
        } else if (keyword == u"hash-type") {
            hashType = words.mid(1).join(u' ');
        } else if (keyword == u"default-server") {
            usualWeight = after(QStringLiteral("weight"), usualWeight);
        } else if (keyword == u"server" && words.size() > 2) {
            NodeSpec& node = pool.add(words[1], after(QStringLiteral("weight"), usualWeight));
            node.id = wholeNumberIn(after(QStringLiteral("id"), QStringLiteral("0")));
            node.failed = options.contains(u"disabled");
            if (options.contains(u"backup")) {
                node.weight = 0;
                pool.import.notes << Text::tr("%1 is a backup, so it gets no keys.").arg(quote(node.name));
            }
        }
    }

    ServerPool finish() {
        static const QRegularExpression hashing(
            QStringLiteral("^(uri|url_param|hdr|hash|source|rdp-cookie)"));
        pool.hashesConsistently = hashType.startsWith(u"consistent") && hashing.match(balance).hasMatch();
        if (hashType != u"consistent" && hashType != u"consistent sdbm avalanche" &&
            pool.unmodelled.isEmpty()) {
            pool.unmodelled = QStringLiteral("hash-type ") + hashType;
        }
        // That hashes the bytes of an address, where Ringlab would hash its text.
        if (balance == u"source") {
            pool.unmodelled = QStringLiteral("balance source");
        }
        return pool;
    }
};

Import readBackend(std::string_view utf8, const Reading& /*reading*/) {
    static const QRegularExpression otherSection(QStringLiteral(
        "^(global|frontend|peers|ring|resolvers|userlist|mailers|program|cache|log-forward)$"));
    Backend defaults;
    Backend ignored;
    std::vector<Backend> backends(1);
    Backend* current = &backends.back();
    forEachLine(utf8, [&](std::size_t, std::string_view line) {
        const QStringList words = wordsOfLine(line);
        if (words.value(0) == u"defaults") {
            current = &(defaults = {});
        } else if (words.value(0) == u"backend" || words.value(0) == u"listen") {
            current = &backends.emplace_back(defaults);
            current->pool.name = words.value(1);
        } else if (otherSection.match(words.value(0)).hasMatch()) {
            current = &(ignored = {});
        } else if (!words.isEmpty()) {
            current->read(words);
        }
        return true;
    });
    std::erase_if(backends, [](const Backend& backend) {
        return backend.pool.import.nodes.empty() && backend.pool.unmodelled.isEmpty();
    });
    return onlyConsistentPool(backends | std::views::transform(&Backend::finish) |
                                  std::ranges::to<std::vector>(),
                              QStringLiteral("balance uri, hash-type consistent"));
}

} // namespace

const TextKind haproxyBackend{"HAProxy backend", readBackend, opensBackend};

} // namespace ringlab
