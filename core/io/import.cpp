#include "core/io/import.h"

#include "core/base/lines.h"
#include "core/io/text_table.h"
#include "core/rules/rules.h"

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

std::vector<const TextKind*> textKinds() {
    std::vector<const TextKind*> kinds{&keyList, &nodeList};
    for (const Rule* rule : allRules()) {
        kinds.push_back(rule->profile().listing);
    }
    std::erase(kinds, nullptr);
    return kinds;
}

const TextKind* guessKind(std::string_view utf8) {
    const std::string_view start = utf8.substr(0, 20'000);
    // A key may begin with a brace, but not with a brace and then a quote.
    const QString bare = toQString(start).simplified().remove(u' ');
    if (bare.startsWith(u"{\"") || bare == u"{}") {
        return nullptr;
    }
    const TextKind* listing = nullptr;
    forEachLine(start, [&, kinds = textKinds()](std::size_t, std::string_view line) {
        for (const TextKind* kind : kinds) {
            listing = kind->isCluster() && kind->isShownBy(toQString(line)) ? kind : listing;
        }
        return listing == nullptr;
    });
    return listing != nullptr                                                                     ? listing
           : !hasColumn(start, QStringLiteral("key")) && hasColumn(start, QStringLiteral("name")) ? &nodeList
                                                                                                  : &keyList;
}

Import readImport(std::string_view utf8, const TextKind& kind, const Rule& rule) {
    Import found = kind.read(utf8, rule);
    if (found.nodes.empty() && found.keys.size() == 0) {
        throw Refusal(&kind == &keyList ? Text::tr("there are no keys in it")
                                        : Text::tr("there are no databases in it"));
    }
    return found;
}

Scenario withImport(Scenario scenario, const Import& found) {
    if (found.isCluster()) {
        return {changed(defaultsFor(*found.settings.rule.value()), found.settings), found.nodes,
                scenario.keys};
    }
    if (found.nodes.empty()) {
        scenario.keys = found.keys;
    } else {
        scenario.nodes = found.nodes;
        scenario.history.clear();
    }
    return scenario;
}

} // namespace ringlab
