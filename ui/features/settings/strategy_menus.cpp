#include "ui/features/settings/strategy_menus.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "ui/features/help/help.h"
#include "ui/features/settings/numeric_settings.h"
#include "ui/words/names.h"
#include "ui/words/strategy_words.h"
#include "ui/words/traffic_words.h"

#include <QMenu>

namespace ringlab {
namespace {

QAction* addItem(QMenu& menu, const QString& text, const std::function<void()>& perform,
                 std::optional<bool> checked = std::nullopt) {
    QAction* action = menu.addAction(text);
    action->setCheckable(checked.has_value());
    action->setChecked(checked.value_or(false));
    // Queued, because the command may take away the pane whose menu this is.
    QObject::connect(action, &QAction::triggered, qApp, perform, Qt::QueuedConnection);
    return action;
}

std::vector<SettingsChange> panesOf(std::initializer_list<Strategy> strategies) {
    std::vector<SettingsChange> panes;
    for (const Strategy strategy : strategies) {
        panes.push_back({.strategy = strategy});
    }
    return panes;
}

/// A submenu in which a pane takes one of some values as its own, or shares the scenario's.
void addOwnSetting(QMenu& menu, const QString& title, const SettingsChange& own,
                   const std::vector<std::pair<QString, SettingsChange>>& values,
                   const std::function<void(const SettingsChange&)>& adopt) {
    QMenu& submenu = *menu.addMenu(title);
    const SettingsChange shared = without(own, values.front().second);
    addItem(
        submenu, Text::tr("Shared"), [=] { adopt(shared); }, shared == own);
    submenu.addSeparator();
    for (const auto& [text, value] : values) {
        addItem(
            submenu, text, [adopt, wanted = changed(own, value)] { adopt(wanted); },
            changed(own, value) == own);
    }
}

template <typename Choice>
std::vector<std::pair<QString, SettingsChange>> everyValueOf(std::optional<Choice> SettingsChange::*field) {
    std::vector<std::pair<QString, SettingsChange>> values;
    for (const Word<Choice>& word : wordsFor(Choice{})) {
        values.emplace_back(nameOf(word.choice), SettingsChange{}).second.*field = word.choice;
    }
    return values;
}

} // namespace

void fillStrategyMenu(QMenu& menu, Strategy current, const std::function<void(Strategy)>& pick) {
    constexpr qsizetype leading = 3;
    QMenu* into = &menu;
    for (const Word<Strategy>& word : wordsFor(Strategy{})) {
        if (into == &menu && menu.actions().size() == leading) {
            into = menu.addMenu(Text::tr("More"));
        }
        addItem(
            *into, nameOf(word.choice), [pick, word] { pick(word.choice); }, word.choice == current);
    }
    QMenu& systems = *menu.addMenu(Text::tr("Real systems"));
    for (const Word<Strategy>& word : systemWords) {
        addItem(
            systems,
            word.choice == Strategy::Dynamo ? Text::tr("Dynamo (the paper, not DynamoDB)")
                                            : nameOf(word.choice),
            [pick, word] { pick(word.choice); }, word.choice == current);
    }
}

std::vector<SettingsChange> firstPanes(Strategy current) {
    return panesOf({current, current == Strategy::Modulo ? Strategy::Ring : Strategy::Modulo});
}

void fillCompareMenu(QMenu& menu, Workspace& workspace, Commands& commands) {
    const auto offer = [&](const QString& text, const std::vector<SettingsChange>& panes,
                           std::uint32_t leastKeys = 0) {
        return addItem(menu, text, [&commands, panes, leastKeys] { commands.compare(panes, leastKeys); });
    };
    offer(Text::tr("Ring and modulo"), firstPanes(Strategy::Ring));
    offer(Text::tr("Ring, modulo and fixed partitions"),
          panesOf({Strategy::Ring, Strategy::Modulo, Strategy::Partitions}));
    offer(Text::tr("Ring, rendezvous, jump and Maglev"),
          panesOf({Strategy::Ring, Strategy::Rendezvous, Strategy::Jump, Strategy::Maglev}));
    offer(Text::tr("1 and 100 virtual nodes, on 10,000 keys"),
          {{.strategy = Strategy::Ring, .vnodes = 1}, {.strategy = Strategy::Ring, .vnodes = 100}}, 10'000);
    offer(Text::tr("A good hash and a bad one"), {{.hash = HashKind::Md5}, {.hash = HashKind::Fnv1a}});
    offer(Text::tr("Too few partitions, enough, and too many"),
          {{.strategy = Strategy::Partitions, .partitions = 6},
           {.strategy = Strategy::Partitions, .partitions = 300},
           {.strategy = Strategy::Partitions, .partitions = 100'000}});
    offer(Text::tr("Cassandra, Redis Cluster and memcached"),
          {switchTo(Strategy::Cassandra, Strategy::Ring), switchTo(Strategy::Redis, Strategy::Ring),
           switchTo(Strategy::Ketama, Strategy::Ring)});
    const auto dynamo = [](std::uint32_t scheme) {
        return changed(switchTo(Strategy::Dynamo, Strategy::Ring), {.scheme = scheme});
    };
    offer(Text::tr("Dynamo’s three schemes"), {dynamo(1), dynamo(2), dynamo(3)}, 10'000);

    std::vector<SettingsChange> panes = workspace.document().scenario().panes;
    if (panes.empty()) {
        return;
    }
    menu.addSeparator();
    const auto strategies = wordsFor(Strategy{});
    panes.push_back({.strategy = std::ranges::find_if(strategies, [&](const Word<Strategy>& word) {
                                     return std::ranges::find(panes, std::optional(word.choice),
                                                              &SettingsChange::strategy) == panes.end();
                                 })->choice});
    offer(Text::tr("Add a pane"), panes)->setEnabled(panes.size() <= limits::panes);
    offer(Text::tr("Stop comparing"), {});
}

void fillTrafficMenu(QMenu& menu, Workspace& workspace, Commands& commands) {
    const Settings& settings = workspace.document().cluster().settings();
    const QStringList modes{nameOf(TrafficMode::Off), Text::tr("Cache: hits and misses"),
                            Text::tr("Database: moving data, and quorums"),
                            Text::tr("Sessions: users logged out")};
    for (const Word<TrafficMode>& word : wordsFor(TrafficMode{})) {
        addItem(
            menu, modes[static_cast<int>(word.choice)],
            [&commands, word] { commands.switchTraffic(word.choice); }, word.choice == settings.mode);
    }
    menu.addSeparator();
    QMenu& chart = *menu.addMenu(Text::tr("What the chart counts"));
    for (const Word<Measure>& word : wordsFor(Measure{})) {
        addItem(
            chart, nameOf(word.choice), [&commands, word] { commands.chart(word.choice); },
            word.choice == settings.chart);
    }
    addItem(menu, Text::tr("Assumptions"), [&menu, mode = settings.mode] {
        showAssumptions(menu.parentWidget(), mode);
    })->setEnabled(settings.mode != TrafficMode::Off);
}

void fillPaneMenu(QMenu& menu, Workspace& workspace, Commands& commands, std::size_t pane) {
    const std::vector<SettingsChange> panes = workspace.document().scenario().panes;
    if (pane >= panes.size()) {
        return;
    }
    const SettingsChange& own = panes[pane];
    const Strategy strategy = own.strategy.value_or(workspace.document().cluster().settings().strategy);
    const StrategyTraits traits = traitsOf(changed(workspace.document().cluster().chosenSettings(), own));
    const auto adopt = [&commands, panes, pane](const SettingsChange& wanted) {
        std::vector<SettingsChange> changedPanes = panes;
        changedPanes[pane] = wanted;
        commands.compare(changedPanes);
    };
    // Settings that were the old strategy's own would linger in the title and do nothing.
    fillStrategyMenu(menu, strategy, [adopt, own](Strategy picked) {
        adopt(isSystem(picked)
                  ? switchTo(picked, picked)
                  : SettingsChange{.strategy = picked,
                                   .hash = own.hash,
                                   .replicas =
                                       isSystem(own.strategy.value_or(picked)) ? std::nullopt : own.replicas,
                                   .rackAware = own.rackAware});
    });
    menu.addSeparator();
    for (const NumericSetting& setting : numericSettings()) {
        if (traits.*setting.isRead && !setting.isFolded) {
            std::vector<std::pair<QString, SettingsChange>> values;
            for (const int stop : stopsOf(setting, strategy)) {
                values.emplace_back(stop == 0 && !setting.zero.isEmpty()
                                        ? setting.zero
                                        : grouped(static_cast<std::size_t>(stop)),
                                    setting.changeTo(stop));
            }
            addOwnSetting(menu, setting.label, own, values, adopt);
        }
    }
    if (!isSystem(strategy)) {
        addOwnSetting(menu, Text::tr("Hash"), own, everyValueOf(&SettingsChange::hash), adopt);
    }
    if (!isSystem(strategy) && traits.usesVnodes) {
        addOwnSetting(menu, Text::tr("Placing"), own, everyValueOf(&SettingsChange::spread), adopt);
    }
    if (!isSystem(strategy)) {
        addOwnSetting(menu, Text::tr("Racks"), own,
                      {{Text::tr("Copies on different racks"), {.rackAware = true}},
                       {Text::tr("Racks ignored"), {.rackAware = false}}},
                      adopt);
    }
    if (traits.hasQuorums) {
        addOwnSetting(
            menu, Text::tr("Quorums"), own,
            {{Text::tr("Strict quorums"), {.sloppy = false}}, {Text::tr("Sloppy quorums"), {.sloppy = true}}},
            adopt);
    }
    menu.addSeparator();
    std::vector<SettingsChange> others = panes;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(pane));
    addItem(menu, Text::tr("Close this pane"), [&commands, others] { commands.compare(others); });
}

} // namespace ringlab
