#include "core/base/text.h"
#include "core/model/new_nodes.h"
#include "core/model/switching.h"
#include "core/words/names.h"
#include "ui/document/commands.h"
#include "ui/words/step_words.h"

#include <limits>

namespace ringlab {

// The commands that change the settings, the keys or the panes.

void Commands::switchRule(const Rule& rule) {
    if (&rule == &document_.cluster().rule()) {
        return;
    }
    const SettingsMode mode = document_.settingsMode();
    attempt([&] {
        document_.edit(
            rule.name(),
            [&](Draft draft) {
                return mode == SettingsMode::Replay
                           ? withRule(std::move(draft), rule)
                           : withRuleStep(std::move(draft), rule, mode == SettingsMode::Cut);
            },
            mode == SettingsMode::Replay ? Motion::Still : Motion::Animated);
    });
}

void Commands::switchPaneRule(std::size_t pane, const Rule& rule) {
    attempt([&] {
        document_.edit(
            rule.name(), [&](Draft draft) { return withPaneRule(std::move(draft), pane, rule); },
            Motion::Still);
    });
}

Document::Edit Commands::settingsEdit(const SettingsChange& change) const {
    return [change, mode = document_.settingsMode()](Draft draft) {
        return mode == SettingsMode::Replay
                   ? withSettings(std::move(draft), change)
                   : withSettingsStep(std::move(draft), {change, mode == SettingsMode::Cut});
    };
}

void Commands::changeSettings(const SettingsChange& change) {
    attempt([&] {
        document_.edit(settingsText(change), settingsEdit(change),
                       document_.settingsMode() == SettingsMode::Replay ? Motion::Still : Motion::Animated);
    });
}

void Commands::dragSettings(const SettingsChange& change) {
    const QString title = change.vnodes     ? Text::tr("Change virtual nodes")
                          : change.replicas ? Text::tr("Change copies")
                                            : Text::tr("Change a setting");
    SettingsChange shown = change;
    // Neither changes anything but the requests.
    if (change.skew > 0 || change.capacity > 0) {
        shown.chart = Measure::Requests;
    }
    attempt([&] { document_.drag(title, settingsEdit(shown)); });
}

void Commands::switchTraffic(TrafficMode mode) {
    attempt([&] {
        document_.edit(settingsText({.mode = mode}), settingsEdit({.mode = mode}),
                       mode == TrafficMode::Off ? Motion::Still : Motion::Animated);
    });
}

void Commands::toggleHot(const std::string& key) {
    const Settings& settings = document_.cluster().settings();
    SettingsChange change{.hotKey = settings.hotKey == key ? "" : key};
    if (settings.hotKey != key) {
        change.chart = Measure::Requests;
    }
    attempt([&] {
        document_.edit(
            settingsText(change),
            [&](Draft draft) {
                if (const KeySet& keys = draft.scenario.keys; !keys.find(key)) {
                    std::vector<ListedKey> listed = keys.listed();
                    listed.push_back({key});
                    draft.scenario.keys = keys.withListed(std::move(listed));
                }
                return settingsEdit(change)(std::move(draft));
            },
            Motion::Animated);
    });
}

void Commands::chart(Measure measure) {
    const KeySet& keys = document_.scenario().keys;
    if (measure == Measure::Bytes && !keys.hasSizes()) {
        say(Text::tr("No key has a size. Import a table of keys with a column “size” first."));
        return;
    }
    if (measure == Measure::Requests && !document_.cluster().traits().hasTraffic && !keys.hasRates()) {
        say(Text::tr("There are no requests to count. Switch Traffic on first."));
        return;
    }
    attempt([&] {
        document_.edit(
            settingsText({.chart = measure}),
            [&](Draft draft) { return withSettings(std::move(draft), {.chart = measure}); }, Motion::Still);
    });
}

void Commands::setRackAware(bool on) {
    changeSettings({.rackAware = on});
    if (on && (emptiestRack(document_.cluster()).empty() || document_.cluster().settings().replicas == 1)) {
        say(Text::tr("This takes effect once there are racks, and two or more copies."));
    }
}

void Commands::reshuffle() {
    const Cluster& cluster = document_.cluster();
    const bool isOnARing = !workspace_.isComparing() && !cluster.rule().isRealSystem() &&
                           workspace_.scene()->after().placement->tokens() != nullptr;
    const auto isHashed = [&](NodeId node) { return cluster.node(node).pinned.empty(); };
    if (!workspace_.isComparing() && !cluster.traits().usesSeed) {
        say(Text::tr("%1 has no luck in it to reshuffle.").arg(cluster.rule().name()));
    } else if (isOnARing && cluster.settings().spread == Spread::Even) {
        say(Text::tr("Evenly spaced virtual nodes have no luck in them to reshuffle."));
    } else if (isOnARing && std::ranges::none_of(cluster.members(), isHashed)) {
        say(Text::tr("There is nothing to reshuffle: no virtual node is placed by a hash."));
    } else {
        changeSettings({.seed = cluster.settings().seed % std::numeric_limits<std::int64_t>::max() + 1});
    }
}

void Commands::dragKeyCount(std::size_t total) {
    const std::size_t listed = document_.scenario().keys.listed().size();
    keptOwnKeys_ = total < listed;
    attempt([&] {
        document_.drag(Text::tr("Change the number of keys"), [&](Draft draft) {
            draft.scenario.keys = draft.scenario.keys.withGenerated(total - std::min(total, listed));
            return draft;
        });
    });
}

void Commands::finishDrag() {
    document_.finishDrag();
    // Only now, because each edit takes the last message away.
    if (std::exchange(keptOwnKeys_, false)) {
        say(Text::tr("Your own keys stay. Remove them under “Your keys”."));
    } else if (workspace_.player().pendingCollapse()) {
        say(Text::tr("Press Right to let the overloaded [databases] fail."));
    }
}

void Commands::replaceKeys(const KeySet& keys) {
    document_.edit(
        Text::tr("Change your keys"),
        [&](Draft draft) {
            draft.scenario.keys = keys;
            return draft;
        },
        Motion::Still);
}

void Commands::setUp(const ReadyComparison& ready) {
    const std::vector<SettingsChange> panes =
        ready.panes.size() < 2 ? std::vector<SettingsChange>() : ready.panes;
    attempt([&] {
        document_.edit(
            panes.empty() ? Text::tr("Stop comparing") : Text::tr("Compare"),
            [&](Draft draft) {
                draft = withPanes(std::move(draft), panes);
                if (KeySet& keys = draft.scenario.keys; keys.size() < ready.leastKeys) {
                    keys = keys.withGenerated(ready.leastKeys - keys.listed().size());
                }
                return ready.prepare != nullptr ? ready.prepare(std::move(draft)) : draft;
            },
            Motion::Still);
    });
}

void Commands::switchLayers(const Layers& change) {
    document_.edit(
        Text::tr("Change the layers"),
        [&](Draft draft) {
            draft.scenario.layers = draft.scenario.layers.with(change);
            // The step's own choice would hide the user's.
            Annotation annotation = draft.scenario.annotation(draft.step);
            std::erase_if(annotation.layers.switched,
                          [&](const auto& own) { return change.switched.contains(own.first); });
            return withAnnotation(std::move(draft), annotation);
        },
        Motion::Still);
}

void Commands::chooseNoun(Noun noun) {
    document_.edit(
        Text::tr("Change what they are called"),
        [&](Draft draft) {
            draft.scenario.noun = noun;
            return draft;
        },
        Motion::Still);
}

} // namespace ringlab
