#include "ui/figures/key_listing.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/text_drawing.h"

#include <QPainter>

namespace ringlab {

void paintKeyListing(QPainter& painter, const QRectF& area, const PlayedStep& transition, bool showsOwners,
                     const Theme& theme) {
    const State& state = *transition.after;
    const KeyRank count = state.keys->size();
    const KeyRank columns = area.width() > 2 * area.height() ? 2 : 1;
    const KeyRank rows = (count + columns - 1) / columns;
    const QSizeF row(area.width() / columns, std::min(28.0, area.height() / (rows + 1)));
    const double width = row.width() - 12;
    const auto paintRow = [&](KeyRank column, KeyRank line, const QStringList& cells, QFont::Weight weight) {
        constexpr std::array edges{0.0, 0.3, 0.6, 1.0};
        const QPointF corner(area.left() + column * row.width(),
                             area.center().y() + (line - (rows + 1) / 2.0) * row.height());
        for (int cell = 0; cell < cells.size(); ++cell) {
            const auto edge = static_cast<std::size_t>(cell);
            const QRectF box(corner + QPointF(edges[edge] * width, 0),
                             QSizeF((edges[edge + 1] - edges[edge]) * width - 6, row.height()));
            const QFont font =
                fontFitting(cells[cell], box.width(), std::min(15, qRound(row.height() * 0.7)), 8, weight);
            drawLabel(painter, box, elided(cells[cell], font, box.width() + 2), font, theme.text,
                      Qt::AlignLeft);
        }
        painter.fillRect(QRectF(corner + QPointF(0, row.height()), QSizeF(width, 0.8)), theme.border);
    };
    for (KeyRank column = 0; column < columns; ++column) {
        paintRow(column, 0, {Text::tr("Key"), Text::tr("Position"), Text::tr("Owner")}, QFont::DemiBold);
    }
    for (KeyRank rank = 0; rank < count; ++rank) {
        const MovedKeys* move = showsOwners ? transition.moveOf(rank) : nullptr;
        QString owner =
            showsOwners ? nodeName(*state.cluster, firstOf(state.placed->nodesOfKey(rank))) : QString();
        if (move != nullptr) {
            owner = QStringLiteral("%1 → %2").arg(nodeName(*state.cluster, move->from), owner);
        }
        paintRow(rank / rows, rank % rows + 1,
                 {shortened(state.keys->set().name(state.keys->id(rank))),
                  positionText(*state.cluster, state.keys->positions()[rank]), owner},
                 move != nullptr ? QFont::Bold : QFont::Normal);
    }
}

} // namespace ringlab
