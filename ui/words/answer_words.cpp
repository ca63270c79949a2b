#include "ui/words/answer_words.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/words/live_text.h"

#include <QLocale>

namespace ringlab {
namespace {

std::vector<std::string> namesToPick(AnswerForm form, const Prediction& prediction, const PlayedStep& step) {
    constexpr std::size_t mostListed = 300;
    const Cluster& cluster = *step.after->cluster;
    std::vector<std::string> names;
    for (KeyId key = 0; form == AnswerForm::Keys && key < step.after->keys->size() && key <= mostListed;
         ++key) {
        names.push_back(step.after->keys->set().name(key));
    }
    for (NodeId node = 0; form < AnswerForm::Keys && node < cluster.idCount(); ++node) {
        if (cluster.isMember(node) ||
            (prediction.figure == "givers" && step.before->cluster->isMember(node))) {
            names.push_back(cluster.node(node).name);
        }
    }
    return names.size() > mostListed ? std::vector<std::string>() : names;
}

} // namespace

QStringList AnswerPrompt::letteredChoices() const {
    QStringList lines;
    for (const QString& choice : choices) {
        lines << QStringLiteral("%1) %2").arg(choiceLetter(lines.size()), choice);
    }
    return lines;
}

QString choiceLetter(qsizetype choice) {
    return QChar(static_cast<char16_t>(u'a' + choice));
}

QString listedNames(const std::vector<std::string>& names) {
    QStringList shown;
    std::ranges::transform(names, std::back_inserter(shown), shortened);
    return shown.join(u", ");
}

QString numberText(double number) {
    return QLocale().toString(number, 'f', QLocale::FloatingPointShortest);
}

QString hintFor(AnswerForm form) {
    switch (form) {
    case AnswerForm::OneDatabase:
        return Text::tr("Pick one [database], here or in the picture.");
    case AnswerForm::Databases:
        return Text::tr("Pick each [database] that applies, here or in the picture.");
    case AnswerForm::Keys:
        return Text::tr("Pick each key that applies, here or in the picture.");
    case AnswerForm::Place:
        return Text::tr("Pick a place on the ring, or type its position.");
    case AnswerForm::Number:
        return Text::tr("Type a number.");
    case AnswerForm::Choice:
        break;
    }
    return Text::tr("Pick one answer.");
}

QString responseText(const Response& response, const AnswerPrompt& prompt) {
    if (!response.number) {
        return listedNames({response.names.begin(), response.names.end()});
    }
    return prompt.form == AnswerForm::Choice
               ? Text::tr("“%1”").arg(prompt.choices.value(qRound(*response.number)))
               : numberText(*response.number) + prompt.unit;
}

std::optional<AnswerPrompt> promptFor(const Prediction& prediction, const PlayedStep& step) {
    const std::optional<AnswerKey> answer = answerKeyOf(prediction, step);
    if (!answer) {
        return std::nullopt;
    }
    AnswerPrompt prompt{answer->form, namesToPick(answer->form, prediction, step)};
    for (const Prediction::Choice& choice : prediction.choices) {
        prompt.choices << liveText(choice.text, step).simplified();
    }
    if (answer->form == AnswerForm::Number) {
        const Placeholder::Unit unit = liveFigure(prediction.figure).value().placeholder.unit;
        prompt.unit = unit == Placeholder::Unit::Percent     ? QStringLiteral("%")
                      : unit == Placeholder::Unit::Factor    ? QStringLiteral("×")
                      : unit == Placeholder::Unit::Megabytes ? Text::tr("%1 MB").arg(QString())
                                                             : QString();
    }
    return prompt;
}

QString outcomeText(const Prediction& prediction, const PlayedStep& step) {
    if (!prediction.choices.empty()) {
        return responseText({.number = answerKeyOf(prediction, step).value().number},
                            promptFor(prediction, step).value());
    }
    const LiveValue value = liveFigure(prediction.figure).value().at(step).value();
    return value.names.size() > 3 && value.names.size() <= 8 ? listedNames(value.names) : value.text;
}

QString verdictOn(const Response& response, const Prediction& prediction, const PlayedStep& step) {
    const std::optional<AnswerKey> answer = answerKeyOf(prediction, step);
    if (!answer || response.isEmpty()) {
        return {};
    }
    const QString given = responseText(response, promptFor(prediction, step).value());
    if (!answer->accepts(response)) {
        return Text::tr("Not quite: you predicted %1, but the outcome is %2.")
            .arg(given, outcomeText(prediction, step));
    }
    return response.number.value_or(answer->number) == answer->number
               ? Text::tr("Right: you predicted %1.").arg(given)
               : Text::tr("Close enough: you predicted %1, and the outcome is %2.")
                     .arg(given, outcomeText(prediction, step));
}

} // namespace ringlab
