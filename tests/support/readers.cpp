#include "tests/support/readers.h"

#include "core/base/refusal.h"
#include "core/io/import.h"
#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/io/traffic_report.h"
#include "core/ledger/replay.h"
#include "core/rules/rules.h"

#include <QBuffer>

#include <stdexcept>

namespace ringlab::test {
namespace {

/// A few bytes can ask for minutes of honest work.
bool isSmall(const Scenario& scenario) {
    const Scenario story = withHistoryShown(scenario);
    for (std::size_t step = 0; step <= story.steps.size(); ++step) {
        const Cluster cluster(story, step);
        const Settings& settings = cluster.settings();
        if (cluster.tokenTotal() > 5000 || settings.partitions > 20'000 || settings.requests > 5000 ||
            settings.replicas > 100 ||
            (settings.rule == &ruleById("maglev") &&
             optionByName("table_size").count(settings.options) > 5000)) {
            return false;
        }
    }
    return scenario.keys.size() <= 1000;
}

} // namespace

QString exerciseReader(std::size_t reader, const QByteArray& bytes) {
    // As readText() hands it on.
    const QByteArray text = QString::fromUtf8(bytes).toUtf8();
    Scenario scenario{.nodes = std::vector<NodeSpec>{{"A"}, {"B"}}, .keys = KeySet({}, 20)};
    try {
        scenario = reader == 0
                       ? parseScenario(text)
                       : withImport(scenario, readImport(text.toStdString(), *textKinds().at(reader - 1)));
        validate(scenario);
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    if (parseScenario(formatScenario(scenario)) != scenario) {
        throw std::logic_error("saving changed the scenario: " + formatScenario(scenario).toStdString());
    }
    if (isSmall(scenario)) {
        formatReport(Replay(scenario).transition(scenario.steps.size()));
        if (scenario.settings.mode != TrafficMode::Off) {
            QBuffer report;
            report.open(QIODevice::WriteOnly);
            writeTrafficReport(scenario, scenario.steps.size(), report);
        }
    }
    return {};
}

} // namespace ringlab::test
