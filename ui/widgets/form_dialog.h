#pragma once

#include "core/hash/space.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace ringlab {

/// A form that stays open, with what was typed, until that is accepted.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title);

    QFormLayout& form() { return *form_; }
    QLineEdit* addLine(const char* name, const QString& label, const QString& text = {});
    /// A further button, which also closes the form unless it is refused.
    void addButton(const char* name, const QString& text, const std::function<void()>& perform);
    /// Shows it. A refusal from take() is shown under the form.
    void ask(const std::function<void()>& take, const QString& acceptText = {});

protected:
    void forgetProblem();

private:
    void attempt(const std::function<void()>& perform);

    QFormLayout* form_;
    QLabel* problem_;
    QDialogButtonBox* buttons_;
};

std::string typedIn(const QLineEdit* line);
/// Refuses what is not a whole number within these bounds.
std::uint64_t typedNumber(const QString& text, std::uint64_t least, std::uint64_t most);
/// A number of positions, which may be written as a power of two: 2^6.
Space typedSpace(const QString& text);

} // namespace ringlab
