#include "ui/document/document.h"

#include "ui/words/step_words.h"

#include <utility>

namespace ringlab {

/// Scenarios share their parts, so every edit is undone the same way: by showing the earlier value.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& title, Draft before, Draft after, Motion motion)
        : QUndoCommand(title), document_(document), before_(std::move(before)), after_(std::move(after)),
          motion_(motion) {}

    void undo() override { document_.show(before_, Motion::Still); }
    void redo() override { document_.show(after_, motion_); }

private:
    Document& document_;
    Draft before_;
    Draft after_;
    Motion motion_;
};

Document::Document() : cluster_(draft_.scenario) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::statusChanged);
}

Document::~Document() {
    // The stack signals while it is destroyed, when listeners may already be gone.
    history_.disconnect(this);
}

void Document::show(Draft draft, Motion motion) {
    cluster_ = Cluster(draft.scenario, draft.step);
    draft_ = std::move(draft);
    Q_EMIT changed(motion);
}

void Document::replace(const Scenario& scenario, const SourceFile& file, const QString& lesson) {
    begin(asOpened(scenario), scenario, file, lesson);
}

void Document::restore(const Scenario& saved, const SourceFile& file, const Scenario& unsaved) {
    begin({unsaved, unsaved.steps.size()}, saved, file, {});
}

void Document::begin(Draft draft, const Scenario& saved, const SourceFile& file, const QString& lesson) {
    {
        // Until the draft is in place, nobody must take the old one for a change to the new file.
        const QSignalBlocker silence(this);
        history_.clear();
    }
    saved_ = saved;
    file_ = file;
    lesson_ = lesson;
    drag_.reset();
    Q_EMIT replaced();
    show(std::move(draft), Motion::Still);
    Q_EMIT statusChanged();
}

void Document::markSaved(const Scenario& scenario, const SourceFile& file) {
    file_ = file;
    saved_ = scenario;
    lesson_.clear();
    Q_EMIT statusChanged();
}

void Document::revert(const QString& title) {
    edit(title, [this](const Draft&) { return asOpened(saved_); }, Motion::Still);
}

Draft Document::applied(const Edit& change, const Draft& start) const {
    Draft edited = change(start);
    // In a built-in lesson, any experiment is a detour. Writing in its notes or choosing how it looks is not
    // one.
    Scenario unwritten = edited.scenario;
    unwritten.script = start.scenario.script;
    unwritten.title = start.scenario.title;
    unwritten.layers = start.scenario.layers;
    unwritten.noun = start.scenario.noun;
    unwritten.settings.chart = start.scenario.settings.chart;
    if (!lesson_.isEmpty() && start.scenario.setAside.empty() && unwritten.setAside.empty() &&
        unwritten != start.scenario) {
        beginDetour(edited.scenario, start.scenario);
    }
    validate(edited.scenario);
    return edited;
}

void Document::edit(const QString& title, const Edit& change, Motion motion) {
    finishDrag();
    Draft edited = applied(change, draft_);
    if (edited != draft_) {
        history_.push(new Command(*this, title, draft_, std::move(edited), motion));
    }
}

void Document::addStep(const Step& step) {
    edit(stepTitle(step), [&](Draft draft) { return withStep(std::move(draft), step); }, Motion::Animated);
}

void Document::drag(const QString& title, const Edit& change) {
    Draft edited = applied(change, drag_ ? drag_->start : draft_);
    if (!drag_) {
        drag_ = Drag{title, draft_};
    }
    if (edited != draft_) {
        show(std::move(edited), Motion::Still);
    }
}

void Document::finishDrag() {
    if (std::optional<Drag> finished = std::exchange(drag_, std::nullopt);
        finished && finished->start != draft_) {
        history_.push(new Command(*this, finished->title, std::move(finished->start), draft_, Motion::Still));
    } else if (finished) {
        // What was put off during the drag can now catch up.
        Q_EMIT changed(Motion::Still);
    }
}

void Document::cancelDrag() {
    if (std::optional<Drag> cancelled = std::exchange(drag_, std::nullopt)) {
        show(std::move(cancelled->start), Motion::Still);
    }
}

void Document::goTo(std::size_t step, Motion motion) {
    finishDrag();
    show({scenario(), std::min(step, scenario().steps.size())}, motion);
}

void Document::undo() {
    finishDrag();
    history_.undo();
}

void Document::redo() {
    finishDrag();
    history_.redo();
}

void Document::returnTo(Moment earlier) {
    cancelDrag();
    history_.setIndex(earlier.edits);
    goTo(earlier.step, Motion::Still);
}

void Document::setSettingsMode(SettingsMode mode) {
    settingsMode_ = mode;
    Q_EMIT statusChanged();
}

} // namespace ringlab
