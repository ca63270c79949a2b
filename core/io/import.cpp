#include "core/io/import.h"

#include "core/base/lines.h"
#include "core/io/columns.h"
#include "core/rules/rules.h"

namespace ringlab {
namespace {

bool hasColumn(std::string_view utf8, const TextKind& kind) {
    try {
        const Columns columns(utf8, kind, {});
        return columns.has(kind.roles.front()) &&
               columns.heading(kind.roles.front())
                   .startsWith(&kind == &keyList ? u"key" : u"name", Qt::CaseInsensitive);
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::vector<const TextKind*> textKinds() {
    std::vector<const TextKind*> kinds{&keyList, &nodeList};
    for (const Rule* rule : allRules()) {
        kinds.append_range(rule->profile().listings);
    }
    return kinds;
}

const TextKind* guessKind(std::string_view utf8) {
    const std::string_view start = startOf(utf8);
    // A key may begin with a brace, but not with a brace and then a quote.
    const QString bare = toQString(start).simplified().remove(u' ');
    if (bare.startsWith(u"{\"") || bare == u"{}") {
        return nullptr;
    }

    for (const TextKind* kind : {&keyList, &nodeList}) {
        if (hasColumn(start, *kind)) {
            return kind;
        }
    }
    const TextKind* listing = nullptr;
    forEachLine(start, [&, kinds = textKinds()](std::size_t, std::string_view line) {
        for (const TextKind* kind : kinds) {
            listing = kind->isCluster() && kind->isShownBy(toQString(line)) ? kind : listing;
        }
        return listing == nullptr;
    });
    return listing != nullptr ? listing : &keyList;
}

Import readImport(std::string_view utf8, const TextKind& kind, const Reading& reading) {
    Import found = kind.read(utf8, reading);
    if (found.nodes.empty() && found.keys.size() == 0) {
        throw Refusal(&kind == &keyList ? Text::tr("there are no keys in it")
                                        : Text::tr("there are no databases in it"));
    }
    return found;
}

Scenario withImport(Scenario scenario, const Import& found) {
    if (found.isCluster() && found.settings.rule != scenario.settings.rule) {
        // Only what does not belong to the old rule carries over.
        const Settings old = std::exchange(scenario.settings, defaultsFor(*found.settings.rule.value()));
        forEachTrafficSetting([](const char*, auto& field, const auto& value) { field = value; },
                              scenario.settings, old);
        scenario.settings.chart = old.chart;
        scenario.settings.replicas = found.copiesQuestion ? old.replicas : scenario.settings.replicas;
    }
    scenario.settings = changed(scenario.settings, found.settings);
    if (found.nodes.empty()) {
        scenario.keys = found.keys;
    } else {
        scenario.nodes = found.nodes;
    }
    return scenario;
}

void checkImportedKeys(const Scenario& scenario) {
    if (const QString doubt = scenario.settings.rule->doubtAbout(scenario.settings, scenario.keys);
        !doubt.isEmpty()) {
        throw Refusal(doubt);
    }
}

} // namespace ringlab
