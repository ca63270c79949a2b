#pragma once

#include "core/model/editing.h"
#include "ui/document/source_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace ringlab {

/// Whether the step that a change lands on is played or shown finished.
enum class Motion { Still, Animated };

/// What a change of settings does: the steps so far are replayed under it, or it becomes a step of its own.
enum class SettingsMode { Replay, Cut, Migrate };

/// The open scenario, the step on show, the undo history and the file. A refused edit changes none of them.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Draft(Draft)>;

    Document();
    ~Document() override;

    const Draft& draft() const { return draft_; }
    const Scenario& scenario() const { return draft_.scenario; }
    std::size_t step() const { return draft_.step; }
    /// The cluster at the step on show.
    const Cluster& cluster() const { return cluster_; }
    const QUndoStack& history() const { return history_; }
    const SourceFile& file() const { return file_; }
    /// The id of the built-in lesson that is open, if one is.
    const QString& lesson() const { return lesson_; }
    bool isModified() const { return scenario() != saved_; }
    bool hasScript() const { return scenario().hasScript(); }
    SettingsMode settingsMode() const { return settingsMode_; }
    void setSettingsMode(SettingsMode mode);

    /// Shows a valid scenario's last step, or the start of a lesson, and forgets the undo history.
    void replace(const Scenario& scenario, const SourceFile& file = {}, const QString& lesson = {});
    /// The same, with unsaved work on show in place of what was saved.
    void restore(const Scenario& saved, const SourceFile& file, const Scenario& unsaved);
    void markSaved(const Scenario& scenario, const SourceFile& file);
    /// Drops the changes since the last save, as an edit that can be undone.
    void revert(const QString& title);

    void edit(const QString& title, const Edit& change, Motion motion);
    /// Adds a step after the one on show, and plays it.
    void addStep(const Step& step);
    /// Shows an edit of the scenario as it was when the drag began. The whole drag is one undo step.
    void drag(const QString& title, const Edit& change);
    bool isDragging() const { return drag_.has_value(); }
    void finishDrag();
    void cancelDrag();

    void goTo(std::size_t step, Motion motion);
    void undo();
    void redo();

    /// A place in the undo history, with the step that was on show there.
    struct Moment {
        int edits = 0;
        std::size_t step = 0;
        bool operator==(const Moment&) const = default;
    };
    Moment moment() const { return {history_.index(), step()}; }
    /// Any drag is dropped.
    void returnTo(Moment earlier);

Q_SIGNALS:
    void changed(ringlab::Motion motion);
    /// Another scenario took this one's place. changed() follows.
    void replaced();
    /// The path, the modified flag, the settings mode or what can be undone.
    void statusChanged();

private:
    class Command;

    struct Drag {
        QString title;
        Draft start;
    };

    Draft applied(const Edit& change, const Draft& start) const;
    void begin(Draft draft, const Scenario& saved, const SourceFile& file, const QString& lesson);
    void show(Draft draft, Motion motion);

    Draft draft_;
    Cluster cluster_;
    std::optional<Drag> drag_;
    Scenario saved_;
    SourceFile file_;
    QString lesson_;
    SettingsMode settingsMode_ = SettingsMode::Replay;
    QUndoStack history_;
};

} // namespace ringlab
