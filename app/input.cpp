#include "app/input.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/import.h"
#include "core/io/scenario_file.h"
#include "core/model/cluster.h"
#include "core/model/typed_values.h"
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
                return imported(scenario, request_.keysFile, text, keyList);
            });
        }
        if (request_.copies != SettingsChange{}) {
            scenario.settings = changed(scenario.settings, request_.copies);
            validate(scenario);
        }
        return scenario;
    }

private:
    Scenario imported(const Scenario& into, const QString& path, const QByteArray& text,
                      const TextKind& kind) {
        Import found = readImport(viewOf(text), kind, *into.settings.rule);
        if (found.copiesQuestion && !request_.copies.replicas) {
            found.notes << Text::tr(
                "The listing does not state the copies of each key, so 1 is assumed. Give them with --replicas.");
        }
        if (found.copiesQuestion && request_.copies.replicas > 1U && hasRacksOrDatacenters(found.nodes)) {
            CopiesByDatacenter each;
            for (const NodeSpec& node : found.nodes) {
                each[node.datacenter] = request_.copies.replicas.value_or(1);
            }
            found.notes << Text::tr("That is %1, which ignores racks. For %2, give --replicas %3.")
                               .arg(found.copiesQuestion->overall, found.copiesQuestion->byDatacenter,
                                    formatDatacenters(each).remove(u' '));
        }
        for (const QString& note : found.notes) {
            notes_ << QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), note);
        }
        Scenario scenario = withImport(into, found);
        validate(scenario);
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
    return {request.pane ? paneScenario(scenario, *request.pane - 1) : scenario, request.step.value_or(last)};
}

} // namespace ringlab
