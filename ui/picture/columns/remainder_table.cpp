#include "ui/picture/columns/remainder_table.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

namespace ringlab {

namespace {

constexpr std::size_t mostRows = 12;
constexpr double headHeight = 108;

} // namespace

bool RemainderTable::canShow(const DiagramInput& input) {
    const State& state = input.scene.after();
    return state.placement->takesRemainder() && state.placement->entryCount() > 0 && state.keys->size() > 0 &&
           (state.keys->size() <= mostRows || input.scene.annotation.sketch == Sketch::Remainders);
}

RemainderTable::RemainderTable(const DiagramInput& input) : input_(input) {
    const State& before = input.scene.before();
    const State& after = input.scene.after();
    hasBefore_ = before.placement->takesRemainder() && before.placement->entryCount() > 0 &&
                 !areEqual(before.placement->buckets(), after.placement->buckets());
    const KeySet& keys = after.keys->set();
    const std::size_t count =
        keys.size() > mostRows && !keys.listed().empty() ? keys.listed().size() : keys.size();
    for (KeyId key = 0; key < std::min(count, mostRows); ++key) {
        rows_.push_back({lookUp(before, keys.name(key)), lookUp(after, keys.name(key))});
    }
    for (const Lookup& found : input.lookups) {
        if (std::ranges::none_of(rows_, [&](const Row& row) { return row.after.name == found.name; })) {
            rows_.push_back({lookUp(before, found.name), found});
        }
    }
    const double width = std::min(input.area.width() - 28, hasBefore_ ? 780.0 : 520.0);
    const double head =
        input.style.shows(Layer::Databases) ? std::min(headHeight, input.area.height() / 4) : 0;
    rowHeight_ = std::min(58.0, (input.area.height() - head - 12) / static_cast<double>(rows_.size() + 1));
    board_ = {input.area.center().x() - width / 2, input.area.top() + head + 6, width,
              rowHeight_ * static_cast<double>(rows_.size() + 1)};
}

Seating RemainderTable::seating() const {
    const auto count = static_cast<double>(input_.cast.size());
    const double pitch = std::min(120.0, (input_.area.width() - 28) / count);
    const double width = std::min({66.0, pitch * 0.86, (board_.top() - input_.area.top()) * 0.58});
    Seating seating{.size = {width, width * 0.96}};
    for (const NodeId node : input_.cast) {
        const QPointF middle(board_.center().x() +
                                 (static_cast<double>(seating.seats.size()) - (count - 1) / 2) * pitch,
                             board_.top() - 10 - width / 2);
        seating.seats.push_back({node, middle, middle});
    }
    return seating;
}

QRectF RemainderTable::cell(std::size_t row, int column) const {
    const std::array edges =
        hasBefore_ ? std::array{0.0, 0.13, 0.5, 0.87, 1.0} : std::array{0.0, 0.28, 0.28, 1.0, 1.0};
    const auto index = static_cast<std::size_t>(column);
    return {board_.left() + edges[index] * board_.width(),
            board_.top() + static_cast<double>(row) * rowHeight_,
            (edges[index + 1] - edges[index]) * board_.width() - 8, rowHeight_};
}

void RemainderTable::paintSum(QPainter& painter, const QRectF& box, const State& state, const Lookup& key,
                              bool isWorked, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const QString sum = QStringLiteral("%1 mod %2 = %3")
                            .arg(grouped(key.position), grouped(state.placement->entryCount()),
                                 isWorked ? grouped(key.route.buckets.back()) : QStringLiteral("?"));
    const int size = qRound(std::min(22.0, rowHeight_ * 0.5));
    const double chipWidth = std::min(84.0, box.width() * 0.3);
    const double sumWidth =
        std::min(box.width() - chipWidth - 8, std::max(textWidth(sum, pictureFont(size)), 7.4 * size));
    drawLabel(painter, QRectF(box.topLeft(), QSizeF(sumWidth, box.height())), sum,
              fontFitting(sum, sumWidth, size, 7, QFont::Normal), theme.text, Qt::AlignRight);
    if (const NodeId owner = firstOf(key.route.nodes); isWorked && owner != noNode) {
        const PainterScope scope(painter, frame.emphasis(owner));
        const QRectF chip(box.left() + sumWidth + 8, box.top() + box.height() * 0.17, chipWidth,
                          box.height() * 0.66);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.nodeColor(owner));
        painter.drawRoundedRect(chip, 6, 6);
        const QString name = nodeName(*state.cluster, owner).size() <= 8 ? nodeName(*state.cluster, owner)
                                                                         : input_.scene.marks[owner];
        drawLabel(painter, chip, name, fontFitting(name, chipWidth - 6, size - 3, 7, QFont::DemiBold),
                  textColorOn(theme.nodeColor(owner)));
    }
}

void RemainderTable::paintRemainders(QPainter& painter, const Theme& theme) const {
    const NodeList buckets = input_.scene.after().placement->buckets();
    const Seating seats = seating();
    for (const Seating::Seat& seat : input_.style.enters(painter, Layer::Databases)
                                         ? std::span(seats.seats)
                                         : std::span<const Seating::Seat>()) {
        if (const auto found = std::ranges::find(buckets, seat.node); found != buckets.end()) {
            const QString text = Text::tr("remainder %1").arg(found - buckets.begin());
            const double pitch =
                std::min(120.0, (input_.area.width() - 28) / static_cast<double>(seats.seats.size()));
            const QString shown = textWidth(text, pictureFont(11)) < pitch - 6
                                      ? text
                                      : QString::number(found - buckets.begin());
            drawLabel(painter, rectAround(seat.after - QPointF(0, seats.size.height() / 2 + 12), {}), shown,
                      fontFitting(shown, pitch - 6, 15, 9, QFont::Medium), theme.text);
        }
    }
}

void RemainderTable::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Scene& scene = input_.scene;
    const bool isWorked = input_.style.showsOwners() && (look == Look::After || !hasBefore_);
    const int size = qRound(std::min(19.0, rowHeight_ * 0.46));
    const auto write = [&](std::size_t row, int column, const QString& text, const QColor& color,
                           QFont::Weight weight) {
        const QRectF box = cell(row, column);
        const QFont font = fontFitting(text, box.width(), row == 0 ? size - 3 : size, 9, weight);
        drawLabel(painter, box, elided(text, font, box.width() + 2), font, color, Qt::AlignLeft);
    };
    paintRemainders(painter, theme);
    if (!input_.style.enters(painter, Layer::Keys)) {
        return;
    }
    write(0, 0, Text::tr("Key"), theme.mutedText, QFont::DemiBold);
    const auto heading = [](const State& state) {
        return Text::tr("Its hash mod %1").arg(grouped(state.placement->entryCount()));
    };
    write(0, 2, hasBefore_ ? Text::tr("After") : heading(scene.after()), theme.mutedText, QFont::DemiBold);
    write(0, 1, hasBefore_ ? Text::tr("Before") : QString(), theme.mutedText, QFont::DemiBold);
    for (std::size_t row = 1; row <= rows_.size(); ++row) {
        const Row& key = rows_[row - 1];
        const QRectF line(cell(row, 0).topLeft(), QSizeF(board_.width(), rowHeight_));
        if (std::ranges::count(input_.lookups, key.after.name, &Lookup::name) > 0) {
            painter.fillRect(line.adjusted(-8, 0, 0, 0), theme.selection);
        }
        painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), 1)), theme.border);
        write(row, 0, shortened(key.after.name), theme.text, QFont::DemiBold);
        paintSum(painter, cell(row, 2), scene.after(), key.after, isWorked, frame);
        if (hasBefore_) {
            paintSum(painter, cell(row, 1), scene.before(), key.before, true, frame);
        }
        if (!hasBefore_ || !isWorked) {
            continue;
        }
        if (key.after.health > KeyHealth::Moving) {
            write(row, 3, Text::tr("missing"), theme.danger, QFont::Bold);
        } else if (firstOf(key.before.route.nodes) == firstOf(key.after.route.nodes)) {
            write(row, 3, Text::tr("stays"), theme.mutedText, QFont::Normal);
        } else {
            write(row, 3, Text::tr("moves"), theme.text, QFont::Bold);
        }
    }
}

std::optional<Hit> RemainderTable::hitAt(QPointF point) const {
    const auto row = static_cast<std::size_t>(std::max(0.0, point.y() - board_.top()) / rowHeight_);
    if (!board_.contains(point) || row == 0 || row > rows_.size()) {
        return std::nullopt;
    }
    const State& state = input_.scene.after();
    const Lookup& key = rows_[row - 1].after;
    const std::optional<KeyId> id = state.keys->set().find(key.name);
    return Hit{.explanation = QStringList{shortened(key.name)} + explainLookup(state, key),
               .key = id ? std::optional(state.keys->rankOf(*id)) : std::nullopt};
}

std::vector<LegendEntry> RemainderTable::legend() const {
    const KeyRank all = input_.scene.after().keys->size();
    const auto shown =
        std::ranges::count_if(rows_, [](const Row& row) { return row.after.health.has_value(); });
    if (std::cmp_equal(shown, all)) {
        return {};
    }
    return {{Symbol::None, Text::tr("The table shows %1 of the %Ln keys", nullptr, plural(all)).arg(shown)}};
}

std::optional<QPointF> RemainderTable::pointOfKey(KeyRank rank) const {
    const auto row = std::ranges::find(rows_, input_.scene.after().keys->name(rank),
                                       [](const Row& one) { return one.after.name; });
    const QRectF name = cell(static_cast<std::size_t>(row - rows_.begin()) + 1, 0);
    return row == rows_.end() ? std::nullopt : std::optional(QPointF(name.left() + 11, name.center().y()));
}

} // namespace ringlab
