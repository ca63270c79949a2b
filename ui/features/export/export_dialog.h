#pragma once

#include "ui/document/background_worker.h"
#include "ui/document/workspace.h"
#include "ui/features/export/export_preferences.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace ringlab {

/// Puts a figure on the clipboard, as pixels and as SVG.
void copyToClipboard(const Figure& figure);

/// The export settings beside a preview of what they give.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The figure keeps the view's zoom and found key. The name is the file's, without an ending.
    ExportDialog(Workspace& workspace, QString name, QWidget* parent);

Q_SIGNALS:
    void exported(const QString& message);

private:
    QFormLayout* makeForm();
    void readForm();
    void showPreview();
    void showProblem(const QString& message);
    void save();
    void copy();

    Draft draft_;
    /// In a comparison, the pane whose keys a table lists.
    std::size_t activePane_;
    std::shared_ptr<const State> shown_;
    QString name_;
    ExportPreferences preferences_;
    std::optional<Figure> figure_;
    QLabel* preview_;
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
    /// Used only by the worker's jobs.
    SceneMaker maker_;
    BackgroundWorker worker_;
};

} // namespace ringlab
