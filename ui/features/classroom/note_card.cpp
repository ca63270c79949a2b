#include "ui/features/classroom/note_card.h"

#include "core/base/text.h"
#include "ui/document/commands.h"
#include "ui/document/lessons.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace ringlab {

NoteCard::NoteCard(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), onward_(quietButton("onward", {})),
      answer_(named(new AnswerBox, "prediction")) {
    setObjectName(QStringLiteral("note"));
    setMinimumHeight(130);
    onward_->setDefault(true);
    answer_->setParent(this);
    buttonRow_ = new QHBoxLayout(this);
    buttonRow_->setContentsMargins(12, 8, 12, 8);
    QPushButton* glossary = quietButton("glossary", Text::tr("Glossary"));
    leftButtons_ = {glossary};
    buttonRow_->addWidget(glossary, 0, Qt::AlignBottom);
    buttonRow_->addStretch();
    buttonRow_->addWidget(onward_, 0, Qt::AlignBottom);
    connect(glossary, &QPushButton::clicked, this, &NoteCard::glossaryRequested);
    connect(onward_, &QPushButton::clicked, this, &NoteCard::moveOn);
    connect(answer_, &AnswerBox::responded, &workspace.guess(), &Guess::respond);
    connect(answer_, &AnswerBox::entered, this, &NoteCard::moveOn);
    connect(&workspace.guess(), &Guess::changed, this, &NoteCard::refresh);
    connect(&workspace.player(), &Player::sceneChanged, this, &NoteCard::refresh);
    connect(&workspace.player(), &Player::presentationChanged, this, &NoteCard::refresh);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void NoteCard::showStepButtons(QAction* previous, QAction* replay) {
    qDeleteAll(leftButtons_);
    leftButtons_ = {buttonFor(previous, Qt::ToolButtonIconOnly), buttonFor(replay, Qt::ToolButtonIconOnly)};
    for (QWidget* button : leftButtons_ | std::views::reverse) {
        buttonRow_->insertWidget(0, button, 0, Qt::AlignBottom);
    }
    refresh();
}

std::vector<Paragraph> NoteCard::paragraphs() const {
    const Scenario& scenario = workspace_.document().scenario();
    const Scene& scene = *workspace_.evaluator().scenes()[workspace_.activePane()];
    std::vector<Paragraph> text = scene.noteParagraphs(workspace_.presenter().isWithheld);
    const Guess& guess = workspace_.guess();
    if (const std::optional<AnswerPrompt>& prompt = guess.prompt();
        prompt && workspace_.presenter().isWithheld) {
        text.push_back(
            {!guess.isOpen() || prompt->hasLongChoices() ? prompt->letteredChoices().join(u'\n')
             : prompt->form == AnswerForm::Choice        ? QString()
                                                         : hintFor(prompt->form),
             prompt->form == AnswerForm::Choice ? Paragraph::Tone::Plain : Paragraph::Tone::Muted});
    } else {
        text.insert(text.begin() + 1, {guess.verdict(), Paragraph::Tone::Strong});
    }
    if ((!scenario.setAside.empty() || scene.transition.isCollapse()) && !scene.annotation.teaches()) {
        text.push_back(
            {scene.transition.isCollapse() && scene.cluster().liveCount() > 0
                 ? Text::tr("An overloaded [database] fails, and its load is passed on.")
             : scene.transition.isCollapse()
                 ? Text::tr("None is left. One failure has brought down the whole cluster.")
                 : Text::tr("You have left the script. Try anything; “Go back”, or Ctrl+B, returns to it.")});
    }
    text.insert(text.begin(), {toQString(scenario.title.in(currentLanguage())), Paragraph::Tone::Muted});
    return text;
}

void NoteCard::refresh() {
    const Document& document = workspace_.document();
    // A lesson keeps its place on the screen. A few notes on one's own scenario need not.
    const Scenario& scenario = document.scenario();
    setVisible(workspace_.document().hasScript() &&
               (!scenario.title.isEmpty() || !scenario.setAside.empty() ||
                scenario.annotation(document.step()).teaches()));
    if (!workspace_.document().hasScript()) {
        return;
    }
    const Guess& guess = workspace_.guess();
    if (guess.isOpen()) {
        answer_->pose(guess.prompt().value());
        answer_->showResponse(guess.response());
    } else if (answer_->isAncestorOf(QApplication::focusWidget())) {
        // The arrow keys must go on moving through the lesson.
        onward_->setFocus();
    }
    answer_->setVisible(guess.isOpen());
    placeAnswerBox();
    const Onward next = workspace_.player().onward();
    onward_->setText(guess.isOpen() && !guess.response().isEmpty() ? Text::tr("Check my answer")
                     : next == Onward::Answer                      ? Text::tr("Show the answer")
                     : next == Onward::NextStep                    ? Text::tr("Next")
                     : next == Onward::WayBack                     ? Text::tr("Go back")
                                                                   : Text::tr("Next lesson"));
    onward_->setVisible(!workspace_.presenter().isPresenting &&
                        (next != Onward::End || !lessonAfter(document.lesson()).isEmpty()));
    for (QWidget* button : leftButtons_) {
        button->setVisible(!workspace_.presenter().isPresenting);
    }
    QStringList texts;
    for (const Paragraph& paragraph : paragraphs()) {
        texts << paragraph.text;
    }
    setAccessibleName(texts.join(u'\n').trimmed());
    update();
}

void NoteCard::moveOn() {
    if (const Onward next = workspace_.player().onward(); next == Onward::End) {
        Q_EMIT lessonRequested(lessonAfter(workspace_.document().lesson()));
    } else if (next == Onward::WayBack) {
        Commands(workspace_).leaveDetour();
    } else {
        workspace_.player().press(Press::Forward);
    }
}

Paragraphs NoteCard::laidOut() const {
    const double scale = workspace_.player().typeScale(window()->height());
    const double buttons = workspace_.presenter().isPresenting
                               ? 6
                               : 46 + (answer_->isHidden() ? 0 : answer_->sizeHint().height() + 10);
    const int largest =
        workspace_.presenter().isPresenting ? 21 : std::clamp(window()->height() / 52, 16, 22);
    return {paragraphs(), QRectF(14, 10, width() / scale - 28, height() / scale - 10 - buttons), largest};
}

void NoteCard::placeAnswerBox() {
    if (!answer_->isHidden()) {
        answer_->setGeometry(12, qRound(laidOut().bottom()) + 8, width() - 24, answer_->sizeHint().height());
    }
}

void NoteCard::resizeEvent(QResizeEvent* /*event*/) {
    placeAnswerBox();
}

void NoteCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const double scale = workspace_.player().typeScale(window()->height());
    QPainter painter(this);
    painter.fillRect(rect(), workspace_.presenter().isPresenting ? theme.background
                                                                 : mix(theme.background, theme.accent, 0.06));
    painter.setOpacity(workspace_.evaluator().isStale() ? 0.3 : 1);
    painter.scale(scale, scale);
    laidOut().paint(painter, theme);
}

} // namespace ringlab
