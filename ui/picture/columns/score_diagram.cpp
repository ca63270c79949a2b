#include "ui/picture/columns/score_diagram.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"
#include "ui/words/rule_words.h"

namespace ringlab {
namespace {

constexpr double nameWidth = 74;
constexpr double rowHeight = 27;

} // namespace

ScoreDiagram::ScoreDiagram(const DiagramInput& input) : ColumnDiagram(input, nameWidth) {
    chooseRows(static_cast<std::size_t>(board().height() / rowHeight));
}

/// The found key, then the first keys whose winners are on show, moved ones in about their true proportion.
void ScoreDiagram::chooseRows(std::size_t count) {
    const State& state = scene().after();
    const auto addRow = [&](const std::string& name, std::optional<KeyRank> rank) {
        rows_.push_back({lookUp(stateIn(Look::Before), name), lookUp(state, name), rank});
    };
    if (lookup() != nullptr) {
        addRow(lookup()->name, std::nullopt);
    }
    const PlayedStep& step = scene().transition;
    const std::size_t wantedMoves =
        step.moved == 0 ? 0 : std::max<std::size_t>(2, count * step.moved / state.keys->size());
    std::vector<KeyRank> ranks;
    const auto isOnShow = [this](NodeId node) { return node == noNode || seatOf(node) < cast().size(); };
    for (auto move = step.movedKeys.begin(); move != step.movedKeys.end() && ranks.size() < wantedMoves;
         ++move) {
        if (isOnShow(move->from) && isOnShow(move->to)) {
            ranks.push_back(move->begin);
        }
    }
    constexpr KeyId mostTried = 2000;
    for (KeyId key = 0; key < std::min(state.keys->size(), mostTried) && ranks.size() < count; ++key) {
        const KeyRank rank = state.keys->rankOf(key);
        const bool isNew = state.keys->size() <= count ? std::ranges::find(ranks, rank) == ranks.end()
                                                       : step.moveOf(rank) == nullptr;
        if (isNew && isOnShow(firstOf(state.placed->nodesOfKey(rank)))) {
            ranks.push_back(rank);
        }
    }
    std::ranges::sort(ranks, {}, [&](KeyRank rank) { return state.keys->id(rank); });
    for (const KeyRank rank : ranks) {
        const std::string name = state.keys->set().name(state.keys->id(rank));
        if (rows_.size() < count && (lookup() == nullptr || name != lookup()->name)) {
            addRow(name, rank);
        }
    }
}

QRectF ScoreDiagram::rowBox(std::size_t row) const {
    const double top = board().bottom() - static_cast<double>(rows_.size() - row) * rowHeight;
    return {QPointF(columnOf(0).left() - nameWidth, top),
            QPointF(columnOf(std::max<std::size_t>(cast().size(), 1) - 1).right(), top + rowHeight)};
}

void ScoreDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    paintTitle(painter, diagramTitle(scene().after()), *frame.theme);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        paintRow(painter, row, look, frame);
    }
}

void ScoreDiagram::paintRow(QPainter& painter, std::size_t row, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Row& key = rows_[row];
    const QRectF line = rowBox(row);
    const Route& route = look == Look::After ? key.after.route : key.before.route;
    // A newcomer's scores come in with the spotlight, before the winners change.
    const State& scoring = look == Look::Before ? stateIn(look) : scene().after();
    const PainterScope scope(painter, look == Look::Spotlit && !key.moved() ? 0.3 : 1);
    painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), 1)), theme.border);
    const bool marksMove = look != Look::Before && key.moved();
    const QFont nameFont = pictureFont(12, marksMove ? QFont::Bold : QFont::Normal);
    drawLabel(painter, line, elided(shortened(key.after.name), nameFont, nameWidth - 6), nameFont, theme.text,
              Qt::AlignLeft);

    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        const NodeId node = cast()[seat];
        const QRectF box = rectAround({columnOf(seat).center().x(), line.center().y() + 0.5},
                                      {std::min(70.0, columnOf(seat).width()), rowHeight - 6});
        const std::optional<double> score = scoring.placement->score(key.after.position, node);
        const std::optional<double> lapsed =
            stateIn(Look::Before).placement->score(key.before.position, node);
        if (!score && !lapsed) {
            continue;
        }
        const bool wins = firstOf(route.nodes) == node;
        const bool won = marksMove && firstOf(key.before.route.nodes) == node;
        const QColor color = theme.nodeColor(node);
        const PainterScope emphasis(painter, frame.emphasis(node));
        painter.setPen(wins && marksMove ? QPen(theme.text, 1.5)
                       : won             ? QPen(color, 1.5, Qt::DashLine)
                                         : Qt::NoPen);
        painter.setBrush(wins                                       ? color
                         : std::ranges::contains(route.nodes, node) ? faded(color, 0.28)
                                                                    : Qt::transparent);
        painter.drawRoundedRect(box, 6, 6);
        const QString text = scoreText(score.value_or(lapsed.value_or(0)), scene().cluster().memberCount());
        QFont font = fontFitting(text, box.width() - 3, 14, 7, wins ? QFont::DemiBold : QFont::Normal);
        font.setStrikeOut(!score);
        drawLabel(painter, box, text, font, wins ? textColorOn(color) : theme.mutedText);
    }
}

void ScoreDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (lookup() != nullptr) {
        painter.setPen(QPen(frame.theme->text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rowBox(0).adjusted(-6, 0, 4, 1), 7, 7);
    }
}

std::optional<Hit> ScoreDiagram::hitAt(QPointF point) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rowBox(row).contains(point)) {
            return Hit{.explanation = QStringList{shortened(rows_[row].after.name)} +
                                      explainLookup(scene().after(), rows_[row].after),
                       .key = rows_[row].rank};
        }
    }
    return std::nullopt;
}

std::vector<LegendEntry> ScoreDiagram::legend() const {
    std::vector<LegendEntry> entries{{Symbol::Area, Text::tr("owner")}};
    if (scene().cluster().settings().replicas > 1) {
        entries.push_back({Symbol::PaleArea, Text::tr("further copy")});
    }
    if (std::ranges::any_of(rows_, &Row::moved)) {
        entries.push_back({Symbol::Outline, Text::tr("previous owner")});
    }
    if (rows_.size() < scene().after().keys->size()) {
        entries.push_back({Symbol::None, Text::tr("A sample of the %Ln keys", nullptr,
                                                  plural(scene().after().keys->size()))});
    }
    return entries;
}

} // namespace ringlab
