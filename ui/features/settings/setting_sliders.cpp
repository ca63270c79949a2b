#include "ui/features/settings/setting_sliders.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/plain_widgets.h"

#include <QSpinBox>
#include <QVBoxLayout>

namespace ringlab {

SettingSliders::SettingSliders(Workspace& workspace, Commands& commands, bool isFolded)
    : workspace_(workspace) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    const auto add = [&](NumberSlider* slider) {
        connect(slider, &NumberSlider::finished, this, [this, &commands] {
            commands.finishDrag();
            showValues();
        });
        layout->addWidget(slider);
    };
    if (!isFolded) {
        keys_ = named(
            new NumberSlider(Text::tr("Keys"),
                             {0,   5,    10,   15,   20,     30,     50,     100,     150,     240,
                              500, 1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000, 250'000, 1'000'000},
                             limits::keys),
            "keys");
        connect(keys_, &NumberSlider::moved, this,
                [&commands](int value) { commands.dragKeyCount(static_cast<std::size_t>(value)); });
        add(keys_);
    }
    for (const NumericSetting& setting : numericSettings(defaultSettings)) {
        if (setting.isFolded != isFolded) {
            continue;
        }
        auto* slider = named(new NumberSlider(setting.label, setting.stops, setting.most), setting.name);
        slider->findChild<QSpinBox*>()->setSpecialValueText(setting.zero);
        connect(slider, &NumberSlider::moved, this, [&commands, changeTo = setting.changeTo](int value) {
            commands.dragSettings(changeTo(value));
        });
        add(slider);
    }
    connect(&workspace.document(), &Document::changed, this, &SettingSliders::showValues);
    showValues();
}

void SettingSliders::showValues() {
    const Scenario& scenario = workspace_.document().scenario();
    const Settings& settings = workspace_.document().cluster().chosenSettings();
    if (keys_ != nullptr) {
        keys_->showValue(static_cast<int>(scenario.keys.size()));
    }
    for (const NumericSetting& setting : numericSettings(settings)) {
        auto* slider = findChild<NumberSlider*>(QLatin1String(setting.name), Qt::FindDirectChildrenOnly);
        if (slider == nullptr) {
            continue;
        }
        const auto follows = [&](const SettingsChange& own) {
            return !overlap(own, setting.changeTo(setting.stops.front())) &&
                   setting.isRead(changed(settings, own));
        };
        slider->relabel(setting.label, setting.stops);
        slider->showValue(setting.valueIn(settings));
        slider->setVisible(scenario.panes.empty() ? follows({})
                                                  : std::ranges::any_of(scenario.panes, follows));
    }
}

} // namespace ringlab
