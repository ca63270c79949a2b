#pragma once

#include "ui/document/commands.h"

#include <QWidget>

namespace ringlab {

class NumberSlider;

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

/// The handy values that a strategy accepts.
std::vector<int> stopsOf(const NumericSetting& setting, Strategy strategy);

/// Whether some pane follows the scenario in what a change would set, so that making it would show.
bool isSharedSetting(const Scenario& scenario, const SettingsChange& change);

/// A slider for the keys, and for each setting that a strategy on show reads.
class SettingSliders : public QWidget {
public:
    SettingSliders(Workspace& workspace, Commands& commands, bool isFolded);

private:
    void showValues();

    Workspace& workspace_;
    NumberSlider* keys_;
    std::vector<std::pair<NumericSetting, NumberSlider*>> sliders_;
};

} // namespace ringlab
