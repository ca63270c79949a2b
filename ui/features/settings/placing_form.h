#pragma once

#include "ui/document/commands.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace ringlab {

/// The settings that say where a textbook rule puts a name: the hash, the space, the labels and the splits.
class PlacingForm : public QWidget {
public:
    PlacingForm(Workspace& workspace, Commands& commands);

private:
    QComboBox* addBox(const char* name, const QString& label, QComboBox* box);
    QLineEdit* addLine(const char* name, const QString& label,
                       const std::function<SettingsChange(const QString&)>& read);
    void change(const SettingsChange& wanted);
    void askForSpace();
    void askForFormula();
    void showSettings();
    void showRows();

    Workspace& workspace_;
    Commands& commands_;
    QFormLayout* form_;
    QComboBox* hash_ = nullptr;
    QComboBox* space_ = nullptr;
    QComboBox* reduction_ = nullptr;
    QComboBox* direction_ = nullptr;
    QComboBox* spread_ = nullptr;
    QLineEdit* label_ = nullptr;
    QLineEdit* splits_ = nullptr;
};

inline constexpr std::array spacePresets{Space::ofSize(100), Space::ofSize(360), Space::ofSize(1000),
                                         Space::ofBits(32), Space::ofBits(64)};

} // namespace ringlab
