#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace ringlab {

/// What only the teacher sees: the step's words with their answer, and the next step.
class TeachersView : public QWidget {
public:
    explicit TeachersView(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    std::vector<Paragraph> paragraphs() const;

    Workspace& workspace_;
    /// Null after the last step, and until it has been worked out.
    ScenePointer next_;
    BackgroundWorker worker_;
};

} // namespace ringlab
