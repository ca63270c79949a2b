#pragma once

#include "core/model/editing.h"
#include "core/model/rule.h"

namespace ringlab {

/// In the order of the menus.
const std::vector<const Rule*>& allRules();
std::vector<const Rule*> textbookRules();
std::vector<const Rule*> realSystems();
/// The id must be a rule's.
const Rule& ruleById(std::string_view id);

std::vector<const Option*> allOptions();
/// The name must be an option's.
const Option& optionByName(std::string_view name);

/// Panes that are worth seeing side by side. One about balance asks for enough keys to drown their luck.
struct ReadyComparison {
    QString title;
    std::vector<SettingsChange> panes;
    std::uint32_t leastKeys = 0;
    /// What else it needs in order to make its point.
    Draft (*prepare)(Draft) = nullptr;
};
std::vector<ReadyComparison> readyComparisons();
/// The panes that a comparison starts with: a rule beside its usual rival.
std::vector<SettingsChange> firstPanes(const Rule& rule);

} // namespace ringlab
