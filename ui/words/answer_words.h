#pragma once

#include "core/studies/prediction.h"

#include <QStringList>

namespace ringlab {

/// What a student is offered to answer with.
struct AnswerPrompt {
    AnswerForm form = AnswerForm::Number;
    /// The databases or keys to pick from. With too many to list, there are none, and only a click picks one.
    std::vector<std::string> names;
    QStringList choices;
    /// Stands after a number.
    QString unit;

    /// Whether the choices are too long for their buttons, which then carry letters.
    bool hasLongChoices() const { return choices.join(QString()).size() > 34; }
    /// "a) Yes"
    QStringList letteredChoices() const;
    bool operator==(const AnswerPrompt&) const = default;
};

QString choiceLetter(qsizetype choice);
QString listedNames(const std::vector<std::string>& names);
QString numberText(double number);
/// Says how to answer.
QString hintFor(AnswerForm form);
QString responseText(const Response& response, const AnswerPrompt& prompt = {});

/// Nothing where the step lacks the prediction's figure.
std::optional<AnswerPrompt> promptFor(const Prediction& prediction, const PlayedStep& step);
/// The step must have the prediction's figure.
QString outcomeText(const Prediction& prediction, const PlayedStep& step);
/// A student's prediction beside the outcome.
QString verdictOn(const Response& response, const Prediction& prediction, const PlayedStep& step);

} // namespace ringlab
