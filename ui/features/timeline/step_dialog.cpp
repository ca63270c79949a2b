#include "ui/features/timeline/step_dialog.h"

#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/model/new_nodes.h"
#include "core/words/numbers.h"
#include "ui/features/databases/questions.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/step_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ringlab {
namespace {

enum class Kind { Add, Fail, Recover, Remove, Repair, Weight, Position, Split, Move, Pause, Other };

/// A step as the form shows it.
struct Fields {
    Kind kind = Kind::Other;
    QString databases;
    /// A weight, positions or a key.
    QString value;

    bool operator==(const Fields&) const = default;
};

QString positionsText(const std::vector<Position>& positions) {
    QStringList texts;
    std::ranges::transform(positions, std::back_inserter(texts),
                           [](Position position) { return QString::number(position); });
    return texts.join(u' ');
}

template <typename Items, typename NameOf>
QString listOf(const Items& items, NameOf nameOf) {
    QStringList names;
    for (const auto& item : items) {
        names << toQString(std::invoke(nameOf, item));
    }
    return names.join(u", ");
}

Fields fieldsOf(const Step& step, const Cluster& before) {
    return std::visit<Fields>(
        Overloaded{
            [](const AddStep& added) {
                return Fields{Kind::Add, listOf(added.nodes, &NodeSpec::name),
                              added.nodes.size() == 1 ? positionsText(added.nodes.front().pinned)
                                                      : QString()};
            },
            [&](const StatusStep& status) {
                return Fields{status.change == StatusChange::Fail      ? Kind::Fail
                              : status.change == StatusChange::Recover ? Kind::Recover
                                                                       : Kind::Remove,
                              listOf(before.namesIn(status), std::identity())};
            },
            [](const EditStep& edited) {
                const NodeEdit& edit = edited.edits.front();
                return edited.edits.size() > 1 || edit.weight.has_value() == edit.pinned.has_value()
                           ? Fields{}
                       : edit.weight
                           ? Fields{Kind::Weight, toQString(edit.name), weightText(*edit.weight)}
                           : Fields{Kind::Position, toQString(edit.name), positionsText(edit.pinned.value())};
            },
            [](const RangeStep& range) {
                return Fields{range.splits() ? Kind::Split : Kind::Move, toQString(range.to),
                              toQString(range.key)};
            },
            [](const RepairStep&) { return Fields{Kind::Repair}; },
            [](const PauseStep&) { return Fields{Kind::Pause}; }, [](const SetStep&) { return Fields{}; }},
        step);
}

class StepDialog : public FormDialog {
public:
    StepDialog(QWidget* parent, const QString& title, Cluster before, const Step& step)
        : FormDialog(parent, title), before_(std::move(before)), original_(step),
          shown_(fieldsOf(step, before_)), kind_(named(new QComboBox, "kind")),
          databases_(named(new QComboBox, "databases")),
          cuts_(named(new QCheckBox(Text::tr("Cut to it, without moving data")), "cuts")) {
        const Traits& traits = before_.traits();
        const auto offer = [this](Kind kind, const QString& text, bool applies = true) {
            if (applies || kind == shown_.kind) {
                kind_->addItem(text, static_cast<int>(kind));
            }
        };
        offer(Kind::Other, stepTitle(step), false);
        offer(Kind::Add, Text::tr("Add", "button"));
        offer(Kind::Fail, Text::tr("Fail", "button"));
        offer(Kind::Recover, Text::tr("Recover", "button"));
        offer(Kind::Remove, Text::tr("Remove", "button"));
        offer(Kind::Repair, Text::tr("Repair", "button"));
        offer(Kind::Weight, Text::tr("Change a weight"), traits.usesWeights);
        offer(Kind::Position, Text::tr("Move to other positions"), takesPositions());
        offer(Kind::Split, Text::tr("Split a range"), traits.keepsKeysInOrder);
        offer(Kind::Move, Text::tr("Move a range"), traits.keepsKeysInOrder);
        offer(Kind::Pause, Text::tr("Nothing: a pause for a note"));
        kind_->setCurrentIndex(kind_->findData(static_cast<int>(shown_.kind)));
        databases_->setEditable(true);
        databases_->setCompleter(nullptr);
        databases_->setInsertPolicy(QComboBox::NoInsert);
        databases_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        cuts_->setChecked(isCut(step));
        form().addRow(Text::tr("What happens"), kind_);
        form().addRow(Text::tr("[Databases]"), databases_);
        value_ = addLine("value", Text::tr("Positions"), shown_.value);
        form().addRow(QString(), cuts_);
        hint_ = styledLabel(
            "muted",
            Text::tr("To change its settings, use the sliders and menus while this step is on show."));
        form().addRow(hint_);
        showKind();
        databases_->setEditText(shown_.databases);
        if (!traits.keepsKeysInOrder) {
            kind_->setFocus();
        }
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
            const auto isAboutAKey = [](Kind one) { return one == Kind::Split || one == Kind::Move; };
            value_->setText(kind() == shown_.kind || (isAboutAKey(kind()) && isAboutAKey(shown_.kind))
                                ? shown_.value
                                : QString());
            showKind();
        });
    }

    Step step() const {
        const Fields typed{kind(), !databases_->isHidden() ? databases_->currentText().trimmed() : QString(),
                           !value_->isHidden() ? value_->text().trimmed() : QString()};
        // What the form cannot show, such as a rack, then stays.
        Step made = typed == shown_ ? original_ : stepFrom(typed);
        std::visit(
            [this](auto& one) {
                if constexpr (requires { one.cuts; }) {
                    one.cuts = cuts_->isChecked();
                }
            },
            made);
        return made;
    }

private:
    Kind kind() const { return static_cast<Kind>(kind_->currentData().toInt()); }
    bool takesPositions() const { return before_.traits().hasTokens && !before_.rule().isRealSystem(); }

    void listDatabases() {
        const Kind now = kind();
        const QString typed = databases_->currentText();
        databases_->clear();
        for (const NodeId node : now == Kind::Add ? std::vector<NodeId>() : before_.members()) {
            if (before_.canUndergo(node, now == Kind::Recover                     ? StatusChange::Recover
                                         : now == Kind::Fail || now == Kind::Move ? StatusChange::Fail
                                                                                  : StatusChange::Remove)) {
                databases_->addItem(toQString(before_.node(node).name));
            }
        }
        if (now == shown_.kind || databases_->findText(typed) >= 0) {
            databases_->setEditText(now == shown_.kind ? shown_.databases : typed);
        } else if (now == Kind::Add) {
            databases_->setEditText(toQString(nextFreeName(before_)));
        }
    }

    void showKind() {
        const Kind now = kind();
        listDatabases();
        form().setRowVisible(databases_, now < Kind::Pause && now != Kind::Repair && now != Kind::Split);
        form().setRowVisible(value_, (now > Kind::Repair && now < Kind::Pause) ||
                                         (now == Kind::Add && takesPositions()));
        form().setRowVisible(cuts_, now == Kind::Other || now == Kind::Weight || now == Kind::Position);
        form().setRowVisible(hint_, now == Kind::Other && std::holds_alternative<SetStep>(original_));
        static_cast<QLabel*>(form().labelForField(databases_))
            ->setText(now == Kind::Move ? Text::tr("To") : Text::tr("[Databases]"));
        static_cast<QLabel*>(form().labelForField(value_))
            ->setText(now == Kind::Weight  ? Text::tr("Weight")
                      : now == Kind::Split ? Text::tr("First key of the new range")
                      : now == Kind::Move  ? Text::tr("Any key of the range")
                                           : Text::tr("Positions"));
        value_->setPlaceholderText(now == Kind::Add || now == Kind::Position ? Text::tr("Placed by a hash")
                                                                             : QString());
    }

    std::vector<std::string> namesIn(const QString& text) const {
        std::vector<std::string> names;
        for (const QString& name : before_.find(text.toStdString()) ? QStringList{text} : text.split(u',')) {
            names.push_back(name.trimmed().toStdString());
        }
        return names;
    }

    std::vector<Position> positionsIn(QString text) const {
        std::vector<Position> positions;
        for (const QString& number :
             text.replace(QLatin1String(", "), QLatin1String(" ")).split(u' ', Qt::SkipEmptyParts)) {
            positions.push_back(typedNumber(number, 0, before_.settings().space.last()));
        }
        return positions;
    }

    AddStep additionOf(const Fields& typed) const {
        const auto* earlier = std::get_if<AddStep>(&original_);
        AddStep added = earlier != nullptr ? *earlier : AddStep{};
        const std::vector<std::string> names = namesIn(typed.databases);
        added.nodes.resize(names.size());
        for (std::size_t index = 0; index < names.size(); ++index) {
            added.nodes[index].name = names[index];
        }
        if (names.size() == 1) {
            added.nodes.front().pinned = positionsIn(typed.value);
        } else if (!typed.value.isEmpty()) {
            throw Refusal(Text::tr("positions can be given for one [database] at a time"));
        }
        return added;
    }

    Step stepFrom(const Fields& typed) const {
        const std::string name = typed.databases.toStdString();
        switch (typed.kind) {
        case Kind::Add:
            return additionOf(typed);
        case Kind::Fail:
            return StatusStep{StatusChange::Fail, namesIn(typed.databases)};
        case Kind::Recover:
            return StatusStep{StatusChange::Recover, namesIn(typed.databases)};
        case Kind::Remove:
            return StatusStep{StatusChange::Remove, namesIn(typed.databases)};
        case Kind::Repair:
            return RepairStep{};
        case Kind::Weight:
            return EditStep{{{.name = name, .weight = typedWeight(typed.value)}}};
        case Kind::Position:
            return EditStep{{{.name = name, .pinned = positionsIn(typed.value)}}};
        case Kind::Move:
            if (name.empty()) {
                throw Refusal(Text::tr("a [database] needs a name"));
            }
            [[fallthrough]];
        case Kind::Split:
            return RangeStep{typed.value.toStdString(), name};
        case Kind::Pause:
            return PauseStep{};
        case Kind::Other:
            break;
        }
        return original_;
    }

    Cluster before_;
    Step original_;
    Fields shown_;
    QComboBox* kind_;
    QComboBox* databases_;
    QCheckBox* cuts_;
    QLineEdit* value_ = nullptr;
    QLabel* hint_ = nullptr;
};

} // namespace

void askToInsertStep(QWidget* parent, Workspace& workspace, Commands& commands) {
    const Document& document = workspace.document();
    const Step suggestion =
        joining({nextFreeName(Cluster(document.scenario(), document.scenario().steps.size()))});
    auto* dialog =
        new StepDialog(parent, Text::tr("Insert a step after this one"), document.cluster(), suggestion);
    dialog->ask([dialog, &commands] { commands.insertStep(dialog->step()); });
}

void askToEditStep(QWidget* parent, Workspace& workspace, Commands& commands) {
    const Document& document = workspace.document();
    auto* dialog =
        new StepDialog(parent, Text::tr("Edit this step"), Cluster(document.scenario(), document.step() - 1),
                       *document.scenario().steps.at(document.step() - 1));
    dialog->ask([dialog, &commands] { commands.replaceStep(dialog->step()); });
}

void askToAddStep(QWidget* parent, Workspace& workspace, const Step& suggestion) {
    auto* dialog = new StepDialog(parent, Text::tr("Add a step"), workspace.document().cluster(), suggestion);
    dialog->ask([dialog, &workspace] { workspace.document().addStep(dialog->step()); });
}

} // namespace ringlab
