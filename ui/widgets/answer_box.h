#pragma once

#include "ui/words/answer_words.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;
class QPushButton;

namespace ringlab {

/// The buttons, or the line for a number, with which a student answers.
class AnswerBox : public QWidget {
    Q_OBJECT

public:
    AnswerBox();

    void pose(const AnswerPrompt& prompt);
    void showResponse(const Response& response);

Q_SIGNALS:
    void responded(const ringlab::Response& response);
    /// Return was pressed after a number.
    void entered();

private:
    void addButtons(const QStringList& labels, int mostInRow);
    void addMenu();
    void addLine();
    bool isPicked(std::size_t option) const;
    void pick(std::size_t option);

    std::optional<AnswerPrompt> prompt_;
    Response response_;
    QGridLayout* grid_;
    std::vector<QPushButton*> buttons_;
    QPushButton* menu_ = nullptr;
    QLineEdit* line_ = nullptr;
};

} // namespace ringlab
