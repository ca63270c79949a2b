#include "ui/export/key_listing.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/words/exercise_words.h"
#include "ui/words/names.h"

#include <QPainter>

namespace ringlab {

bool hasKeyListing(const Transition& transition) {
    return transition.after->keys->size() > 0 && transition.after->keys->size() <= mostKeysInAQuestion;
}

void paintKeyListing(QPainter& painter, const QRectF& area, const Transition& transition, bool showsOwners,
                     const Theme& theme) {
    const State& state = *transition.after;
    const KeyRank count = state.keys->size();
    const KeyRank columns = area.width() > 2 * area.height() ? 2 : 1;
    const KeyRank rows = (count + columns - 1) / columns;
    const QSizeF row(area.width() / columns, std::min(28.0, area.height() / rows));
    const double width = row.width() - 12;
    const int pixels = std::min(15, static_cast<int>(row.height() * 0.75));
    for (KeyRank rank = 0; rank < count; ++rank) {
        const KeyRank column = rank / rows;
        const QPointF corner(area.left() + column * row.width(),
                             area.center().y() + (rank % rows - rows / 2.0) * row.height());
        const MovedKeys* move = showsOwners ? transition.moveOf(rank) : nullptr;
        const auto cell = [&](double from, double to, const QString& text, Qt::Alignment alignment) {
            const QRectF box(corner + QPointF(from * width, 0), QSizeF((to - from) * width, row.height()));
            const QFont font =
                fontFitting(text, box.width(), pixels, 8, move != nullptr ? QFont::Bold : QFont::Normal);
            drawLabel(painter, box, elided(text, font, box.width() + 2), font, theme.text, alignment);
        };
        cell(0, 0.3, shortened(state.keys->set().name(state.keys->id(rank))), Qt::AlignLeft);
        cell(0.3, 0.6, grouped(state.keys->positions()[rank]), Qt::AlignRight);
        if (showsOwners) {
            const QString owner = nodeName(*state.cluster, firstOf(state.placed->nodesOfKey(rank)));
            cell(0.66, 1,
                 move != nullptr ? nodeName(*state.cluster, move->from) + QStringLiteral(" → ") + owner
                                 : owner,
                 Qt::AlignLeft);
        }
        painter.fillRect(QRectF(corner + QPointF(0, row.height()), QSizeF(width, 0.8)), theme.border);
    }
}

} // namespace ringlab
