#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace ringlab {

struct FigureRow {
    QString label;
    QString value;
    QString explanation;
    bool isAlarming = false;
};

class FiguresTable : public QWidget {
public:
    explicit FiguresTable(Workspace& workspace);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFigures();

    Workspace& workspace_;
    std::vector<FigureRow> rows_;
};

} // namespace ringlab
