#pragma once

#include "core/io/import.h"
#include "ui/document/background_worker.h"
#include "ui/document/workspace.h"
#include "ui/features/import/column_picker.h"

#include <QDialog>

#include <map>
#include <optional>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTableWidget;

namespace ringlab {

/// Shows what was understood of a file or of pasted text, and changes the scenario only when the user agrees.
class ImportDialog : public QDialog {
public:
    ImportDialog(Workspace& workspace, const QByteArray& utf8, QString folder, QWidget* parent);

    bool isReading() const { return worker_.isBusy(); }
    void accept() override;

private:
    void chooseFile();
    void take(const QByteArray& utf8);
    void read();
    void showImport();
    void showProblem(const QString& message);
    void askForCopies();
    void askForKeyType();

    Workspace& workspace_;
    QString folder_;
    QByteArray text_;
    std::optional<Import> import_;
    Reading reading_;
    ColumnPicker* columns_;
    QLineEdit* keyType_;
    QComboBox* kind_;
    QLabel* summary_;
    QLabel* notes_;
    QLabel* problem_;
    QTableWidget* preview_;
    QFormLayout* copies_;
    QFormLayout* typeRow_;
    QComboBox* replication_ = nullptr;
    /// By datacenter; the one for the copies overall has no name.
    std::map<std::string, QSpinBox*> copiesBoxes_;
    QPushButton* confirm_;
    BackgroundWorker worker_;
};

} // namespace ringlab
