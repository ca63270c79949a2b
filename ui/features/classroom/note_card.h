#pragma once

#include "ui/document/workspace.h"
#include "ui/widgets/answer_box.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace ringlab {

/// What a lesson says at the step on show, and the button that moves it on. It hides when there is no lesson.
class NoteCard : public QWidget {
    Q_OBJECT

public:
    NoteCard(Workspace& workspace, QWidget* parent);

    /// For a window with no timeline beside the note. They take the glossary's place.
    void showStepButtons(QAction* previous, QAction* replay);

Q_SIGNALS:
    void glossaryRequested();
    void lessonRequested(const QString& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<Paragraph> paragraphs() const;
    Paragraphs laidOut() const;
    /// Right under the question, however long that is.
    void placeAnswerBox();
    void refresh();
    void moveOn();

    Workspace& workspace_;
    /// The glossary, or the step buttons.
    std::vector<QWidget*> leftButtons_;
    QPushButton* onward_;
    AnswerBox* answer_;
    QHBoxLayout* buttonRow_ = nullptr;
};

} // namespace ringlab
