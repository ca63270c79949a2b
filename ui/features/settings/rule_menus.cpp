#include "ui/features/settings/rule_menus.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/words/names.h"
#include "ui/features/help/help.h"
#include "ui/features/settings/numeric_settings.h"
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

/// A submenu in which a pane takes one of some values as its own, or shares the scenario's.
void addOwnSetting(QMenu& menu, const QString& title, const SettingsChange& own,
                   const std::vector<std::pair<QString, SettingsChange>>& values,
                   const std::function<void(const SettingsChange&)>& adopt) {
    QMenu& submenu = *menu.addMenu(title);
    const SettingsChange shared = without(own, values.front().second);
    addItem(submenu, Text::tr("Shared"), [=] { adopt(shared); }, shared == own);
    submenu.addSeparator();
    for (const auto& [text, value] : values) {
        addItem(
            submenu, text, [adopt, wanted = changed(own, value)] { adopt(wanted); },
            changed(own, value) == own);
    }
}

template <typename Choice, typename Value>
std::vector<std::pair<QString, SettingsChange>> everyValueOf(std::optional<Value> SettingsChange::* field) {
    std::vector<std::pair<QString, SettingsChange>> values;
    for (const Word<Choice>& word : wordsFor(Choice{})) {
        values.emplace_back(nameOf(word.choice), SettingsChange{}).second.*field = word.choice;
    }
    return values;
}

} // namespace

void fillRuleMenu(QMenu& menu, const Rule& current, const std::function<void(const Rule&)>& pick) {
    const auto offer = [&](QMenu& into, std::span<const Rule* const> rules) {
        for (const Rule* rule : rules) {
            addItem(into, rule->menuName(), [pick, rule] { pick(*rule); }, rule == &current);
        }
    };
    constexpr std::size_t leading = 5;
    const std::vector<const Rule*> textbook = textbookRules();
    offer(menu, std::span(textbook).first(leading));
    offer(*menu.addMenu(Text::tr("More")), std::span(textbook).subspan(leading));
    offer(*menu.addMenu(Text::tr("Real systems")), realSystems());
}

void fillCompareMenu(QMenu& menu, Workspace& workspace, Commands& commands) {
    const auto offer = [&](const QString& text, const std::vector<SettingsChange>& panes) {
        return addItem(menu, text, [&commands, panes] { commands.compare(panes); });
    };
    for (const ReadyComparison& ready : readyComparisons()) {
        addItem(menu, ready.title, [&commands, ready] { commands.setUp(ready); });
    }

    std::vector<SettingsChange> panes = workspace.document().scenario().panes;
    if (panes.empty()) {
        return;
    }
    menu.addSeparator();
    const std::vector<const Rule*> rules = textbookRules();
    panes.push_back({.rule = *std::ranges::find_if(rules, [&](const Rule* rule) {
                         return std::ranges::count(panes, std::optional(rule), &SettingsChange::rule) == 0;
                     })});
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
    addItem(
        menu, Text::tr("Requests for the newest keys"),
        [&commands, wanted = !settings.newest] {
            commands.changeSettings({.chart = Measure::Requests, .newest = wanted});
        },
        settings.newest)
        ->setEnabled(settings.mode != TrafficMode::Off);
    QMenu& chart = *menu.addMenu(Text::tr("What the chart counts"));
    for (const Word<Measure>& word : wordsFor(Measure{})) {
        addItem(
            chart, nameOf(word.choice), [&commands, word] { commands.chart(word.choice); },
            word.choice == workspace.scene()->after().measure());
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
    const Settings settings = changed(workspace.document().cluster().chosenSettings(), own);
    const Traits traits = traitsOf(settings);
    const auto adopt = [&commands, panes, pane](const SettingsChange& wanted) {
        std::vector<SettingsChange> changedPanes = panes;
        changedPanes[pane] = wanted;
        commands.compare(changedPanes);
    };
    fillRuleMenu(menu, *settings.rule,
                 [&commands, pane](const Rule& picked) { commands.switchPaneRule(pane, picked); });
    menu.addSeparator();
    for (const NumericSetting& setting : numericSettings(settings)) {
        if (setting.isRead(settings) && !setting.isFolded) {
            std::vector<std::pair<QString, SettingsChange>> values;
            values.reserve(setting.stops.size());
            for (const int stop : setting.stops) {
                values.emplace_back(stop == 0 && !setting.zero.isEmpty()
                                        ? setting.zero
                                        : grouped(static_cast<std::size_t>(stop)),
                                    setting.changeTo(stop));
            }
            addOwnSetting(menu, setting.label, own, values, adopt);
        }
    }
    if (!settings.rule->isRealSystem()) {
        if (!traits.keepsKeysInOrder) {
            addOwnSetting(menu, Text::tr("Hash"), own, everyValueOf<HashKind>(&SettingsChange::hash), adopt);
        }
        if (traits.usesVnodes) {
            addOwnSetting(menu, Text::tr("Placing"), own, everyValueOf<Spread>(&SettingsChange::spread),
                          adopt);
        }
        addOwnSetting(menu, Text::tr("Racks"), own,
                      {{Text::tr("Copies on different racks"), {.rackAware = true}},
                       {Text::tr("Racks ignored"), {.rackAware = false}}},
                      adopt);
    }
    if (traits.offersSloppy) {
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

void fillSettingsModeMenu(QMenu& menu, Document& document) {
    const QStringList texts{Text::tr("Apply changes at once, to all the steps so far"),
                            Text::tr("Cut to a new step that shows the other design"),
                            Text::tr("Play changes as steps, and migrate the data")};
    for (const SettingsMode mode : {SettingsMode::Replay, SettingsMode::Cut, SettingsMode::Migrate}) {
        addItem(
            menu, texts[static_cast<int>(mode)], [&document, mode] { document.setSettingsMode(mode); },
            mode == document.settingsMode());
    }
}

} // namespace ringlab
