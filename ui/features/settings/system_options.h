#pragma once

#include "ui/document/commands.h"

#include <QWidget>

#include <functional>
#include <vector>

class QFormLayout;

namespace ringlab {

/// The options of the real system on show. It has no rows under a textbook strategy.
class SystemOptions : public QWidget {
public:
    SystemOptions(Workspace& workspace, Commands& commands, QWidget* parent);

private:
    struct Row {
        Strategy system;
        QWidget* field;
        std::function<void(const Settings&)> show;
    };

    void addRow(const QString& label, Row row);
    void addLine(Strategy system, const char* name, const QString& label, const QString& hint,
                 const std::function<QString(const Settings&)>& text,
                 const std::function<SettingsChange(const QString&)>& changeTo);
    void change(const SettingsChange& wanted);
    void showSettings();

    Workspace& workspace_;
    Commands& commands_;
    QFormLayout* form_;
    std::vector<Row> rows_;
};

} // namespace ringlab
