#include "ui/features/classroom/teachers_view.h"

#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/step_words.h"

#include <QPainter>

namespace ringlab {

TeachersView::TeachersView(Workspace& workspace)
    : workspace_(workspace), worker_(&workspace.evaluator().worker()) {
    setObjectName(QStringLiteral("teachersView"));
    connect(&workspace.player(), &Player::sceneChanged, this, &TeachersView::refresh);

    refresh();
}

void TeachersView::refresh() {
    next_.reset();
    const std::size_t next = workspace_.document().step() + 1;
    worker_.start(
        [this, next, &maker = workspace_.evaluator().maker()](const Cancellation& cancellation) {
            return [this, scene = next <= maker.scenario().steps.size()
                                      ? maker.scenes(next, cancellation).front()
                                      : nullptr] {
                next_ = scene;
                update();
            };
        },
        std::chrono::milliseconds(0));
    QStringList texts;
    for (const Paragraph& paragraph : paragraphs()) {
        texts << paragraph.text;
    }
    setAccessibleName(texts.join(u'\n'));
    update();
}

std::vector<Paragraph> TeachersView::paragraphs() const {
    const Scene& scene = *workspace_.evaluator().scenes()[workspace_.activePane()];
    std::vector<Paragraph> text = scene.noteParagraphs(false);
    text.front().tone = Paragraph::Tone::Strong;
    if (!scene.annotation.teaches()) {
        text = {{scene.caption.headline, Paragraph::Tone::Strong}, {scene.caption.detail}};
    }
    text.insert(
        text.begin(),
        {workspace_.presenter().isWithheld ? Text::tr("The class has not seen the outcome yet.") : QString(),
         Paragraph::Tone::Muted});
    return text;
}

void TeachersView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = workspace_.theme();
    const Document& document = workspace_.document();
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    const QRectF words(14, 10, width() - 28, 0.46 * height());
    Paragraphs(paragraphs(), words, 24).paint(painter, theme);

    const QRectF heading(words.left(), words.bottom() + 8, words.width(), 28);
    const bool hasNext = document.step() < document.scenario().steps.size();
    const QString title =
        hasNext ? Text::tr("Next: %1").arg(stepTitle(*document.scenario().steps[document.step()]))
                : Text::tr("This is the last step.");
    const QFont font = pictureFont(17, QFont::DemiBold);
    painter.fillRect(QRectF(heading.topLeft(), QSizeF(heading.width(), 1)), theme.border);
    drawLabel(painter, heading.translated(0, 4), elided(title, font, heading.width()), font, theme.text,
              Qt::AlignLeft);
    if (next_ && hasNext) {
        const QSizeF room(width(), height() - heading.bottom() - 8);
        const double scale = std::min(room.width() / 700, room.height() / 560);
        painter.translate(0, heading.bottom() + 4);
        painter.scale(scale, scale);
        Picture(next_, room / scale, {}).paintStill(painter, theme);
    }
}

} // namespace ringlab
