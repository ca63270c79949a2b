#include "ui/picture/scene_maker.h"

#include "ui/words/step_words.h"

namespace ringlab {

void SceneMaker::follow(const Scenario& scenario) {
    scenario_ = scenario;
    replays_.resize(std::max<std::size_t>(scenario.panes.size(), 1));
    simulations_.resize(replays_.size());
    for (std::size_t pane = 0; pane < replays_.size(); ++pane) {
        replays_[pane].follow(scenario.panes.empty() ? scenario : paneScenario(scenario, pane));
    }
}

std::vector<ScenePointer> SceneMaker::scenes(std::size_t step, const Cancellation& cancellation,
                                             Urgency urgency) {
    std::vector<ScenePointer> made;
    for (std::size_t pane = 0; pane < replays_.size(); ++pane) {
        replays_[pane].borrowFrom(pane > 0 ? made.front()->transition.after : nullptr);
        constexpr std::size_t mostRecent = 6;
        const std::span<const TrafficPointer> traffic =
            simulations_[pane].upTo(step, replays_[pane], cancellation);
        PlayedStep transition = replays_[pane].transition(step, cancellation, urgency);
        for (std::size_t back = 0; back < std::min(traffic.size(), mostRecent); ++back) {
            const TrafficPointer& earlier = traffic[traffic.size() - 1 - back];
            if (!earlier || earlier->mode != traffic.back()->mode) {
                break;
            }
            transition.recentTraffic.insert(transition.recentTraffic.begin(), earlier);
        }

        Scene scene(std::move(transition), latest_.get());
        SettingsChange own = scenario_.panes.empty() ? SettingsChange{} : scenario_.panes[pane];
        own.rule = &scene.cluster().rule();
        const Annotation annotation = scenario_.annotation(step);
        scene.layers = scenario_.layers.with(annotation.layers);
        if (scenario_.hasScript()) {
            // A lesson makes such comparisons itself, once it has taught what they are about.
            scene.caption.detail = scene.caption.detail.chopped(scene.caption.aside.size()).trimmed();
        }
        if (annotation.sketch) {
            // The detail speaks of rules that a sketch has yet to introduce.
            scene.caption.detail.clear();
        }
        if (scenario_.isByHand && step == 0 && scene.after().placement->tokens() != nullptr &&
            (scene.cluster().memberCount() == 0 || scene.after().keys->size() == 0)) {
            scene.caption.detail = buildingHint();
        }
        scene.annotate(annotation);
        scene.title = settingsText(own);
        made.push_back(std::make_shared<const Scene>(std::move(scene)));
        latest_ = made.back();
    }
    return made;
}

} // namespace ringlab
