#include "ui/features/classroom/note_card.h"

#include "core/base/text.h"
#include "ui/document/commands.h"
#include "ui/document/lessons.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/language.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace ringlab {

NoteCard::NoteCard(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), onward_(quietButton("onward", {})) {
    setObjectName(QStringLiteral("note"));
    setMinimumHeight(130);
    onward_->setDefault(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 12, 8);
    QPushButton* glossary = quietButton("glossary", Text::tr("Glossary"));
    leftButtons_ = {glossary};
    row->addWidget(glossary, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(onward_, 0, Qt::AlignBottom);
    connect(glossary, &QPushButton::clicked, this, &NoteCard::glossaryRequested);
    connect(onward_, &QPushButton::clicked, this, &NoteCard::moveOn);
    connect(&workspace.player(), &Player::sceneChanged, this, &NoteCard::refresh);
    connect(&workspace.player(), &Player::presentationChanged, this, &NoteCard::refresh);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void NoteCard::showStepButtons(QAction* previous, QAction* replay) {
    qDeleteAll(leftButtons_);
    leftButtons_ = {buttonFor(previous, Qt::ToolButtonIconOnly), buttonFor(replay, Qt::ToolButtonIconOnly)};
    for (QWidget* button : leftButtons_ | std::views::reverse) {
        static_cast<QHBoxLayout*>(layout())->insertWidget(0, button, 0, Qt::AlignBottom);
    }
    refresh();
}

std::vector<Paragraph> NoteCard::paragraphs() const {
    const Scenario& scenario = workspace_.document().scenario();
    const Scene& scene = *workspace_.evaluator().scenes()[workspace_.activePane()];
    std::vector<Paragraph> text = scene.noteParagraphs(workspace_.presenter().isWithheld);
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
    const Onward next = workspace_.player().onward();
    onward_->setText(next == Onward::Answer     ? Text::tr("Show the answer")
                     : next == Onward::NextStep ? Text::tr("Next")
                     : next == Onward::WayBack  ? Text::tr("Go back")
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

void NoteCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const double scale = workspace_.player().typeScale(window()->height());
    QPainter painter(this);
    painter.fillRect(rect(), workspace_.presenter().isPresenting ? theme.background
                                                                 : mix(theme.background, theme.accent, 0.06));
    painter.setOpacity(workspace_.evaluator().isStale() ? 0.3 : 1);
    painter.scale(scale, scale);
    const double buttons = workspace_.presenter().isPresenting ? 6 : 46;
    const int largest =
        workspace_.presenter().isPresenting ? 21 : std::clamp(window()->height() / 52, 16, 22);
    Paragraphs(paragraphs(), QRectF(14, 10, width() / scale - 28, height() / scale - 10 - buttons), largest)
        .paint(painter, theme);
}

} // namespace ringlab
