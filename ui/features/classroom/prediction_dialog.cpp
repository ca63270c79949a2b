#include "ui/features/classroom/prediction_dialog.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/annotation_file.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/answer_words.h"
#include "ui/words/language.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace ringlab {
namespace {

std::optional<double> optionalNumber(const QLineEdit* line) {
    bool isNumber = false;
    const double number = QLocale().toDouble(line->text().remove(u'%').remove(u'×'), &isNumber);
    if (!line->text().trimmed().isEmpty() && !(isNumber && std::isfinite(number))) {
        throw Refusal(Text::tr("%1 is not a number").arg(quote(typedIn(line))));
    }
    return isNumber ? std::optional(number) : std::nullopt;
}

class PredictionDialog : public FormDialog {
public:
    PredictionDialog(QWidget* parent, ScenePointer scene, const Prediction& initial)
        : FormDialog(parent, Text::tr("The students’ answer")), scene_(std::move(scene)) {
        setMinimumWidth(540);
        form().addRow(styledLabel(
            "muted",
            Text::tr(
                "Students predict a figure of this step, as a number or with a click. Ringlab counts the right answer.")));
        const std::optional<LiveFigure> figure = liveFigure(initial.figure);
        figure_->addItem(Text::tr("None: I mark the right choice myself"));
        for (const Placeholder& placeholder : placeholders_) {
            figure_->addItem(placeholder.meaning);
            if (figure && figure->placeholder.meaning == placeholder.meaning) {
                figure_->setCurrentIndex(figure_->count() - 1);
            }
        }

        figure_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Text::tr("Figure"), figure_);
        subject_ = addLine("subject", Text::tr("Name"), figure ? toQString(figure->subject) : QString());
        within_ = addLine("within", Text::tr("May be off by"),
                          initial.within ? numberText(*initial.within) : QString());
        offersChoices_->setChecked(!initial.choices.empty());
        form().addRow(QString(), offersChoices_);
        form().addRow(bounds_);
        for (std::size_t index = 0; index < limits::choices; ++index) {
            addChoice(index < initial.choices.size() ? initial.choices[index] : Prediction::Choice{});
        }
        form().addRow(outcome_);
        connect(figure_, &QComboBox::currentIndexChanged, this, &PredictionDialog::refresh);
        for (const QAbstractButton* button : findChildren<QAbstractButton*>()) {
            connect(button, &QAbstractButton::toggled, this, &PredictionDialog::refresh);
        }
        for (const QLineEdit* line : findChildren<QLineEdit*>()) {
            connect(line, &QLineEdit::textChanged, this, &PredictionDialog::refresh);
        }
        figure_->setFocus();
        refresh();
    }

    Prediction typed() const {
        Prediction prediction;
        if (const Placeholder* figure = chosen()) {
            if (figure->subject != Placeholder::Subject::None && typedIn(subject_).empty()) {
                throw Refusal(Text::tr("this figure needs a name"));
            }
            prediction.figure =
                figure->name + (figure->subject == Placeholder::Subject::None ? "" : ':' + typedIn(subject_));
            checkLessonText(prediction.figure);
            prediction.within = takesMargin() ? optionalNumber(within_) : std::nullopt;
        }
        for (const Row& row : rows_) {
            if (hasChoices() && !typedIn(row.text).empty()) {
                checkLessonText(typedIn(row.text));
                prediction.choices.push_back({row.original,
                                              chosen() != nullptr ? optionalNumber(row.upTo) : std::nullopt,
                                              chosen() == nullptr && row.isRight->isChecked()});
                prediction.choices.back().text.set(currentLanguage(), typedIn(row.text));
            }
        }
        if (hasChoices() && prediction.choices.empty()) {
            prediction.choices.emplace_back();
        }
        if (hasChoices()) {
            prediction.choices.back().upTo.reset();
        }
        checkPrediction(prediction);
        if (!answerKeyOf(prediction, scene_->transition)) {
            throw Refusal(Text::tr("this step has no such figure"));
        }
        return prediction;
    }

private:
    struct Row {
        /// In all its languages.
        LocalText original;
        QWidget* whole;
        QLineEdit* text;
        QLineEdit* upTo;
        QRadioButton* isRight;
    };

    void addChoice(const Prediction::Choice& choice) {
        const Row& row = rows_.emplace_back(
            choice.text, new QWidget,
            named(new QLineEdit(toQString(choice.text.in(currentLanguage()))), "choice"),
            named(new QLineEdit(choice.upTo ? numberText(*choice.upTo) : QString()), "upTo"),
            named(new QRadioButton(Text::tr("Is right")), "isRight"));
        row.upTo->setPlaceholderText(Text::tr("Right up to…"));

        rightChoices_->addButton(row.isRight);
        row.isRight->setChecked(choice.isRight);
        auto* line = new QHBoxLayout(row.whole);
        line->setContentsMargins({});
        line->addWidget(row.text, 2);
        line->addWidget(row.upTo, 1);
        line->addWidget(row.isRight);
        form().addRow(Text::tr("Choice %1").arg(rows_.size()), row.whole);
    }

    const Placeholder* chosen() const {
        const auto index = static_cast<std::size_t>(figure_->currentIndex());
        return index == 0 ? nullptr : &placeholders_[index - 1];
    }

    bool hasChoices() const { return chosen() == nullptr || offersChoices_->isChecked(); }

    bool takesMargin() const { return !hasChoices() && chosen()->unit <= Placeholder::Unit::Place; }

    void refresh() {
        const Placeholder::Subject subject =
            chosen() != nullptr ? chosen()->subject : Placeholder::Subject::None;
        form().setRowVisible(subject_, subject != Placeholder::Subject::None);
        static_cast<QLabel*>(form().labelForField(subject_))
            ->setText(subject == Placeholder::Subject::Key ? Text::tr("Key") : Text::tr("[Database]"));
        form().setRowVisible(within_, takesMargin());
        form().setRowVisible(offersChoices_, chosen() != nullptr);
        form().setRowVisible(bounds_, chosen() != nullptr && hasChoices());
        forgetProblem();
        for (const Row& row : rows_) {
            form().setRowVisible(row.whole, hasChoices());
            row.upTo->setVisible(chosen() != nullptr);
            row.isRight->setVisible(chosen() == nullptr);
        }
        try {
            const Prediction prediction = typed();
            outcome_->setText(
                Text::tr("The right answer is %1.").arg(outcomeText(prediction, scene_->transition)));
            within_->setPlaceholderText(numberText(
                std::round(100 * answerKeyOf(prediction, scene_->transition).value().margin) / 100));
        } catch (const Refusal& refusal) {
            outcome_->setText(Text::tr("The right answer is not known yet: %1.").arg(refusal.cause()));
        }
        if (isVisible()) {
            resize(width(), std::min(roomOnScreen(*this).height(), layout()->totalHeightForWidth(width())));
        }
    }

    ScenePointer scene_;
    std::vector<Placeholder> placeholders_ = placeholders();
    QComboBox* figure_ = named(new QComboBox, "figure");
    QLineEdit* subject_ = nullptr;
    QLineEdit* within_ = nullptr;
    QCheckBox* offersChoices_ = named(new QCheckBox(Text::tr("Students pick from choices")), "offersChoices");
    QLabel* bounds_ = styledLabel(
        "muted",
        Text::tr(
            "Beside each choice but the last, give the highest value of the figure for which that choice is right."));
    QButtonGroup* rightChoices_ = new QButtonGroup(this);
    std::vector<Row> rows_;
    QLabel* outcome_ = named(styledLabel("reason"), "outcome");
};

} // namespace

QString predictionSummary(const std::optional<Prediction>& prediction) {
    if (!prediction) {
        return Text::tr("Students only think about it");
    }
    return prediction->choices.empty() ? liveFigure(prediction->figure).value().placeholder.meaning
                                       : Text::tr("One of several choices");
}

void askForPrediction(QWidget* parent, const ScenePointer& scene, const std::optional<Prediction>& initial,
                      const std::function<void(const std::optional<Prediction>&)>& take) {
    auto* dialog = new PredictionDialog(parent, scene, initial.value_or(Prediction{"moved_percent"}));
    if (initial) {
        dialog->addButton("delete", Text::tr("Take no answer"), [take] { take(std::nullopt); });
    }
    dialog->ask([=] { take(dialog->typed()); });
}

} // namespace ringlab
