#include "ui/features/results/rule_card.h"

#include "core/base/text.h"

#include <QPainter>

namespace ringlab {

RuleCard::RuleCard(Workspace& workspace) : workspace_(workspace) {
    const auto refresh = [this] {
        QStringList texts;
        for (const Paragraph& paragraph : paragraphs()) {
            texts << paragraph.text;
        }
        setAccessibleName(texts.join(u'\n'));
        update();
    };
    connect(&workspace.player(), &Player::sceneChanged, this, refresh);
    refresh();
}

std::vector<Paragraph> RuleCard::paragraphs() const {
    const Cluster& cluster = workspace_.scene()->cluster();
    const Card card = cluster.rule().card(cluster);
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

void RuleCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Paragraphs(paragraphs(), QRectF(rect()).adjusted(14, 12, -14, -8), 17).paint(painter, workspace_.theme());
}

} // namespace ringlab
