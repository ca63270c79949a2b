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
    /// Null for a setting that every strategy reads.
    bool StrategyTraits::*isRead;
    int (*valueIn)(const Settings&);
    SettingsChange (*changeTo)(int);
};

std::vector<NumericSetting> numericSettings();

/// Whether some pane follows the scenario in what a change would set, so that making it would show.
bool isSharedSetting(const Scenario& scenario, const SettingsChange& change);

/// A slider for the keys, and for each setting that a strategy on show reads.
class SettingSliders : public QWidget {
public:
    SettingSliders(Workspace& workspace, Commands& commands);

private:
    void showValues();

    Workspace& workspace_;
    NumberSlider* keys_;
    std::vector<std::pair<NumericSetting, NumberSlider*>> sliders_;
};

} // namespace ringlab
