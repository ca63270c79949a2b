#include "ui/figures/handout_page.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/language.h"

namespace ringlab {

HandoutPage::HandoutPage(const Figure& figure, const Scenario& scenario)
    : Drawing(a4Page, figure.background()), figure_(figure),
      title_(toQString(scenario.title.in(currentLanguage()))), stepCount_(scenario.steps.size()) {}

void HandoutPage::paintOnBackground(QPainter& painter, const Theme& theme) const {
    const QRectF page = grown(QRectF(QPointF(), size()), -56);
    const Scene& scene = figure_.scene();
    const QRectF header(page.left(), 34, page.width(), 20);
    const std::size_t step = scene.transition.number;
    drawLabel(painter, header, elided(title_.simplified(), pictureFont(13), page.width() - 130),
              pictureFont(13), theme.mutedText, Qt::AlignLeft);
    drawLabel(painter, header,
              step == 0 ? Text::tr("Start", "the state before the first step")
                        : Text::tr("Step %1 of %2").arg(grouped(step), grouped(stepCount_)),
              pictureFont(13), theme.mutedText, Qt::AlignRight);
    const double noteTop = header.bottom() + figureSize.height() + 34;
    painter.fillRect(QRectF(page.left(), noteTop - 14, page.width(), 1), theme.border);
    Paragraphs(scene.noteParagraphs(false), QRectF(QPointF(page.left(), noteTop), page.bottomRight()), 16)
        .paint(painter, theme);
    const PainterScope scope(painter);
    painter.translate((size().width() - figureSize.width()) / 2.0, header.bottom() + 10);
    figure_.paint(painter);
}

} // namespace ringlab
