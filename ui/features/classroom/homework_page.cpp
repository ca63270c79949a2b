#include "ui/features/classroom/homework_page.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/homework_file.h"
#include "ui/figures/homework_export.h"
#include "ui/platform/platform.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"
#include "ui/words/exercise_words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace ringlab {

HomeworkPage::HomeworkPage(Homework homework, const Theme& theme)
    : homework_(std::move(homework)), theme_(theme), name_(named(new QLineEdit, "student")),
      problem_(named(styledLabel("problem"), "problem")), heading_(named(styledLabel("muted"), "heading")),
      status_(named(styledLabel("heading"), "status")),
      back_(named(new QPushButton(Text::tr("Back")), "back")), onward_(named(new QPushButton, "onward")),
      save_(named(new QPushButton(Text::tr("Save my answers")), "saveAnswers")) {
    setObjectName(QStringLiteral("homework"));
    for (QLabel* label : {heading_, status_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
    }
    addWidget(makeNamePage());
    makeExercisePage();
    setFocusProxy(name_);
    platform().announce(homeworkTitle(homework_) + u'\n' + name_->accessibleName());
}

QWidget* HomeworkPage::makeNamePage() {
    auto* start = named(new QPushButton(Text::tr("Start", "button")), "start");
    start->setDefault(true);
    name_->setAccessibleName(Text::tr("Your name or student id, as your teacher knows it"));
    auto* card = new QWidget;
    card->setMaximumWidth(480);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(12);
    column->addStretch(2);
    for (
        QWidget* widget : std::initializer_list<QWidget*>{
            styledLabel("title", homeworkTitle(homework_)),
            styledLabel(
                "lead",
                Text::tr(
                    "Your name decides which questions you get. When you have answered them, save your answers as a file, and hand that file in. Nothing leaves this device until you do.")),
            styledLabel("lead", name_->accessibleName()), name_, start, problem_}) {
        column->addWidget(widget);
    }
    column->addStretch(3);
    connect(start, &QPushButton::clicked, this, &HomeworkPage::begin);
    connect(name_, &QLineEdit::returnPressed, this, &HomeworkPage::begin);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->addStretch();
    row->addWidget(card, 100);
    row->addStretch();
    return page;
}

void HomeworkPage::makeExercisePage() {

    auto* renaming = named(new QPushButton(Text::tr("Change the name")), "rename");
    onward_->setDefault(true);
    auto* steps = new QHBoxLayout;
    steps->addWidget(back_);
    steps->addWidget(onward_, 1);
    auto* controls = new QVBoxLayout;
    controls->addLayout(steps);
    controls->addWidget(status_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(renaming);
    foot->addWidget(save_);
    view_ = new ExerciseView(theme_, {heading_, controls, foot});
    const auto moveOn = [this] {
        question_ + 1 < homework_.plan.count ? showQuestion(question_ + 1) : save();
    };
    connect(onward_, &QPushButton::clicked, this, moveOn);
    // Queued, because the next question replaces the line that was typed in.
    connect(view_, &ExerciseView::entered, this, moveOn, Qt::QueuedConnection);
    connect(back_, &QPushButton::clicked, this, [this] { showQuestion(question_ - 1); });
    connect(save_, &QPushButton::clicked, this, &HomeworkPage::save);
    connect(renaming, &QPushButton::clicked, this, [this] { setCurrentIndex(0); });
    connect(view_, &ExerciseView::responded, this, &HomeworkPage::takeResponse);
    addWidget(view_);
}

QString HomeworkPage::settingsKey() const {
    const QByteArray both =
        QByteArray::fromStdString(homework_.id) + '\n' + studentIdentity(sheet_.student).toUtf8();
    return QStringLiteral("homework/") +
           QLatin1String(QCryptographicHash::hash(both, QCryptographicHash::Md5).toHex());
}

void HomeworkPage::begin() {
    try {
        sheet_ = {
            homework_.id, tidyStudentName(name_->text()), {}, std::vector<Response>(homework_.plan.count)};
        if (const QString kept = QSettings().value(settingsKey()).toString(); !kept.isEmpty()) {
            sheet_.responses = parseAnswerSheet(kept.toUtf8(), homework_).responses;
        }
        problem_->clear();
    } catch (const Refusal& refusal) {
        problem_->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()));
        return;
    }
    savedAs_.clear();
    setCurrentWidget(view_);
    showQuestion(0);
}

void HomeworkPage::showQuestion(std::size_t question) {
    question_ = question;
    view_->pose(homework_.exercise(sheet_.student, question), sheet_.responses[question]);
    // The focus on a first choice would look like an answer.
    if (takesNames(view_->exercise().answer.form)) {
        onward_->setFocus();
    }
    showState();
    platform().announce(
        QStringList{heading_->text(), questionOf(view_->exercise()), setupOf(view_->exercise())}.join(u'\n'));
}

void HomeworkPage::takeResponse() {
    sheet_.responses[question_] = view_->response();
    savedAs_.clear();
    QSettings().setValue(settingsKey(), QString::fromUtf8(formatAnswerSheet(sheet_)));
    showState();
}

void HomeworkPage::save() {
    platform().askWhereToSave(this, Text::tr("Save my answers"),
                              fileNameFor(homework_.title + ' ' + sheet_.student), Text::tr("Answer files"),
                              answersEnding, [this](const QString& path) {
                                  sheet_.saved = QDateTime::currentDateTimeUtc();
                                  waitForExport(this,
                                                {.finish = [path, bytes = formatAnswerSheet(sheet_)](
                                                               std::size_t) { writeFile(path, bytes); }},
                                                [this, path] {
                                                    savedAs_ = QFileInfo(path).fileName();
                                                    showState();
                                                    platform().announce(status_->text());
                                                });
                              });
}

void HomeworkPage::showState() {
    const std::size_t count = homework_.plan.count;
    const std::size_t answered =
        count - static_cast<std::size_t>(std::ranges::count_if(sheet_.responses, &Response::isEmpty));
    heading_->setText(Text::tr("%1 · Question %2 of %3")
                          .arg(toQString(sheet_.student), grouped(question_ + 1), grouped(count)));
    back_->setEnabled(question_ > 0);
    onward_->setText(question_ + 1 < count ? Text::tr("Next") : Text::tr("Save my answers"));
    const QString progress = Text::tr("You have answered %1 of %2.").arg(grouped(answered), grouped(count));
    QStringList blank;
    for (std::size_t question = 0; question < count; ++question) {
        if (sheet_.responses[question].isEmpty()) {
            blank << grouped(question + 1);
        }
    }
    const bool isAtEnd = question_ + 1 == count;
    QStringList sentences{progress};
    if (!blank.isEmpty() && (isAtEnd || !savedAs_.isEmpty())) {
        sentences << Text::tr("Not answered yet: %1.").arg(blank.join(u", "));
    }
    if (!savedAs_.isEmpty()) {
        sentences << Text::tr("Now hand in the file %1.").arg(savedAs_);
    }
    status_->setText(sentences.join(u' '));
    save_->setVisible(!isAtEnd);
    window()->setWindowModified(savedAs_.isEmpty() && answered > 0);
}

} // namespace ringlab
