#include "app/input.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/import.h"
#include "core/io/scenario_file.h"
#include "core/model/cluster.h"
#include "core/model/typed_values.h"
#include "core/placement/fingers.h"
#include "core/rules/rules.h"
#include "ui/document/lessons.h"
#include "ui/features/files/scenario_files.h"

#include <QDir>

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

/// Reads a file, whose name then goes before any refusal.
Scenario fromFile(const QString& path, const std::function<Scenario(const QByteArray&)>& read) {
    try {
        return read(readText(path));
    } catch (const Refusal& refusal) {
        throw refusal.at(QDir::toNativeSeparators(path));
    }
}

bool hasRacksOrDatacenters(const std::vector<NodeSpec>& nodes) {
    return std::ranges::any_of(nodes, [&](const NodeSpec& node) {
        return node.rack != nodes.front().rack || node.datacenter != nodes.front().datacenter;
    });
}

class Loader {
public:
    Loader(const Request& request, QStringList& notes) : request_(request), notes_(notes) {}

    Scenario load() {
        const QString& file = request_.file;
        Scenario scenario =
            file.isEmpty() ? startingScenario()
            : file.startsWith(lessonPrefix)
                ? loadLesson(file.mid(lessonPrefix.size()))
                : fromFile(file, [&](const QByteArray& text) {
                      const TextKind* kind = guessKind(viewOf(text));
                      return kind != nullptr && kind->isCluster()
                                 ? imported({.keys = KeySet({}, request_.command == Command::Export ||
                                                                        request_.command == Command::Window
                                                                    ? sampleKeysForACluster
                                                                    : 0)},
                                            file, text, *kind)
                                 : parseScenario(text);
                  });
        if (!request_.nodesFile.isEmpty()) {
            scenario = fromFile(request_.nodesFile, [&](const QByteArray& text) {
                const TextKind* kind = guessKind(viewOf(text));
                return imported(scenario, request_.nodesFile, text,
                                kind != nullptr && kind->isCluster() ? *kind : nodeList);
            });
        }
        if (!request_.keysFile.isEmpty()) {
            scenario = fromFile(request_.keysFile, [&](const QByteArray& text) {
                if (const TextKind* kind = guessKind(viewOf(text));
                    kind != nullptr && kind->isCluster() && request_.keyColumn.isEmpty()) {
                    throw Refusal(
                        Text::tr(
                            "this describes a cluster (%1), not keys; give it with --nodes, or put the heading “key” above it")
                            .arg(Text::tr(kind->name)));
                }
                return imported(scenario, request_.keysFile, text, keyList);
            });
        }
        if (request_.settings != SettingsChange{}) {
            checkSettingsApply(scenario);
            scenario.settings = changed(scenario.settings, request_.settings);
            validate(scenario);
        }
        if (!request_.keysFile.isEmpty() || !request_.nodesFile.isEmpty()) {
            checkImportedKeys(scenario);
        }
        return scenario;
    }

private:
    /// Refuses an option that every rule of the scenario would ignore.
    void checkSettingsApply(const Scenario& scenario) const {
        std::vector<const Rule*> rules{scenario.settings.rule};
        for (const SettingsChange& pane : scenario.panes) {
            rules.push_back(pane.rule.value_or(rules.front()));
        }
        const Scenario story = withHistoryShown(scenario);
        for (const Shared<Step>& step : story.steps) {
            if (const auto* set = std::get_if<SetStep>(&*step)) {
                rules.push_back(set->change.rule.value_or(rules.front()));
            }
        }
        for (const auto& [option, value] : request_.settings.options) {
            if (value != option->usual && std::ranges::none_of(rules, [&](const Rule* rule) {
                    return std::ranges::contains(rule->profile().options, option);
                })) {
                throw Refusal(Text::tr("%1 has no setting “%2”, so %3 would do nothing")
                                  .arg(rules.front()->name(), Text::tr(option->label),
                                       quote(typedText(value).toStdString())));
            }
        }
        if (request_.settings.replicas > 1U &&
            std::ranges::none_of(rules, [](const Rule* rule) { return rule->profile().traits.usesCopies; })) {
            throw Refusal(Text::tr("%1 has no setting “%2”, so %3 would do nothing")
                              .arg(rules.front()->name(), Text::tr("Copies of each key"), u"--replicas"));
        }
        checkDatacenters(scenario, request_.settings.options);
    }

    Scenario imported(const Scenario& into, const QString& path, const QByteArray& text,
                      const TextKind& kind) {
        Import found = readImport(viewOf(text), kind,
                                  {into.settings, &kind == &keyList ? request_.keyColumn : QString()});
        Scenario scenario = withImport(into, found);
        validate(scenario);
        if (found.isCluster() && !into.nodes->empty() && found.settings.rule != into.settings.rule) {
            found.notes << Text::tr("It brings its own rule: %1.").arg(scenario.settings.rule->name());
        }
        if (found.copiesQuestion && !request_.settings.replicas &&
            Cluster(scenario).settings().replicas == 1) {
            found.notes << Text::tr(
                "The listing does not state the copies of each key, so 1 is assumed. Give them with --replicas.");
        }
        if (found.copiesQuestion && request_.settings.replicas > 1U && hasRacksOrDatacenters(found.nodes)) {
            CopiesByDatacenter each;
            for (const NodeSpec& node : found.nodes) {
                each[node.datacenter] = request_.settings.replicas.value_or(1);
            }
            found.notes << Text::tr("That is %1, which ignores racks. For %2, give --replicas %3.")
                               .arg(found.copiesQuestion->overall, found.copiesQuestion->byDatacenter,
                                    formatDatacenters(each).remove(u' '));
        }
        for (const QString& note : found.notes) {
            notes_ << QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), note);
        }
        return scenario;
    }

    const Request& request_;
    QStringList& notes_;
};

} // namespace

Draft loadDraft(const Request& request, QStringList& notes) {
    const Scenario scenario = Loader(request, notes).load();
    const std::size_t last = scenario.steps.size();
    if (request.step > last) {
        throw Refusal(Text::tr("there is no step %1; the last is %2")
                          .arg(grouped(request.step.value_or(0)), grouped(last)))
            .at(request.file);
    }
    if (request.pane > scenario.panes.size()) {
        throw Refusal(Text::tr("there is no pane %1").arg(request.pane.value_or(0))).at(request.file);
    }
    Draft draft{request.pane ? paneScenario(scenario, *request.pane - 1) : scenario,
                request.step.value_or(last)};
    if (draft.scenario.panes.empty() && (request.figure.from || !request.figure.foundKeys.empty())) {
        const Cluster cluster(draft.scenario, draft.step);
        if (request.figure.from) {
            startOfLookups(cluster, *request.figure.from);
        }
        for (const std::string& key : request.figure.foundKeys) {
            if (!draft.scenario.keys.find(key)) {
                checkHashable(cluster.settings(), key);
            }
        }
    }
    return draft;
}

} // namespace ringlab
