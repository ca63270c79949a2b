#include "core/studies/prediction.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

namespace ringlab {
namespace {

AnswerForm formOf(Placeholder::Unit unit) {
    switch (unit) {
    case Placeholder::Unit::OneDatabase:
        return AnswerForm::OneDatabase;
    case Placeholder::Unit::Databases:
        return AnswerForm::Databases;
    case Placeholder::Unit::Keys:
        return AnswerForm::Keys;
    case Placeholder::Unit::Place:
        return AnswerForm::Place;
    default:
        return AnswerForm::Number;
    }
}

/// A student estimates a figure, except for a count that is small enough to work out.
double usualMargin(Placeholder::Unit unit, double number, double ringSize) {
    switch (unit) {
    case Placeholder::Unit::Percent:
        return 5;
    case Placeholder::Unit::Place:
        return ringSize / 50;
    case Placeholder::Unit::Count:
        return number <= 20 ? 0 : number / 10;
    default:
        return number / 10;
    }
}

} // namespace

void checkPrediction(const Prediction& prediction) {
    const std::vector<Prediction::Choice>& choices = prediction.choices;
    if ((!prediction.figure.empty() || choices.empty()) && !liveFigure(prediction.figure)) {
        throw Refusal(Text::tr("%1 is not a live figure, such as “moved_percent” or “owner:KEY”")
                          .arg(quote(prediction.figure)));
    }
    if (prediction.within.value_or(0) < 0) {
        throw Refusal(Text::tr("the margin cannot be negative"));
    }
    if (choices.empty()) {
        return;
    }
    if (choices.size() < 2 || std::ranges::any_of(choices, &LocalText::isEmpty, &Prediction::Choice::text)) {
        throw Refusal(Text::tr("there must be at least two choices, each with a text"));
    }
    const auto rightCount = std::ranges::count_if(choices, &Prediction::Choice::isRight);
    if (rightCount != (prediction.figure.empty() ? 1 : 0)) {
        throw Refusal(
            Text::tr("either a figure decides between the choices, or exactly one is marked as right"));
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const bool needsBound = !prediction.figure.empty() && index + 1 < choices.size();
        if (choices[index].upTo.has_value() != needsBound ||
            (needsBound && index > 0 && choices[index].upTo <= choices[index - 1].upTo)) {
            throw Refusal(Text::tr(
                "where a figure decides, each choice but the last needs a bound, and the bounds must rise"));
        }
    }
}

std::optional<AnswerKey> answerKeyOf(const Prediction& prediction, const PlayedStep& step) {
    const std::optional<LiveFigure> figure = liveFigure(prediction.figure);
    const std::optional<LiveValue> value = figure ? figure->at(step) : LiveValue{};
    if (!value) {
        return std::nullopt;
    }
    if (!prediction.choices.empty()) {
        const auto right = std::ranges::find_if(prediction.choices, [&](const Prediction::Choice& choice) {
            return figure ? !choice.upTo || value->number <= *choice.upTo : choice.isRight;
        });
        return AnswerKey{.form = AnswerForm::Choice,
                         .number = static_cast<double>(right - prediction.choices.begin())};
    }
    const Placeholder::Unit unit = figure.value().placeholder.unit;
    const double ringSize =
        unit == Placeholder::Unit::Place ? step.after->cluster->settings().space.size() : 0;
    return AnswerKey{formOf(unit), value->names, value->number,
                     prediction.within.value_or(usualMargin(unit, value->number, ringSize)), ringSize};
}

} // namespace ringlab
