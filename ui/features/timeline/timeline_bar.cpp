#include "ui/features/timeline/timeline_bar.h"

#include "core/words/numbers.h"
#include "ui/features/timeline/step_strip.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/plain_widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ringlab {
namespace {

constexpr int scrubberSteps = 200;

QComboBox* makeSpeedBox(Playback& playback) {
    auto* box = named(new QComboBox, "speed");
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(Text::tr("Speed"));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        box->addItem(weightText(speed) + u'×', speed);
    }
    box->setCurrentIndex(box->findData(playback.speed()));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, &playback] { playback.setSpeed(box->currentData().toDouble()); });
    return box;
}

} // namespace

TimelineBar::TimelineBar(Workspace& workspace, const Actions& actions, Extent extent)
    : workspace_(workspace), actions_(actions), extent_(extent),
      steps_(named(new StepStrip(workspace), "steps")), scrubber_(named(new GestureSlider, "scrubber")),
      detour_(named(new QWidget, "detour")), detourText_(plainLabel()) {
    setObjectName(QStringLiteral("timeline"));
    scrubber_->setRange(0, scrubberSteps);
    scrubber_->setSingleStep(scrubberSteps / 20);
    scrubber_->setFixedWidth(130);
    scrubber_->setAccessibleName(Text::tr("Time within this step"));
    scrubber_->setToolTip(Text::tr("Drag to move through this step"));

    detourText_->setProperty("role", QStringLiteral("detour"));
    auto* detourRow = new QHBoxLayout(detour_);
    detourRow->setContentsMargins({});
    detourRow->addWidget(detourText_);
    detourRow->addWidget(buttonFor(actions.leaveDetour, Qt::ToolButtonTextOnly));
    detourRow->addWidget(buttonFor(actions.keepDetour, Qt::ToolButtonTextOnly));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 14, 8);
    row->setSpacing(5);
    for (QAction* action : {actions.previous, actions.play, actions.next, actions.replay}) {
        row->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    }
    QWidget* speed = makeSpeedBox(workspace.playback());
    row->addWidget(scrubber_);
    row->addWidget(speed);
    if (extent == Extent::Whole) {
        row->insertSpacing(4, 4);
        row->insertSpacing(6, 4);
        row->addSpacing(12);
    } else {
        row->setContentsMargins(4, 3, 4, 3);
        row->setSpacing(3);
        steps_->setMinimumWidth(60);
        detourText_->hide();
        scrubber_->hide();
        speed->hide();
    }
    row->addWidget(steps_, 1);
    row->addWidget(detour_);

    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int value) { workspace_.playback().pauseAt(static_cast<double>(value) / scrubberSteps); });
    connect(steps_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->addActions({actions_.replay, actions_.goToStep, actions_.note, actions_.insertStep,
                          actions_.editStep, actions_.duplicateStep, actions_.stepEarlier, actions_.stepLater,
                          actions_.deleteStep, actions_.startHere});
        showMenu(menu, steps_->mapToGlobal(point));
    });
    connect(&workspace.playback(), &Playback::changed, this, &TimelineBar::showPlayback);
    connect(&workspace.document(), &Document::changed, this, &TimelineBar::showDetour);
    connect(&workspace, &Workspace::themeChanged, this, &TimelineBar::showPlayIcon);
    showPlayIcon();
    showPlayback();
    showDetour();
}

void TimelineBar::showPlayback() {
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setValue(qRound(workspace_.playback().time() * scrubberSteps));
    scrubber_->setEnabled(workspace_.document().step() > 0 ||
                          workspace_.document().cluster().traits().hasTraffic);
    if (showsPlaying_ != workspace_.playback().isPlaying()) {
        showPlayIcon();
    }
}

void TimelineBar::showPlayIcon() {
    showsPlaying_ = workspace_.playback().isPlaying();
    actions_.play->setIcon(
        lineIcon(showsPlaying_ ? QStringLiteral("pause") : QStringLiteral("play"), workspace_.theme().text));
}

void TimelineBar::showDetour() {
    const Scenario& scenario = workspace_.document().scenario();
    const bool isDetour = !scenario.setAside.empty();
    detour_->setVisible(isDetour);
    steps_->setVisible(!isDetour || extent_ == Extent::Whole);
    actions_.leaveDetour->setEnabled(isDetour);
    actions_.keepDetour->setEnabled(isDetour);
    actions_.insertDetour->setEnabled(isDetour);
    if (isDetour) {
        const Steps& original = scenario.setAside.back().steps;
        const int count = plural(original.size() - sharedStepCount(scenario.steps, original));
        const QString name = scenario.setAside.size() == 1
                                 ? Text::tr("Detour")
                                 : Text::tr("Detour %1").arg(scenario.setAside.size());
        detourText_->setText(count == 0 ? name
                                        : Text::tr("%1: %Ln steps set aside", nullptr, count).arg(name));
    }
}

} // namespace ringlab
