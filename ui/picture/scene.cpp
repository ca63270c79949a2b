#include "ui/picture/scene.h"

#include "ui/words/live_text.h"
#include "ui/words/names.h"

namespace ringlab {
namespace {

constexpr double flightBegins = 0.48;

/// The progress, from 0 to 1, at which easing gives this.
double uneased(double eased) {
    return eased >= 1 ? 1 : 0.5 - std::sin(std::asin(1 - 2 * eased) / 3);
}

bool haveSameNames(const Cluster& first, const Cluster& second) {
    bool areSame = first.idCount() == second.idCount();
    for (NodeId node = 0; areSame && node < first.idCount(); ++node) {
        areSame = first.node(node).name == second.node(node).name;
    }
    return areSame;
}

double easedBetween(double time, double begin, double end) {
    const double progress = std::clamp((time - begin) / (end - begin), 0.0, 1.0);
    return progress * progress * (3 - 2 * progress);
}

} // namespace

Scene::Scene(Transition played, const Scene* earlier)
    : transition(std::move(played)), caption(captionFor(transition)),
      marks(earlier != nullptr && haveSameNames(earlier->cluster(), cluster()) ? earlier->marks
                                                                               : nodeMarks(cluster())) {
    if (const TokenRing* tokens = after().placement->tokens();
        tokens != nullptr && cluster().system() == nullptr) {
        collisions = tokens->collisionCount();
    }
}

bool Scene::moved(const State& state, KeyRank rank) const {
    const HashedKeys& now = *after().keys;
    return transition.moveOf(state.keys.get() == &now ? rank : now.rankOf(state.keys->id(rank))) != nullptr;
}

std::optional<std::string> Scene::exampleKey() const {
    if (annotation.find) {
        return annotation.find;
    }
    if (const std::string& hot = cluster().settings().hotKey; cluster().traits().hasTraffic && !hot.empty()) {
        return hot;
    }
    const Placement& placement = *after().placement;
    const HashedKeys& keys = *after().keys;
    if (!placement.overflowed().empty()) {
        return keys.set().name(keys.id(placement.overflowed().front()));
    }
    if (placement.tokens() != nullptr && placement.arcs().empty() && cluster().liveCount() > 0 &&
        keys.size() > 0) {
        return keys.set().name(transition.movedKeys.empty()
                                   ? 0
                                   : keys.id(transition.movedKeys[transition.movedKeys.size() / 2].begin));
    }
    return std::nullopt;
}

std::vector<NodeId> Scene::nodesInvolved() const {
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < cluster().idCount(); ++node) {
        if (cluster().isMember(node) || before().cluster->isMember(node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::vector<Paragraph> Scene::noteParagraphs(bool isWithheld) const {
    const QString question = liveText(annotation.question, transition);
    if (isWithheld) {
        return {{question, Paragraph::Tone::Strong}};
    }
    return {{question, Paragraph::Tone::Muted},
            {liveText(annotation.answer, transition), Paragraph::Tone::Accent},
            {liveText(annotation.note, transition)}};
}

bool hasMotion(const Scenario& scenario, std::size_t step) {
    return modesUpTo(scenario, step).back() != TrafficMode::Off ||
           (step > 0 && (!std::holds_alternative<PauseStep>(*scenario.steps[step - 1]) ||
                         scenario.annotation(step).sketch == Sketch::Bend));
}

bool hasBeats(const Transition& transition) {
    return !transition.subjects.empty() && transition.moved > 0;
}

double trafficTime(double time) {
    return std::clamp((time - Beats::ends[1]) / (1 - Beats::ends[1]), 0.0, 1.0);
}

const Tick& tickAt(const StepTraffic& traffic, double time) {
    return traffic
        .ticks[std::min(ticksPerStep - 1, static_cast<std::size_t>(trafficTime(time) * ticksPerStep))];
}

Frame Frame::ofChange(const Scene& scene) const {
    Frame frame = *this;
    const StepTraffic* traffic = scene.transition.traffic();
    if (traffic == nullptr || time <= Beats::ends[1] || time >= 1) {
        return frame;
    }
    if (const auto moved = static_cast<double>(traffic->ticks.back().bytesMoved); moved > 0) {
        // Keys fly as far as the data has got.
        const double sent = std::min(moved, trafficTime(time) * secondsPerStep * traffic->bandwidth * 1e6);
        frame.time = std::lerp(flightBegins, 1.0, uneased(sent / moved));
    } else {
        frame.time = std::min(1.0, Beats::ends[1] + (time - Beats::ends[1]) * 6);
    }
    return frame;
}

Beats::Beats(double time)
    : tokens(easedBetween(time, 0, 0.2)), spotlight(easedBetween(time, 0.24, 0.4)),
      flight(easedBetween(time, flightBegins, 1)) {}

} // namespace ringlab
