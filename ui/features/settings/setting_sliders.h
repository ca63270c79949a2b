#pragma once

#include "ui/document/commands.h"
#include "ui/features/settings/numeric_settings.h"

#include <QWidget>

namespace ringlab {

class NumberSlider;

/// A slider for the keys, and for each setting that a strategy on show reads.
class SettingSliders : public QWidget {
public:
    SettingSliders(Workspace& workspace, Commands& commands, bool isFolded);

private:
    void showValues();

    Workspace& workspace_;
    NumberSlider* keys_ = nullptr;
};

} // namespace ringlab
