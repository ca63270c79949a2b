#include "ui/features/settings/rule_options.h"

#include "core/base/text.h"
#include "core/model/typed_values.h"
#include "core/rules/rules.h"
#include "ui/widgets/plain_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ringlab {
namespace {

class RuleOptions : public QWidget {
public:
    RuleOptions(Workspace& workspace, Commands& commands, QWidget* parent)
        : QWidget(parent), document_(workspace.document()), commands_(commands),
          form_(new QFormLayout(this)) {
        form_->setContentsMargins({});
        form_->setSpacing(5);
        for (const Option* option : allOptions()) {
            if (option->stops.empty()) {
                addRow(*option);
            }
        }
        connect(&document_, &Document::changed, this, &RuleOptions::showSettings);
        showSettings();
    }

private:
    struct Row {
        const Option* option;
        QWidget* field;
        std::function<void(const OptionValue&)> show;
    };

    Row checkBox(const Option& option) {
        auto* box = new QCheckBox(Text::tr(option.label));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, &option](bool isOn) { change(option, isOn); });
        return {&option, box, [box](const OptionValue& value) { box->setChecked(std::get<bool>(value)); }};
    }

    Row choiceBox(const Option& option) {
        auto* box = new QComboBox;
        box->setFocusPolicy(Qt::TabFocus);
        for (const Option::Choice& choice : option.choices) {
            box->addItem(Text::tr(choice.label), typedText(choice.value));
        }
        connect(box, &QComboBox::activated, this,
                [this, &option](std::size_t index) { change(option, option.choices[index].value); });
        return {&option, box,
                [box](const OptionValue& value) { box->setCurrentIndex(box->findData(typedText(value))); }};
    }

    Row line(const Option& option) {
        auto* line = new QLineEdit;
        line->setPlaceholderText(Text::tr(option.whenEmpty));
        connect(line, &QLineEdit::editingFinished, this, [this, line, &option] {
            if (line->isModified()) {
                line->setModified(false);
                commands_.attempt([&] {
                    const OptionValue value = parseTyped(option, line->text().trimmed());
                    checkDatacenters(document_.scenario(), {{&option, value}});
                    change(option, value);
                });
            }
            showSettings();
        });
        return {&option, line, [line](const OptionValue& value) {
                    line->setText(value == OptionValue(0.0) ? QString() : typedText(value));
                }};
    }

    void addRow(const Option& option) {
        const bool isFlag = std::holds_alternative<bool>(option.usual);
        QWidget* field = rows_
                             .emplace_back(isFlag                   ? checkBox(option)
                                           : option.choices.empty() ? line(option)
                                                                    : choiceBox(option))
                             .field;
        named(field, option.name)->setToolTip(Text::tr(option.tip));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (isFlag) {
            form_->addRow(field);
        } else {
            form_->addRow(Text::tr(option.label), field);
        }
    }

    void change(const Option& option, const OptionValue& value) {
        commands_.changeSettings(
            changed(SettingsChange{.options = option.implies}, {.options = {{&option, value}}}));
        showSettings();
    }

    void showSettings() {
        const Settings& settings = document_.cluster().chosenSettings();
        bool hasRows = false;
        for (const Row& row : rows_) {
            const bool applies = std::ranges::contains(settings.rule->profile().options, row.option) &&
                                 (row.option->applies == nullptr || row.option->applies(settings.options));
            row.show(row.option->in(settings.options));
            form_->setRowVisible(row.field, applies);
            hasRows = hasRows || applies;
        }
        setHidden(!hasRows);
    }

    Document& document_;
    Commands& commands_;
    QFormLayout* form_;
    std::vector<Row> rows_;
};

} // namespace

QWidget* makeRuleOptions(Workspace& workspace, Commands& commands, QWidget* parent) {
    return new RuleOptions(workspace, commands, parent);
}

} // namespace ringlab
