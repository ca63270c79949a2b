#pragma once

#include "ui/document/background_worker.h"
#include "ui/document/commands.h"
#include "ui/document/workspace.h"
#include "ui/features/export/export_preferences.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSpinBox;

namespace ringlab {

/// Puts the step on show on the clipboard, as pixels and as SVG, in the style of the last export.
void copyFigure(Workspace& workspace, QWidget* parent);

/// The export settings beside a preview of what they give.
class ExportDialog : public QDialog {

public:
    /// The figure keeps the view's zoom and found key. The name is the file's, without an ending.
    ExportDialog(Workspace& workspace, QString name, QWidget* parent);

private:
    QFormLayout* makeForm();
    void readForm();
    void showPreview();
    void showProblem(const QString& message);
    void save();
    void saveTo(const QString& path);
    void copy();
    void finishWith(const QString& message);

    Workspace& workspace_;
    Commands commands_;
    Draft draft_;
    QString name_;
    ExportPreferences preferences_;
    std::optional<Figure> figure_;
    QLabel* preview_;
    QProgressBar* progress_;
    QComboBox* format_ = nullptr;
    QComboBox* layout_ = nullptr;
    QComboBox* sizePreset_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QComboBox* background_ = nullptr;
    QSpinBox* textScale_ = nullptr;
    QLineEdit* caption_ = nullptr;
    QCheckBox* withChart_ = nullptr;
    QCheckBox* lockAxes_ = nullptr;
    QPushButton* copy_;
    QPushButton* save_;

    BackgroundWorker worker_;
};

} // namespace ringlab
