#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

#include <vector>

namespace ringlab {

/// The card of the real system on show.
class RuleCard : public QWidget {
public:
    explicit RuleCard(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Paragraph> paragraphs() const;

    Workspace& workspace_;
};

} // namespace ringlab
