#pragma once
#include "core/model/scenario.h"

#include <QString>

#include <functional>
#include <vector>

namespace ringlab {

/// A numeric setting as the window offers it.
struct NumericSetting {
    const char* name;
    QString label;
    std::vector<int> stops;
    int most;

    /// What 0 means, where it is no number.
    QString zero;
    /// Seldom needed, so behind the fold.
    bool isFolded = false;
    std::function<bool(const Settings&)> isRead;
    std::function<int(const Settings&)> valueIn;
    std::function<SettingsChange(int)> changeTo;
};

/// The same ones for every rule, but with the words and the handy values of the rule in force.
std::vector<NumericSetting> numericSettings(const Settings& inForce);

/// Whether some pane follows the scenario in what a change would set, so that making it would show.
bool isSharedSetting(const Scenario& scenario, const SettingsChange& change);

} // namespace ringlab
