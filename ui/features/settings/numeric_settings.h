#pragma once

#include "core/model/scenario.h"
#include "core/model/strategy_traits.h"

#include <QString>

#include <vector>

namespace ringlab {

/// A numeric setting as the window offers it.
struct NumericSetting {
    const char* name;
    QString label;
    std::vector<int> stops;
    int most;
    bool StrategyTraits::*isRead;
    int (*valueIn)(const Settings&);
    SettingsChange (*changeTo)(int);
    /// What 0 means, where it is no number.
    QString zero;
    /// Seldom needed, so behind the fold.
    bool isFolded = false;
};

std::vector<NumericSetting> numericSettings();

/// In a real system's own words.
QString labelOf(const NumericSetting& setting, const Settings& settings);

/// The handy values that a strategy accepts.
std::vector<int> stopsOf(const NumericSetting& setting, Strategy strategy);

/// Whether some pane follows the scenario in what a change would set, so that making it would show.
bool isSharedSetting(const Scenario& scenario, const SettingsChange& change);

} // namespace ringlab
