#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/model/step_editing.h"
#include "ui/document/commands.h"
#include "ui/words/step_words.h"

namespace ringlab {

// The commands that rearrange the steps, or change what is said at one.

void Commands::rearrange(const QString& title, const Document::Edit& edit) {
    document_.edit(
        title,
        [&](Draft draft) {
            draft = edit(std::move(draft));
            if (const std::optional<ImpossibleStep> step = firstImpossibleStep(draft.scenario)) {
                throw Refusal(Text::tr("step %1, “%2”, would be impossible, because %3")
                                  .arg(grouped(step->number),
                                       stepTitle(*draft.scenario.steps[step->number - 1]), step->cause));
            }
            return draft;
        },
        Motion::Still);
}

void Commands::insertStep(const Step& step) {
    rearrange(stepTitle(step), [&](Draft draft) { return withStepInserted(std::move(draft), step); });
}

void Commands::replaceStep(const Step& step) {
    rearrange(stepTitle(step), [&](Draft draft) { return withStepReplaced(std::move(draft), step); });
}

void Commands::insertPause() {
    attempt([&] { insertStep(PauseStep{}); });
}

void Commands::duplicateStep() {
    attempt([&] { rearrange(Text::tr("Duplicate the step"), withStepDuplicated); });
}

void Commands::moveStep(std::size_t number) {
    if (document_.step() > 0 && number > 0 && number <= document_.scenario().steps.size()) {
        attempt([&] {
            rearrange(Text::tr("Move the step"),
                      [&](Draft draft) { return withStepMoved(std::move(draft), number); });
        });
    }
}

void Commands::deleteStep() {
    attempt([&] { rearrange(Text::tr("Delete step"), withoutStep); });
}

void Commands::insertDetour() {
    attempt([&] { rearrange(Text::tr("Insert the detour"), withDetourInserted); });
}

void Commands::annotate(const QString& title, const std::function<void(Annotation&)>& change) {
    Annotation annotation = document_.scenario().annotation(document_.step());
    change(annotation);
    document_.edit(
        title, [&](Draft draft) { return withAnnotation(std::move(draft), annotation); }, Motion::Still);
}

std::optional<Mark> Commands::markOn(const Mark& thing) const {
    const std::vector<Mark> marks = document_.scenario().annotation(document_.step()).marks;
    const auto mark = std::ranges::find_if(marks, [&](const Mark& one) { return one.isOnSame(thing); });
    return mark == marks.end() ? std::nullopt : std::optional(*mark);
}

void Commands::setMark(const Mark& mark) {
    annotate(Text::tr("Add a mark"), [&](Annotation& annotation) {
        std::erase_if(annotation.marks, [&](const Mark& one) { return one.isOnSame(mark); });
        if (annotation.marks.size() == limits::marks) {
            throw Refusal(Text::tr("a step can have up to %1 marks").arg(limits::marks));
        }
        annotation.marks.push_back(mark);
    });
}

void Commands::toggleMark(const Mark& thing) {
    attempt([&] {
        if (const std::optional<Mark> mark = markOn(thing)) {
            annotate(Text::tr("Remove a mark"),
                     [&](Annotation& annotation) { std::erase(annotation.marks, *mark); });
        } else {
            setMark(thing);
        }
    });
}

std::optional<Mark> Commands::pickedThing() const {
    const Attention& attention = workspace_.attention();
    if (attention.selection().size() == 1) {
        return Mark{Mark::Kind::Database, document_.cluster().node(attention.selection().front()).name};
    }
    return attention.foundKey().transform(
        [](const std::string& name) { return Mark{Mark::Kind::Key, name}; });
}

} // namespace ringlab
