#include "ui/picture/columns/partition_diagram.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>

namespace ringlab {

namespace {

constexpr double footHeight = 24;

} // namespace

PartitionDiagram::PartitionDiagram(const DiagramInput& input)
    : input_(input), table_(*input.scene.after().placement->table()) {
    const QRectF area = input.area.adjusted(14, 0, -14, -4);
    const Scene& scene = input.scene;
    pitch_ = std::min(260.0, area.width() / static_cast<double>(std::max<std::size_t>(input.cast.size(), 1)));
    databaseWidth_ = std::min({66.0, pitch_ * 0.86, 0.15 * area.height()});
    const double above =
        !input.style.shows(Layer::Databases)
            ? 0
            : databaseWidth_ + 12 + (scene.hub() ? std::min(110.0, 0.2 * area.height()) : 38);
    board_ = area.adjusted(0, above, 0, input.style.shows(Layer::Counts) ? -footHeight : 0);

    const std::size_t cells = table_.owners.size();
    const double shownPart = static_cast<double>(input.cast.size()) /
                             static_cast<double>(std::max<std::size_t>(scene.nodesInvolved().size(), 1));
    const double room = std::min(board_.width() * board_.height() / 420 / std::max(shownPart, 1e-3), 4000.0);
    const auto wanted = static_cast<double>(cells * std::max<std::size_t>(scene.after().copies(), 1));
    stride_ = static_cast<std::size_t>(roundStepAbove(wanted / room));
    for (std::size_t cell = 0; cell < cells; cell += stride_) {
        const std::optional<std::size_t> found =
            input.lookups.empty() ? std::nullopt : input.lookups.front().route.cell;
        addSquares(found && *found / stride_ == cell / stride_ ? *found : cell);
    }
    arrange();
    placeTags();
    marksChanges_ =
        input.style.shows(Layer::Marks) &&
        std::ranges::any_of(squares_, [](const Square& square) { return square.fate != Fate::Stays; });
}

void PartitionDiagram::addSquares(std::size_t cell) {
    const Scene& scene = input_.scene;
    const std::size_t cells = table_.owners.size();
    const Position first = table_.space.evenlySpaced(cell, cells);
    const Position last = cell + 1 < cells
                              ? std::max(first + 1, table_.space.evenlySpaced(cell + 1, cells)) - 1
                              : table_.space.last();
    const CopyList now = scene.heldAfter.at(first, last);
    const CopyList was = scene.transition.cellsMoved && scene.before().keys == scene.after().keys
                             ? scene.heldBefore.at(first, last)
                             : now;
    const auto add = [&](const CopyList& copies, const Copy& copy, Fate fate, bool wasMissing) {
        const auto seat =
            static_cast<std::size_t>(std::ranges::find(input_.cast, copy.node) - input_.cast.begin());
        const auto firstUp = std::ranges::find(copies, false, &Copy::isMissing);
        if (seat < input_.cast.size()) {
            squares_.push_back({cell, seat, fate, firstUp == copies.end() || firstUp->node == copy.node,
                                wasMissing, copy.isMissing});
        }
    };
    for (const Copy& copy : now) {
        const auto earlier = std::ranges::find(was, copy.node, &Copy::node);
        add(now, copy, earlier == was.end() ? Fate::Arrives : Fate::Stays,
            earlier != was.end() && earlier->isMissing);
    }
    for (const Copy& copy : was) {
        if (std::ranges::count(now, copy.node, &Copy::node) == 0) {
            const bool isDown = scene.cluster().isFailed(copy.node);
            add(was, {copy.node, isDown}, isDown ? Fate::Stays : Fate::Leaves, copy.isMissing);
        }
    }
}

QRectF PartitionDiagram::groupOf(std::size_t seat) const {
    const double middle =
        board_.center().x() +
        (static_cast<double>(seat) - (static_cast<double>(input_.cast.size()) - 1) / 2) * pitch_;
    return rectAround({middle, board_.center().y()}, {pitch_ * 0.88, board_.height()});
}

void PartitionDiagram::arrange() {
    // In a question, the partitions have yet to be dealt.
    const bool isPooled = input_.style.isNeutral;
    if (isPooled) {
        std::erase_if(squares_, [](const Square& square) {
            return !square.isFirstCopy || square.fate == Fate::Leaves;
        });
    }
    std::ranges::stable_sort(squares_, {}, [&](const Square& square) {
        return isPooled ? std::pair(Fate::Stays, false) : std::pair(square.fate, !square.isFirstCopy);
    });
    std::vector<std::size_t> counts(input_.cast.size() + 1);
    for (const Square& square : squares_) {
        ++counts[isPooled ? 0 : square.seat];
    }
    const auto most = static_cast<double>(std::max<std::size_t>(std::ranges::max(counts), 1));
    const QSizeF room = isPooled ? board_.size() : groupOf(0).size();
    double across = 1;
    const auto sideWith = [&](double count) {
        return std::min({72.0, room.width() / count, room.height() / std::ceil(most / count)});
    };
    for (int count = 2; count <= most; ++count) {
        across = sideWith(count) > sideWith(across) || (isPooled && sideWith(count) == sideWith(across))
                     ? count
                     : across;
    }
    const double side = sideWith(across);
    std::ranges::fill(counts, 0);
    for (Square& square : squares_) {
        const auto index = static_cast<double>(counts[isPooled ? 0 : square.seat]++);
        const QRectF group = isPooled ? board_ : groupOf(square.seat);
        square.box = grown({group.center().x() + (std::fmod(index, across) - across / 2) * side,
                            group.top() + std::floor(index / across) * side, side, side},
                           -std::clamp(side / 16, 0.5, 3.0));
    }
}

void PartitionDiagram::placeTags() {
    if (input_.style.isNeutral || !input_.style.shows(Layer::Lookups)) {
        return;
    }
    for (const Lookup& lookup : input_.lookups) {
        for (const Square& square : squares_) {
            if (square.cell == lookup.route.cell && square.fate != Fate::Leaves) {
                const QString name = shortened(lookup.name);
                const QRectF box = nameTagBeside(square.box, name, board_);
                tags_.push_back({square.box, isUnderTag(box) ? QRectF() : box, name});
            }
        }
    }
}

bool PartitionDiagram::isUnderTag(const QRectF& label) const {
    return std::ranges::any_of(tags_, [&](const Tag& tag) { return tag.box.intersects(label); });
}

Seating PartitionDiagram::seating() const {
    Seating seating{.size = {databaseWidth_, databaseWidth_ * 0.96},
                    .flows = input_.scene.hub() ? Seating::Flows::Arrows : Seating::Flows::Totals};
    for (std::size_t seat = 0; seat < input_.cast.size(); ++seat) {
        const QPointF middle(groupOf(seat).center().x(), board_.top() - 10 - databaseWidth_ / 2);
        seating.seats.push_back({input_.cast[seat], middle, middle});
    }
    seating.bend = [top = input_.area.top() + 22,
                    row = pitch_ * (static_cast<double>(input_.cast.size()) - 1)](QPointF from, QPointF to) {
        // Longer trips rise higher.
        return QPointF((from.x() + to.x()) / 2,
                       from.y() + 2 * (0.3 + 0.7 * std::abs(to.x() - from.x()) / row) * (top - from.y()));
    };
    return seating;
}

void PartitionDiagram::paintSquare(QPainter& painter, const Square& square, Look look,
                                   const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const NodeId node = input_.cast[square.seat];
    const bool isAfter = look == Look::After;
    if (square.fate == Fate::Arrives && !isAfter) {
        return;
    }
    const QColor color = theme.nodeColor(input_.style.isNeutral ? noNode : node);
    const bool isDimmed =
        marksChanges_ && look != Look::Before && square.fate == Fate::Stays && frame.highlighted == noNode;
    const bool isRefused = (isAfter ? input_.scene.after() : input_.scene.before()).placement->isDown();
    QColor fill =
        mix(theme.background, color,
            frame.emphasis(node) * (isDimmed || isRefused ? 0.45 : 1) * (square.isFirstCopy ? 1 : 0.45));
    if (square.fate == Fate::Leaves && isAfter) {
        fill = theme.background;
        painter.setPen(QPen(faded(color, frame.emphasis(node)), 1.2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square.box);
    } else if (look == Look::Before ? square.wasMissing : square.isMissing) {
        fill = theme.background;
        drawHole(painter, square.box, square.box.width() < 24 ? theme.danger : theme.border, theme);
    } else {
        const bool isOutlined = marksChanges_ && square.fate == Fate::Arrives;
        painter.fillRect(square.box, isOutlined ? theme.text : fill);
        painter.fillRect(grown(square.box, isOutlined ? -std::clamp(square.box.width() / 16, 0.9, 2.0) : 0),
                         fill);
    }
    const QString number = QString::number(square.cell);
    const QFont font = fontFitting(number, square.box.width() - 5,
                                   qRound(std::min(20.0, square.box.height() * 0.5)), 1, QFont::Medium);
    if (stride_ == 1 &&
        textWidth(QString::number(table_.owners.size() - 1), pictureFont(10)) <= square.box.width() - 5 &&
        square.box.height() >= 19 &&
        !isUnderTag(rectAround(square.box.center(), {textWidth(number, font), font.pixelSize() * 0.8}))) {
        drawLabel(painter, square.box, number, font,
                  fill == theme.background ? theme.mutedText : textColorOn(fill));
    }
}

void PartitionDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    for (const Square& square :
         input_.style.enters(painter, Layer::Arcs) ? std::span(squares_) : std::span<const Square>()) {
        if (square.isFirstCopy || input_.style.shows(Layer::Copies)) {
            paintSquare(painter, square, look, frame);
        }
    }
    const CellTable* table = look == Look::After || !input_.scene.transition.cellsMoved
                                 ? &table_
                                 : input_.scene.before().placement->table();
    if (input_.style.isNeutral || !input_.style.enters(painter, Layer::Counts)) {
        return;
    }
    std::vector<std::size_t> owned(input_.scene.cluster().idCount() + 1);
    for (const NodeId owner : table->owners) {
        ++owned[std::min(owner, input_.scene.cluster().idCount())];
    }
    double bottom = board_.top();
    for (const Square& square : squares_) {
        bottom = std::max(bottom, square.box.bottom());
    }
    for (const Tag& tag : tags_) {
        bottom = std::max(bottom, tag.box.bottom());
    }
    for (std::size_t seat = 0; seat < input_.cast.size(); ++seat) {
        const std::size_t count = owned[input_.cast[seat]];
        const QString text = Text::tr("owns %1").arg(partsText(input_.scene.cluster().settings(), count));
        if (count > 0 && textWidth(text, pictureFont(10)) < pitch_ - 6) {
            drawLabel(painter, rectAround({groupOf(seat).center().x(), bottom + footHeight / 2 + 3}, {}),
                      text, fontFitting(text, pitch_ - 6, 14, 10, QFont::Normal), frame.theme->mutedText);
        }
    }
}

void PartitionDiagram::paintBehind(QPainter& painter, const Frame& frame) const {
    const double flight = Beats(frame.time).flight;
    if (flight <= 0 || flight >= 1 || !input_.style.enters(painter, Layer::Flows)) {
        return;
    }
    for (const Square& target : squares_) {
        const auto sends = [&](Fate fate) {
            return std::ranges::find_if(squares_, [&](const Square& one) {
                return one.cell == target.cell && one.fate == fate && !one.wasMissing;
            });
        };
        if (target.fate == Fate::Arrives) {
            if (const auto source =
                    sends(Fate::Leaves) != squares_.end() ? sends(Fate::Leaves) : sends(Fate::Stays);
                source != squares_.end()) {
                const QColor color = mix(frame.theme->nodeColor(input_.cast[source->seat]),
                                         frame.theme->nodeColor(input_.cast[target.seat]), flight);
                painter.fillRect(
                    rectAround(between(source->box.center(), target.box.center(), flight), target.box.size()),
                    color);
            }
        }
    }
}

void PartitionDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (tags_.empty() || !input_.style.enters(painter, Layer::Lookups)) {
        return;
    }
    const PainterScope scope(painter, Beats(frame.time).flight);
    for (const Tag& tag : tags_) {
        painter.setPen(QPen(frame.theme->text, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(grown(tag.square, 1));
        if (!tag.box.isEmpty()) {
            drawNameTag(painter, tag.box, tag.name, *frame.theme);
        }
    }
}

std::optional<Hit> PartitionDiagram::hitAt(QPointF point) const {
    const auto square =
        std::ranges::find_if(squares_, [&](const Square& one) { return one.box.contains(point); });
    if (square == squares_.end()) {
        return std::nullopt;
    }
    const Scene& scene = input_.scene;
    const NodeId earlier = scene.transition.cellsMoved
                               ? scene.before().placement->table()->owners[square->cell]
                               : table_.owners[square->cell];
    return Hit{.explanation = explainCell(scene.after(), square->cell,
                                          earlier != table_.owners[square->cell] ? std::optional(earlier)
                                                                                 : std::nullopt),
               .node = input_.cast[square->seat]};
}

std::vector<LegendEntry> PartitionDiagram::legend() const {
    const Settings& settings = input_.scene.cluster().settings();
    std::vector<LegendEntry> entries{
        {Symbol::Area, stride_ == 1 ? partNoun(settings) : partsText(settings, stride_)}};
    const auto add = [&](Symbol symbol, const QString& text, const auto& holds) {
        if (std::ranges::any_of(squares_, holds)) {
            entries.push_back({symbol, text});
        }
    };
    add(Symbol::Hole, Text::tr("data on a failed [database]"),
        [](const Square& square) { return square.isMissing && square.fate != Fate::Leaves; });
    add(Symbol::PaleArea, Text::tr("further copy"), [](const Square& square) { return !square.isFirstCopy; });
    add(Symbol::Outline, Text::tr("moved away"),
        [](const Square& square) { return square.fate == Fate::Leaves; });
    add(Symbol::MovedCell, Text::tr("moved here"),
        [this](const Square& square) { return marksChanges_ && square.fate == Fate::Arrives; });
    return entries;
}

} // namespace ringlab
