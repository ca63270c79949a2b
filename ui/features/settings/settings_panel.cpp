#include "ui/features/settings/settings_panel.h"

#include "core/words/numbers.h"
#include "ui/features/keys/keys_dialog.h"
#include "ui/features/settings/placing_form.h"
#include "ui/features/settings/rule_menus.h"
#include "ui/features/settings/rule_options.h"
#include "ui/features/settings/setting_sliders.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/rule_words.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ringlab {
namespace {

/// The first space in which this many tokens are unlikely to collide, as far as the hash allows.
Space roomierSpace(const Cluster& cluster) {
    const auto tokens = static_cast<double>(cluster.tokenTotal());
    const Space widest = Space::ofBits(bitsOf(cluster.settings().hash.kind));
    for (const Space space : spacePresets) {
        if (space.last() > cluster.settings().space.last() && space.last() <= widest.last() &&
            space.size() > 5 * tokens * tokens) {
            return space;
        }
    }
    return widest;
}

/// It says what the sliders above it do, and opens a menu of the other ways.
QPushButton* makeModeButton(Document& document) {
    QPushButton* button =
        menuButton("settingsMode", [&document](QMenu& menu) { fillSettingsModeMenu(menu, document); });
    const auto showMode = [button, &document] {
        button->setText(
            QStringList{Text::tr("Changes apply at once"), Text::tr("Changes cut to a new step"),
                        Text::tr("Changes play as steps")}[static_cast<int>(document.settingsMode())]);
    };
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(&document, &Document::statusChanged, button, showMode);
    showMode();
    return button;
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(new SettingSliders(workspace, commands, false));
    sloppy_ = named(new QCheckBox(Text::tr("Sloppy quorums")), "sloppy");
    sloppy_->setToolTip(Text::tr("Sloppy quorums, with hints"));
    sloppy_->setFocusPolicy(Qt::TabFocus);
    connect(sloppy_, &QCheckBox::clicked, this,
            [this](bool on) { commands_.changeSettings({.sloppy = on}); });
    layout->addWidget(sloppy_);
    layout->addWidget(makeRuleOptions(workspace, commands, this));
    layout->addWidget(makeModeButton(workspace.document()));
    addButtons(*layout);
    pins_ = addNotice(*layout, "pins", Text::tr("Release"), [this] { commands_.releaseTokens(); });
    collisions_ = addNotice(*layout, "collisions", Text::tr("Enlarge"), [this] {
        commands_.changeSettings({.space = roomierSpace(workspace_.document().cluster())});
    });
    unmetWishes_ = addNotice(*layout, "unmetWishes", {}, {});
    addRules(*layout);
    connect(&workspace.document(), &Document::changed, this, &SettingsPanel::showSettings);
    connect(&workspace, &Workspace::themeChanged, this, &SettingsPanel::showSettings);
    connect(&workspace.player(), &Player::sceneChanged, this, &SettingsPanel::showNotices);
    showSettings();
    showNotices();
}

void SettingsPanel::addButtons(QVBoxLayout& layout) {
    reshuffle_ = quietButton("reshuffle", Text::tr("Reshuffle"),
                             Text::tr("The same steps on another ring, to see how much was luck"));
    QPushButton* ownKeys =
        quietButton("ownKeys", Text::tr("Your keys…"), Text::tr("Type or paste keys of your own"));
    connect(reshuffle_, &QPushButton::clicked, this, [this] { commands_.reshuffle(); });
    connect(ownKeys, &QPushButton::clicked, this, [this] { askForKeys(this, workspace_, commands_); });
    auto* row = new QHBoxLayout;
    row->addWidget(reshuffle_);
    row->addWidget(ownKeys);
    layout.addLayout(row);
}

SettingsPanel::Notice SettingsPanel::addNotice(QVBoxLayout& layout, const char* name, const QString& remedy,
                                               const std::function<void()>& apply) {
    const Notice notice{named(new QFrame, name), styledLabel("muted")};
    notice.box->setProperty("role", QStringLiteral("notice"));
    auto* row = new QHBoxLayout(notice.box);
    row->setContentsMargins(8, 5, 5, 5);
    row->addWidget(notice.text, 1);
    if (apply) {
        QPushButton* button = quietButton("remedy", remedy);
        connect(button, &QPushButton::clicked, this, apply);
        row->addWidget(button);
    }
    layout.addWidget(notice.box);
    return notice;
}

void SettingsPanel::addRules(QVBoxLayout& layout) {
    auto* rules = new QWidget;
    auto* column = new QVBoxLayout(rules);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(new PlacingForm(workspace_, commands_));
    column->addWidget(new SettingSliders(workspace_, commands_, true));
    rules->hide();

    fold_ = named(new QToolButton, "fold");
    fold_->setText(Text::tr("More settings"));
    fold_->setCheckable(true);
    fold_->setFocusPolicy(Qt::TabFocus);
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(fold_, &QToolButton::toggled, rules, &QWidget::setVisible);
    connect(fold_, &QToolButton::toggled, this, &SettingsPanel::showSettings);
    layout.addWidget(fold_);
    layout.addWidget(rules);
}

void SettingsPanel::showSettings() {
    sloppy_->setChecked(workspace_.document().cluster().traits().isSloppy);
    sloppy_->setVisible(workspace_.document().cluster().traits().offersSloppy);

    fold_->setIcon(lineIcon(fold_->isChecked() ? QStringLiteral("down") : QStringLiteral("next"),
                            workspace_.theme().mutedText));
}

void SettingsPanel::showNotices() {
    const Cluster& cluster = workspace_.scene()->cluster();
    const TokenRing* tokens = workspace_.scene()->after().placement->tokens();
    const Scenario& scenario = workspace_.document().scenario();
    const auto anyPane = [this](const auto& holds) {
        return std::ranges::any_of(workspace_.player().scenes(), holds);
    };

    reshuffle_->setVisible(
        anyPane([](const ScenePointer& scene) { return scene->cluster().traits().usesSeed; }));

    const bool hasStrategy =
        anyPane([](const ScenePointer& scene) { return !scene->cluster().rule().isRealSystem(); });
    // A real system with no traffic has nothing behind the fold.
    fold_->setVisible(hasStrategy || cluster.traits().hasTraffic);

    const auto setNotice = [](const Notice& notice, bool applies, const QString& text) {
        notice.text->setText(text);
        notice.box->setVisible(applies);
    };
    const auto pinned = std::ranges::count_if(
        cluster.members(), [&](NodeId node) { return !cluster.node(node).pinned.empty(); });
    setNotice(pins_, tokens != nullptr && !cluster.rule().isRealSystem() && pinned > 0 && !scenario.isByHand,
              Text::tr("%Ln [databases] were placed by hand, so the slider does not move them.", nullptr,
                       static_cast<int>(pinned)));
    const std::size_t collisions = workspace_.scene()->collisions;
    setNotice(collisions_, collisions > 0,
              Text::tr("%Ln virtual nodes land on a taken position.", nullptr, plural(collisions)));
    collisions_.box->findChild<QPushButton*>()->setVisible(roomierSpace(cluster) != cluster.settings().space);
    QStringList wishes;
    for (const ScenePointer& scene : workspace_.player().scenes()) {
        wishes += unmetWishes(scene->after());
    }
    wishes.removeDuplicates();
    setNotice(unmetWishes_, !wishes.isEmpty(), wishes.join(u' '));
}

} // namespace ringlab
