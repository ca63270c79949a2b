#include "ui/widgets/answer_box.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/widgets/plain_widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace ringlab {
namespace {

/// With either a point or a comma before its decimals.
std::optional<double> decimalIn(QString text) {
    text.removeIf([](QChar letter) { return letter.isSpace(); });
    bool isNumber = false;
    double number = QLocale().toDouble(text, &isNumber);
    if (!isNumber) {
        number = text.replace(u',', u'.').toDouble(&isNumber);
    }
    return isNumber ? std::optional(number) : std::nullopt;
}

/// A part may be typed as a fraction.
std::optional<double> numberIn(const QString& text, const AnswerPrompt& prompt) {
    if (!text.contains(u'/')) {
        return decimalIn(text);
    }
    const std::optional<double> above = decimalIn(text.section(u'/', 0, 0));
    const std::optional<double> below = decimalIn(text.section(u'/', 1));
    return above && below && *below > 0
               ? std::optional(std::round((prompt.unit == u"%" ? 10'000 : 100) * *above / *below) / 100)
               : std::nullopt;
}

} // namespace

AnswerBox::AnswerBox() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(5);
}

void AnswerBox::pose(const AnswerPrompt& prompt) {
    if (std::exchange(prompt_, prompt) == prompt) {
        return;
    }
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    buttons_.clear();
    menu_ = nullptr;
    line_ = nullptr;
    QStringList labels;
    std::ranges::transform(prompt.names, std::back_inserter(labels), shortened);
    for (const QString& choice : prompt.choices) {
        labels << (prompt.hasLongChoices() ? choiceLetter(labels.size()) : choice);
    }
    const qsizetype letters = labels.join(QString()).size();
    if (prompt.form == AnswerForm::Place || prompt.form == AnswerForm::Number) {
        addLine();
    } else if (!labels.isEmpty() && labels.size() <= 8 &&
               letters <= 7 * std::max<qsizetype>(labels.size(), 5)) {
        addButtons(labels, letters + 3 * labels.size() <= 36 ? 8 : 4);
    } else {
        addMenu();
    }
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->show();
    }
}

void AnswerBox::addButtons(const QStringList& labels, int mostInRow) {
    for (int option = 0; option < labels.size(); ++option) {
        QPushButton* button = buttons_.emplace_back(quietButton("option", withoutMnemonics(labels[option])));
        button->setCheckable(true);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, option] { pick(static_cast<std::size_t>(option)); });
        grid_->addWidget(button, option / mostInRow, option % mostInRow);
    }
    setFocusProxy(buttons_.front());
}

void AnswerBox::addMenu() {
    menu_ = menuButton("options", [this](QMenu& menu) {
        const std::vector<std::string>& names = prompt_.value().names;
        for (std::size_t option = 0; option < names.size(); ++option) {
            QAction* action = menu.addAction(withoutMnemonics(shortened(names[option])));
            action->setCheckable(true);
            action->setChecked(isPicked(option));
            connect(action, &QAction::triggered, this, [this, option] { pick(option); });
        }
    });
    menu_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(menu_, 0, 0);
    setFocusProxy(menu_);
}

void AnswerBox::addLine() {
    line_ = named(new QLineEdit, "number");
    line_->setPlaceholderText(prompt_.value().form == AnswerForm::Place ? Text::tr("Position")
                                                                        : Text::tr("Your answer"));
    line_->setAccessibleName(line_->placeholderText());
    line_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral(R"([0-9.,/\s]{0,27})"),
                                                           QRegularExpression::UseUnicodePropertiesOption),
                                        line_));
    connect(line_, &QLineEdit::textEdited, this,
            [this](const QString& text) { Q_EMIT responded({.number = numberIn(text, prompt_.value())}); });
    connect(line_, &QLineEdit::returnPressed, this, &AnswerBox::entered);
    grid_->addWidget(line_, 0, 0);
    grid_->addWidget(plainLabel(prompt_.value().unit), 0, 1);
    setFocusProxy(line_);
}

bool AnswerBox::isPicked(std::size_t option) const {
    const AnswerPrompt& prompt = prompt_.value();
    return prompt.form == AnswerForm::Choice ? response_.number == static_cast<double>(option)
                                             : response_.names.contains(prompt.names[option]);
}

void AnswerBox::pick(std::size_t option) {
    Response response = response_;
    if (const AnswerPrompt& prompt = prompt_.value(); prompt.form == AnswerForm::Choice) {
        response.number = static_cast<double>(option);
    } else {
        response.toggle(prompt.names[option], prompt.form);
    }
    Q_EMIT responded(response);
}

void AnswerBox::showResponse(const Response& response) {
    response_ = response;
    for (std::size_t option = 0; option < buttons_.size(); ++option) {
        buttons_[option]->setChecked(isPicked(option));
    }
    if (menu_ != nullptr) {
        menu_->setText(response.isEmpty() ? Text::tr("Your answer")
                                          : withoutMnemonics(responseText(response)));
    }
    // What is being typed stays as it is.
    if (line_ != nullptr && numberIn(line_->text(), prompt_.value()) != response.number) {
        line_->setText(responseText(response));
    }
}

} // namespace ringlab
