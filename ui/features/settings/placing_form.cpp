#include "ui/features/settings/placing_form.h"

#include "core/base/limits.h"
#include "core/model/typed_values.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/features/settings/numeric_settings.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ringlab {

PlacingForm::PlacingForm(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setSpacing(5);
    hash_ = addBox("hash", Text::tr("Hash"), makeChoiceBox<HashKind>([this](HashKind hash) {
                       if (hash > HashKind::Number) {
                           askForFormula();
                       } else {
                           change({.hash = hash});
                       }
                   }));
    hash_->addItem(QStringLiteral("(a × x + b) mod m…"));
    space_ = addBox("space", Text::tr("Positions"), new QComboBox);
    for (const Space space : spacePresets) {
        space_->addItem(spaceSizeText(space));
    }
    space_->addItem(Text::tr("Another number…"));
    connect(space_, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(spacePresets)) {
            change({.space = spacePresets[static_cast<std::size_t>(index)]});
        } else {
            askForSpace();
        }
    });
    reduction_ =
        addBox("reduction", Text::tr("Taken from"),
               makeChoiceBox<Reduction>([this](Reduction reduction) { change({.reduction = reduction}); }));
    reduction_->setToolTip(Text::tr("How a hash becomes a position"));
    direction_ =
        addBox("direction", Text::tr("Direction"),
               makeChoiceBox<Direction>([this](Direction direction) { change({.direction = direction}); }));
    spread_ = addBox("spread", Text::tr("Placing"),
                     makeChoiceBox<Spread>([this](Spread spread) { change({.spread = spread}); }));
    label_ = addLine("label", Text::tr("Label"), [](const QString& text) {
        checkLabel(text.toStdString());
        return SettingsChange{.label = text.toStdString()};
    });
    label_->setToolTip(
        Text::tr("The text that is hashed for a virtual node. Without {i}, each [database] has one."));
    splits_ = addLine("splits", Text::tr("Splits"), [](const QString& text) {
        std::vector<std::string> splits;
        for (const QString& split : text.split(u',')) {
            splits.push_back(split.trimmed().toStdString());
        }
        return SettingsChange{.splits = checkedSplits(std::move(splits))};
    });
    splits_->setPlaceholderText(Text::tr("Equal ranges"));
    splits_->setToolTip(Text::tr("The first key of each range, with commas between: g, p"));

    connect(&workspace.document(), &Document::changed, this, &PlacingForm::showSettings);
    connect(&workspace.player(), &Player::sceneChanged, this, &PlacingForm::showRows);
    showSettings();
    showRows();
}

QComboBox* PlacingForm::addBox(const char* name, const QString& label, QComboBox* box) {
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(label, named(box, name));
    return box;
}

QLineEdit* PlacingForm::addLine(const char* name, const QString& label,
                                const std::function<SettingsChange(const QString&)>& read) {
    auto* line = named(new QLineEdit, name);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(line, &QLineEdit::editingFinished, this, [this, line, read] {
        if (line->isModified()) {
            line->setModified(false);
            commands_.attempt([&] { change(read(line->text().trimmed())); });
            showSettings();
        }
    });
    form_->addRow(label, line);
    return line;
}

void PlacingForm::change(const SettingsChange& wanted) {
    commands_.changeSettings(wanted);
    showSettings();
}

void PlacingForm::askForSpace() {
    // The box goes back to the size in force until another is accepted.
    showSettings();
    askForLine(this, Text::tr("Positions"), Text::tr("How many positions does the ring have?"), {},
               [this](const QString& text) { change({.space = typedSpace(text)}); });
}

void PlacingForm::askForFormula() {
    showSettings();
    const Settings& settings = workspace_.document().cluster().chosenSettings();
    auto* dialog = new FormDialog(this, Text::tr("Hash"));
    dialog->form().addRow(styledLabel(
        "muted", Text::tr("A name’s position is (a × x + b) mod m, where x is the number in the name.")));
    const QLineEdit* times =
        dialog->addLine("times", QStringLiteral("a"), QString::number(settings.hash.times));
    const QLineEdit* plus = dialog->addLine("plus", QStringLiteral("b"), QString::number(settings.hash.plus));
    const QLineEdit* size =
        dialog->addLine("size", QStringLiteral("m"),
                        settings.space.last() < 1'000'000 ? QString::number(settings.space.last() + 1)
                                                          : QStringLiteral("100"));
    dialog->ask([=, this] {
        constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
        change(
            {.hash = Hash::ofNumber(typedNumber(times->text(), 0, most), typedNumber(plus->text(), 0, most)),
             .space = typedSpace(size->text())});
    });
}

void PlacingForm::showSettings() {
    const Settings& settings = workspace_.document().cluster().chosenSettings();
    hash_->setPlaceholderText(nameOf(settings.hash));
    hash_->setCurrentIndex(hash_->findText(nameOf(settings.hash)));
    space_->setPlaceholderText(spaceSizeText(settings.space));
    space_->setCurrentIndex(space_->findText(spaceSizeText(settings.space)));
    reduction_->setCurrentIndex(static_cast<int>(settings.reduction));
    direction_->setCurrentIndex(static_cast<int>(settings.direction));
    spread_->setCurrentIndex(static_cast<int>(settings.spread));
    label_->setText(toQString(settings.label));
    QStringList splits;
    std::ranges::transform(settings.splits, std::back_inserter(splits), toQString);
    splits_->setText(splits.join(u", "));
}

void PlacingForm::showRows() {
    const auto showIf = [this](QWidget* field, const auto& holds) {
        // A real system has its own hash and ring.
        form_->setRowVisible(
            field, std::ranges::any_of(workspace_.player().scenes(), [&](const ScenePointer& scene) {
                return !scene->cluster().rule().isRealSystem() &&
                       holds(scene->cluster().traits(), scene->cluster().settings());
            }));
    };
    using Has = const Traits&;
    using Set = const Settings&;
    showIf(hash_, [](Has traits, Set) { return !traits.keepsKeysInOrder; });
    showIf(space_, [](Has traits, Set) { return !traits.keepsKeysInOrder; });
    showIf(reduction_, [](Has traits, Set settings) {
        return !traits.keepsKeysInOrder && settings.hash.kind < HashKind::Sum;
    });
    showIf(direction_, [](Has traits, Set) { return traits.hasTokens && !traits.hasFingers; });
    showIf(spread_, [](Has traits, Set) { return traits.hasTokens; });
    showIf(label_, [](Has traits, Set settings) {
        return traits.hasTokens && settings.spread == Spread::Labels &&
               settings.hash.kind != HashKind::Number;
    });
    showIf(splits_, [](Has traits, Set) { return traits.keepsKeysInOrder; });
    hash_->setEnabled(isSharedSetting(workspace_.document().scenario(), {.hash = Hash()}));
    spread_->setEnabled(isSharedSetting(workspace_.document().scenario(), {.spread = Spread{}}));
}

} // namespace ringlab
