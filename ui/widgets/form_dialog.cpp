#include "ui/widgets/form_dialog.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ringlab {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), form_(new QFormLayout(this)), problem_(named(styledLabel("problem"), "problem")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(400);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addLine(const char* name, const QString& label, const QString& text) {
    auto* line = named(new QLineEdit(text), name);
    if (label.isEmpty()) {
        form_->addRow(line);
    } else {
        form_->addRow(label, line);
    }
    if (focusWidget() == nullptr) {
        line->selectAll();
        line->setFocus();
    }
    return line;
}

void FormDialog::addButton(const char* name, const QString& text, const std::function<void()>& perform) {
    QPushButton* button = named(buttons_->addButton(text, QDialogButtonBox::ResetRole), name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, perform] { attempt(perform); });
}

void FormDialog::ask(const std::function<void()>& take, const QString& acceptText) {
    if (!acceptText.isEmpty()) {
        buttons_->button(QDialogButtonBox::Ok)->setText(acceptText);
    }
    form_->addRow(problem_);
    form_->addRow(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, [this, take] { attempt(take); });
    showDialog(this);
}

void FormDialog::forgetProblem() {
    problem_->clear();
}

void FormDialog::attempt(const std::function<void()>& perform) {
    try {
        perform();
        accept();
    } catch (const Refusal& refusal) {
        problem_->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()));
        resize(width(), std::min(roomOnScreen(*this).height(),
                                 std::max(height(), layout()->totalHeightForWidth(width()))));
    }
}

std::string typedIn(const QLineEdit* line) {
    return line->text().trimmed().toStdString();
}

std::uint64_t typedNumber(const QString& text, std::uint64_t least, std::uint64_t most) {
    bool isNumber = false;
    const qulonglong number = QLocale().toULongLong(text, &isNumber);
    if (!isNumber || number < least || number > most) {
        throw Refusal(Text::tr("%1 must be a whole number from %2 to %3")
                          .arg(quote(text.toStdString()), grouped(least), grouped(most)));
    }
    return number;
}

Space typedSpace(const QString& text) {
    if (text.startsWith(u"2^")) {
        return Space::ofBits(static_cast<int>(typedNumber(text.mid(2), 3, 64)));
    }
    const qulonglong size = QLocale().toULongLong(text);
    if (size < limits::smallestSpace) {
        throw Refusal(Text::tr("it must be a whole number from %1").arg(limits::smallestSpace));
    }
    return Space::ofSize(size);
}

} // namespace ringlab
