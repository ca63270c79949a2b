#include "ui/picture/chord/finger_table.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QPainter>

namespace ringlab {
namespace {

constexpr double rowHeight = 27;
constexpr double leastRowHeight = 15;

struct Line {
    enum class Kind { Title, Heading, Row, LitRow, Remark };

    Kind kind = Kind::Row;
    QStringList cells;
    /// Its colour stands before the last cell.
    NodeId node = noNode;
};

void addTable(std::vector<Line>& lines, const FingerStory& story, NodeId node,
              std::optional<std::size_t> litRow) {
    const Cluster& cluster = story.scene.cluster();
    const std::vector<Finger> table = story.fingers.tableOf(node);
    // In a large space most rows say the same, and positions are too long to add up.
    const bool isSmall = table.size() <= 10;
    lines.push_back({Line::Kind::Title, {Text::tr("Fingers of %1").arg(nodeName(cluster, node))}});
    lines.push_back({Line::Kind::Heading,
                     {Text::tr("Row"), isSmall ? Text::tr("Starts at") : Text::tr("Looks ahead by"),
                      Text::tr("Finger")}});
    for (std::size_t first = 0, last = 0; first < table.size(); first = ++last) {
        while (!isSmall && last + 1 < table.size() && table[last + 1].node == table[first].node) {
            ++last;
        }
        const QString start =
            isSmall ? (table[first].start > story.fingers.positionOf(node) ? QStringLiteral("%1 + %2 = %3")
                                                                           : QStringLiteral("%1 + %2 → %3"))
                          .arg(story.fingers.positionOf(node))
                          .arg(Position{1} << first)
                          .arg(table[first].start)
                    : (first == last ? QString()
                                     : powerText(2, static_cast<int>(first)) + QStringLiteral(" … ")) +
                          powerText(2, static_cast<int>(last));
        lines.push_back({litRow >= first && litRow <= last ? Line::Kind::LitRow : Line::Kind::Row,
                         {rowsText(first, last), start, nodeName(cluster, table[first].node)},
                         table[first].node});
    }
}

void addHops(std::vector<Line>& lines, const FingerStory& story, const Frame& frame) {
    const Cluster& cluster = story.scene.cluster();
    lines.push_back({Line::Kind::Title, {Text::tr("Looking up %1").arg(shortened(story.key.value().name))}});
    if (story.hops.empty() && frame.lookupTime > 0) {
        lines.push_back(
            {Line::Kind::Remark, {Text::tr("%1 is the owner").arg(nodeName(cluster, story.origin))}});
    }
    for (std::size_t index = 0;
         index < story.hops.size() && static_cast<double>(index) + 1e-6 < story.hopsMade(frame); ++index) {
        const Hop& hop = story.hops[index];
        if (index == 0) {
            lines.push_back({Line::Kind::Heading, {Text::tr("Hop"), Text::tr("From"), Text::tr("To")}});
        }
        lines.push_back(
            {Line::Kind::Row,
             {grouped(index + 1),
              QStringLiteral("%1, %2").arg(nodeName(cluster, hop.from), rowsLabel(hop.row, hop.row)),
              nodeName(cluster, hop.to)},
             hop.to});
    }
}

void addChanges(std::vector<Line>& lines, const FingerStory& story) {
    const Cluster& cluster = story.scene.cluster();
    lines.push_back({Line::Kind::Title, {Text::tr("Fingers that changed")}});
    for (const FingerChange& change : story.changes) {
        lines.push_back(
            {Line::Kind::Row,
             {QStringLiteral("%1, %2").arg(nodeName(cluster, change.node),
                                           rowsLabel(change.firstRow, change.lastRow)),
              QStringLiteral("%1 → %2").arg(nodeName(cluster, change.was), nodeName(cluster, change.now))}});
    }
}

std::vector<Line> linesOf(const FingerStory& story, const Frame& frame) {
    std::vector<Line> lines;
    const bool isAfter = Beats(frame.time).flight > 0;
    if (!story.changes.empty()) {
        if (isAfter) {
            addChanges(lines, story);
        }
        if (isAfter && story.origin != noNode && lines.size() <= 7) {
            addTable(lines, story, story.origin, std::nullopt);
        }
    } else if (const Hop* hop = story.currentHop(frame)) {
        addTable(lines, story, hop->from, hop->row);
    } else if (story.origin != noNode) {
        addTable(lines, story, story.origin,
                 story.hops.empty() || frame.lookupTime < 0.5 ? std::nullopt
                                                              : std::optional(story.hops.front().row));
    }
    if (story.key && story.origin != noNode) {
        addHops(lines, story, frame);
    }
    return lines;
}

void paintLine(QPainter& painter, const QRectF& row, const Line& line, const Theme& theme) {
    const int size = qRound(row.height() * (line.kind == Line::Kind::Heading ? 0.5 : 0.59));
    const QFont::Weight weight =
        line.kind == Line::Kind::Title || line.kind == Line::Kind::LitRow ? QFont::DemiBold : QFont::Normal;
    const auto write = [&](const QRectF& box, const QString& text) {
        const QFont font = fontFitting(text, box.width(), size, 9, weight);
        drawLabel(painter, box, elided(text, font, box.width() + 2), font,
                  line.kind == Line::Kind::Heading ? theme.mutedText : theme.text, Qt::AlignLeft);
    };
    if (line.cells.size() == 1) {
        write(row.adjusted(4, row.height() / 5, 0, 0), line.cells.front());
        return;
    }
    if (line.kind == Line::Kind::LitRow) {
        painter.fillRect(row, mix(theme.background, theme.warning, theme.isPrint ? 0.3 : 0.5));
    }
    painter.fillRect(QRectF(row.bottomLeft(), QSizeF(row.width(), 0.8)), theme.border);
    const auto column = [&](double first, double last) {
        return QRectF(row.left() + first * row.width(), row.top(), (last - first) * row.width(),
                      row.height());
    };
    if (line.cells.size() == 2) {
        write(column(0.02, 0.52), line.cells[0]);
        write(column(0.55, 1), line.cells[1]);
        return;
    }
    write(column(0.02, 0.18), line.cells[0]);
    write(column(0.2, 0.68), line.cells[1]);
    write(column(line.node == noNode ? 0.71 : 0.77, 1), line.cells[2]);
    if (line.node != noNode) {
        drawBadge(painter, column(0.71, 0.75).center(), 5, {}, theme.nodeColor(line.node), false, theme);
    }
}

} // namespace

double fingerTablesHeight(const FingerStory& story) {
    return rowHeight * static_cast<double>(linesOf(story, {}).size());
}

void paintFingerTables(QPainter& painter, const QRectF& area, const FingerStory& story, const Frame& frame) {
    std::vector<Line> lines = linesOf(story, frame);
    // Sized for the last frame, so that nothing jumps from hop to hop.
    const double wanted = std::max(fingerTablesHeight(story), rowHeight);
    const double height = std::clamp(rowHeight * area.height() / wanted, leastRowHeight, rowHeight);
    if (const auto most = static_cast<std::size_t>(area.height() / height + 1e-6);
        lines.size() > most && most > 0) {
        const std::size_t left = lines.size() - most + 1;
        lines.resize(most - 1);
        lines.push_back({Line::Kind::Remark, {Text::tr("%Ln more lines", nullptr, plural(left))}});
    }
    QRectF row(area.left(),
               std::max(area.top(), std::min(area.center().y() - wanted / 2,
                                             area.bottom() - height * static_cast<double>(lines.size()))),
               area.width(), height);
    for (const Line& line : lines) {
        paintLine(painter, row, line, *frame.theme);
        row.translate(0, height);
    }
}

} // namespace ringlab
