#include "ui/features/results/system_view.h"

#include "core/base/text.h"
#include "ui/words/system_card.h"

#include <QPainter>

namespace ringlab {

SystemView::SystemView(Workspace& workspace) : workspace_(workspace) {
    const auto refresh = [this] {
        QStringList texts;
        for (const Paragraph& paragraph : paragraphs()) {
            texts << paragraph.text;
        }
        setAccessibleName(texts.join(u'\n'));
        update();
    };
    connect(&workspace, &Workspace::sceneChanged, this, refresh);
    refresh();
}

std::vector<Paragraph> SystemView::paragraphs() const {
    const SystemCard card = cardOf(workspace_.scene()->cluster().settings());
    std::vector<Paragraph> text;
    for (const auto& [heading, body] : {std::pair(Text::tr("How it places keys"), card.placing),
                                        {Text::tr("On failure"), card.failure},
                                        {Text::tr("Exact"), card.exact},
                                        {Text::tr("A model"), card.model}}) {
        if (!body.isEmpty()) {
            text.insert(text.end(), {{heading, Paragraph::Tone::Strong}, {body}});
        }
    }
    return text;
}

void SystemView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Paragraphs(paragraphs(), QRectF(rect()).adjusted(14, 12, -14, -8), 17).paint(painter, workspace_.theme());
}

} // namespace ringlab
