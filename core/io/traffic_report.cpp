#include "core/io/traffic_report.h"

#include "core/base/limits.h"
#include "core/io/json_writing.h"
#include "core/model/vocabulary.h"
#include "core/traffic/simulation.h"

#include <QIODevice>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ringlab {
namespace {

using json::field;

QByteArray formatStep(std::size_t step, const StepTraffic& traffic, const Cluster& cluster) {
    const auto count = [](const char* name, std::uint64_t number) {
        return field(name, json::exact(number));
    };
    const auto nameOf = [&](NodeId node) { return json::literal(cluster.node(node).name); };
    QByteArrayList fields{count("step", step),
                          field("mode", json::literal(wordFor(traffic.mode))),
                          count("requests", traffic.total.requests),
                          count("misses", traffic.total.misses),
                          count("failed", traffic.total.failed),
                          count("stale", traffic.total.stale)};
    if (traffic.mode == TrafficMode::Sessions) {
        fields << count("logged_out", traffic.loggedOut);
    } else if (traffic.mode == TrafficMode::Database) {
        const Tick& last = traffic.ticks.back();
        fields << count("read_quorum", traffic.readQuorum) << count("write_quorum", traffic.writeQuorum)
               << count("bytes_moved", last.bytesMoved)
               << count("bytes_left", traffic.bytesToMove - last.bytesMoved)
               << count("hints_held", traffic.hintsHeld()) << count("hints_delivered", last.hintsDelivered);
    }
    if (!traffic.capacities.empty()) {
        fields << field("overloaded", json::inlineList(json::formatEach(traffic.overloaded, nameOf)));
    }
    QByteArrayList loads;
    for (NodeId node = 0; node < traffic.loads.size(); ++node) {
        // A node that is leaving serves what it still holds.
        if (cluster.isMember(node) || (traffic.loads[node] > 0 && !cluster.find(cluster.node(node).name))) {
            loads.append(nameOf(node) + ": " + QByteArray::number(traffic.loads[node]));
        }
    }
    return json::inlineObject(fields << field("loads", json::inlineObject(loads)));
}

} // namespace

void writeTrafficReport(Scenario scenario, std::size_t lastStep, QIODevice& out) {
    const auto setsMode = [](const Shared<Step>& step) {
        return std::holds_alternative<SetStep>(*step) && std::get<SetStep>(*step).change.mode;
    };
    if (scenario.settings.mode == TrafficMode::Off &&
        std::ranges::none_of(withHistoryShown(scenario).steps, setsMode)) {
        scenario.settings.mode = TrafficMode::Cache;
    }
    Replay replay(scenario);
    TrafficRun run;
    while (run.stepsPlayed() < scenario.history.size()) {
        run.playNext(replay);
    }
    Cluster cluster(scenario);
    // Each step is written as it ends, so that memory does not grow with the steps.
    out.write("{\n  \"steps\": [");
    for (std::size_t step = 0; step <= lastStep; ++step) {
        if (step > 0) {
            cluster.apply(*scenario.steps[step - 1]);
        }
        const TrafficPointer result = run.playNext(replay);
        const StepTraffic traffic = result ? *result : StepTraffic();
        out.write((step == 0 ? "\n    " : ",\n    ") + formatStep(step, traffic, cluster));
        if (const std::optional<Step> collapse = overloadStep(cluster, traffic);
            collapse && step == scenario.steps.size() && scenario.history.size() + step < limits::steps) {
            scenario.steps.emplace_back(*collapse);
            replay.follow(scenario);
            ++lastStep;
        }
    }
    out.write("\n  ]\n}\n");
}

} // namespace ringlab
