#include "ui/picture/legend.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/picture/scene.h"
#include "ui/picture/text_drawing.h"

namespace ringlab {
namespace {

constexpr double entryGap = 10;

QFont legendFont() {
    return pictureFont(13);
}

double symbolWidth(Symbol symbol) {
    return symbol == Symbol::None ? 11 : 19;
}

void drawColumns(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(color, 2.5, Qt::SolidLine, Qt::FlatCap));
    for (const auto& [across, height] : {std::pair(-4, 8), std::pair(0, 11), std::pair(4, 9)}) {
        painter.drawLine(centre + QPointF(across, 5), centre + QPointF(across, 5 - height));
    }
}

void drawSymbol(QPainter& painter, const LegendEntry& entry, QPointF centre, const Theme& theme) {
    const QColor ink = theme.mutedText;
    const QRectF swatch = rectAround(centre, {12, 11});
    const QLineF line(centre - QPointF(7, 0), centre + QPointF(7, 0));
    switch (entry.symbol) {
    case Symbol::None:
        painter.fillRect(rectAround(centre - QPointF(5, 0), {1, 12}), theme.neutral);
        break;
    case Symbol::Database:
        drawBadge(painter, centre, 8, entry.mark, theme.nodeColor(entry.node), false, theme);
        break;
    case Symbol::Token:

        drawToken(painter, centre, 7, QStringLiteral("#"), ink, false, theme);
        break;
    case Symbol::SmallToken:
        drawBadge(painter, centre, 4.5, {}, ink, false, theme);
        break;
    case Symbol::HollowKey:
    case Symbol::LostKey:
        drawKey(painter, centre, 3.2, ink,
                entry.symbol == Symbol::LostKey ? KeyStyle::Lost : KeyStyle::Hollow, theme);
        break;
    case Symbol::HarmedColumns:
        drawColumns(painter, centre, theme.danger);
        break;
    case Symbol::Request:
        drawRequest(painter, line.p2(), line.p1(), theme);
        break;
    case Symbol::Miss:
    case Symbol::FailedRequest:
    case Symbol::StaleRead:
        drawOutcome(painter, centre,
                    entry.symbol == Symbol::Miss        ? Outcome::Miss
                    : entry.symbol == Symbol::StaleRead ? Outcome::Stale
                                                        : Outcome::Failed,
                    theme);
        break;
    case Symbol::Hint:
        drawEnvelope(painter, centre, theme);
        break;
    case Symbol::Tint:
        painter.fillRect(swatch, faded(theme.*entry.tint, 0.75));
        break;

    case Symbol::Key:
        drawKey(painter, centre, 3, theme.neutral, KeyStyle::Plain, theme);
        break;
    case Symbol::MovedKey:
        drawKey(painter, centre, 3.2, theme.neutral, KeyStyle::Moved, theme);
        break;
    case Symbol::KeyColumns:
        drawColumns(painter, centre, theme.neutral);
        break;
    case Symbol::Arrow:
    case Symbol::DashedArrow:
        painter.setPen(QPen(ink, entry.symbol == Symbol::Arrow ? 3 : 1.6,
                            entry.symbol == Symbol::Arrow ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        painter.drawLine(line.p1(), centre + QPointF(2, 0));
        drawArrowhead(painter, line.p2() + QPointF(1, 0), centre, 7, ink);
        break;
    case Symbol::Band:
        painter.fillRect(rectAround(centre + QPointF(0, -2.5), {14, 5}), faded(theme.nodeColor(0), 0.6));
        painter.fillRect(rectAround(centre + QPointF(0, 2.5), {14, 5}), faded(theme.nodeColor(1), 0.6));
        break;
    case Symbol::Cylinder:
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRoundedRect(rectAround(centre, {14, 15}), 7, 2.5);
        drawLabel(painter, rectAround(centre, {}), QStringLiteral("12"), pictureFont(8, QFont::DemiBold),
                  theme.background);
        break;
    case Symbol::Hole:
        drawHole(painter, swatch, theme.danger, theme);
        break;
    case Symbol::Tick:
        painter.fillRect(rectAround(centre, {14, 7}), theme.border);
        painter.fillRect(rectAround(centre, {2, 13}),
                         entry.tint != nullptr ? theme.*entry.tint : theme.nodeColor(entry.node));
        break;
    case Symbol::Outline:
        painter.setPen(QPen(theme.text, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(swatch);
        break;
    case Symbol::Hatching:
        drawHatching(painter, swatch, ink);
        break;
    case Symbol::Line:
    case Symbol::DashedLine:
        painter.setPen(QPen(entry.tint != nullptr ? theme.*entry.tint : theme.text,
                            entry.tint != nullptr ? 2.5 : 1.5,
                            entry.symbol == Symbol::Line ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(line);
        break;
    case Symbol::Diamond:
        drawDiamond(painter, centre, 4.5, theme.background, theme.text);
        break;
    case Symbol::Area:
    case Symbol::PaleArea:
        painter.fillRect(swatch, faded(theme.neutral, entry.symbol == Symbol::Area ? 1 : 0.35));
        break;
    case Symbol::MovedCell:
        painter.fillRect(swatch, theme.text);
        painter.fillRect(grown(swatch, -1.5), theme.neutral);
        break;
    case Symbol::NoEntry:
        drawNoEntry(painter, centre, theme);
        break;
    }
}

} // namespace

std::vector<LegendEntry> keyLegend(const Scene& scene, bool asDots) {
    const Figures& figures = scene.after().figures;
    std::vector<LegendEntry> entries;
    if (!figures.harmed.empty() && asDots && figures.lost > 0) {
        entries.push_back({Symbol::LostKey, Text::tr("lost key")});
    }
    if (!figures.harmed.empty() && (!asDots || figures.unavailable + figures.misrouted > 0)) {
        entries.push_back(asDots ? LegendEntry{Symbol::HollowKey, Text::tr("key that cannot be read")}
                                 : LegendEntry{Symbol::HarmedColumns, Text::tr("keys that cannot be read")});
    }
    if (scene.after().keys->size() > 0) {
        entries.push_back(asDots ? LegendEntry{Symbol::Key, Text::tr("key")}
                                 : LegendEntry{Symbol::KeyColumns, Text::tr("keys")});
    }
    if (scene.movesKeys() && asDots) {
        entries.push_back({Symbol::MovedKey, Text::tr("key with a new owner")});
    }
    return entries;
}

Legend::Legend(const std::vector<LegendEntry>& entries, const QRectF& area, Qt::Alignment alignment) {
    QPointF pen = area.topLeft();
    std::size_t rowStart = 0;
    const auto finishRow = [&] {
        for (; rowStart < placed_.size(); ++rowStart) {
            const double spare = alignment.testFlag(Qt::AlignHCenter) ? area.right() - pen.x() + entryGap : 0;
            placed_[rowStart].box.translate(spare / 2, 0);
        }
        pen = {area.left(), pen.y() + rowHeight};
    };
    for (LegendEntry entry : entries) {
        entry.text = elided(entry.text, legendFont(), area.width() - symbolWidth(entry.symbol));
        const double width = symbolWidth(entry.symbol) + textWidth(entry.text, legendFont());
        if (pen.x() > area.left() && pen.x() + width > area.right()) {
            finishRow();
        }
        if (pen.y() + rowHeight > area.bottom() + 0.5) {
            break;
        }
        placed_.push_back({entry, QRectF(pen, QSizeF(width, rowHeight))});
        pen.rx() += width + entryGap;
    }
    finishRow();
}

std::optional<Legend> Legend::inCorners(std::vector<LegendEntry> entries, QPointF centre, double radius,
                                        LabelRoom& room) {
    const auto widthOf = [](const LegendEntry& entry) {
        return symbolWidth(entry.symbol) + textWidth(entry.text, legendFont());
    };
    // The lowest rows are the widest.
    std::ranges::stable_sort(entries, std::greater(), widthOf);
    const QRectF bounds = room.bounds().adjusted(10, 0, -10, -6);
    LabelRoom tried = room;
    Legend legend;
    for (const LegendEntry& entry : entries) {
        std::vector<QRectF> boxes;
        for (const bool isRight : {false, true}) {
            for (int row = 1; row <= 5; ++row) {
                const QRectF box(isRight ? bounds.right() - widthOf(entry) : bounds.left(),
                                 bounds.bottom() - row * rowHeight, widthOf(entry), rowHeight - 1);
                if (distance(isRight ? box.topLeft() : box.topRight(), centre) > radius &&
                    (isRight ? box.left() > centre.x() : box.right() < centre.x())) {
                    boxes.push_back(box);
                }
            }
        }
        const std::optional<QRectF> box = tried.take(boxes);
        if (!box) {
            return std::nullopt;
        }
        legend.placed_.push_back({entry, *box});
    }
    room = tried;
    return legend;
}

void Legend::paint(QPainter& painter, const Theme& theme) const {
    std::optional<double> lastTop;
    for (const auto& [entry, box] : placed_) {
        // Plain text is set off by a bar, which has nothing to do at the start of a row.
        if (const bool startsRow = std::exchange(lastTop, box.top()) != box.top();
            entry.symbol != Symbol::None || !startsRow) {
            drawSymbol(painter, entry, {box.left() + 7, box.center().y()}, theme);
        }
        drawLabel(painter, box.adjusted(symbolWidth(entry.symbol), 0, 0, 0), entry.text, legendFont(),
                  entry.symbol == Symbol::Database ? theme.text : theme.mutedText, Qt::AlignLeft);
    }
}

} // namespace ringlab
