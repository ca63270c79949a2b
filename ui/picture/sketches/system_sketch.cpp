#include "ui/picture/sketches/system_sketch.h"

#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr std::size_t clients = 8;
constexpr std::size_t servers = 3;
constexpr double clientRow = 0.09;
constexpr double serverRow = 0.31;
constexpr double databaseRow = 0.64;
constexpr double captionWidth = 92;
constexpr QSizeF serverSize(62, 42);

} // namespace

QPointF SystemSketch::spot(double down, std::size_t index, std::size_t count, double pitch) const {
    const QRectF& area = input_.area;
    const double step = std::min(pitch, (area.width() - captionWidth - 30) /
                                            static_cast<double>(std::max<std::size_t>(count, 1)));
    return {area.center().x() + captionWidth / 2 +
                (static_cast<double>(index) - (static_cast<double>(count) - 1) / 2) * step,
            area.top() + down * area.height()};
}

Seating SystemSketch::seating() const {
    const std::vector<NodeId>& cast = input_.cast;
    const double width =
        std::min(80.0, 0.6 * (spot(0, 1, cast.size(), 190).x() - spot(0, 0, cast.size(), 190).x()));
    const auto wasMember = [this](NodeId node) { return node < input_.scene.before().cluster->idCount(); };
    const auto earlier = static_cast<std::size_t>(std::ranges::count_if(cast, wasMember));
    Seating seating{.size = {width, width * 0.96}, .flows = Seating::Flows::Arrows};
    for (std::size_t seat = 0; seat < cast.size(); ++seat) {
        const QPointF after = spot(databaseRow, seat, cast.size(), 190);
        seating.seats.push_back(
            {cast[seat], wasMember(cast[seat]) ? spot(databaseRow, seat, earlier, 190) : after, after});
    }
    seating.bend = [area = input_.area](QPointF from, QPointF to) {
        return QPointF((from.x() + to.x()) / 2,
                       from.y() + area.height() * (0.2 + 0.6 * std::abs(to.x() - from.x()) / area.width()));
    };
    return seating;
}

void SystemSketch::paintField(QPainter& painter, Look /*look*/, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    for (const auto& [row, name] : {std::pair(clientRow, Text::tr("Clients")),
                                    {serverRow, Text::tr("Servers")},
                                    {databaseRow, Text::tr("Databases")}}) {
        drawLabel(painter, QRectF(input_.area.left() + 16, spot(row, 0, 1, 0).y(), captionWidth, 0), name,
                  fontFitting(name, captionWidth - 4, 15, 10, QFont::DemiBold), theme.mutedText,
                  Qt::AlignLeft);
    }
    for (std::size_t client = 0; client < clients; ++client) {
        const QPointF middle = spot(clientRow, client, clients, 76);
        painter.setPen(QPen(theme.neutral, 1.5));
        painter.drawLine(middle + QPointF(0, 16), spot(serverRow, client * servers / clients, servers, 170));
        painter.setPen(QPen(theme.text, 2, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(theme.panel);
        painter.drawRoundedRect(rectAround(middle, {32, 22}), 3, 3);
        painter.drawLine(middle + QPointF(-20, 15), middle + QPointF(20, 15));
    }
}

void SystemSketch::paintMarks(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Scene& scene = input_.scene;
    const Beats beats(frame.time);
    const Seating seats = seating();
    for (std::size_t seat = 0; seat < input_.cast.size() && scene.after().keys->size() > 0; ++seat) {
        const NodeId node = input_.cast[seat];
        const double part = std::lerp(scene.before().figures.load(node).keys,
                                      scene.after().figures.load(node).keys, beats.flight) /
                            scene.after().keys->size();
        const QRectF box =
            rectAround(between(seats.seats[seat].before, seats.seats[seat].after, beats.tokens), seats.size);
        if (part == 0) {
            continue;
        }
        for (std::size_t server = 0; server < servers; ++server) {
            painter.setPen(
                QPen(faded(theme.nodeColor(node), 0.5), 1 + 11 * part, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(spot(serverRow, server, servers, 170),
                             QPointF(box.center().x(), box.top() - 34));
        }
        paintGauge(painter, box, part / capacity, theme);
    }
    for (std::size_t server = 0; server < servers; ++server) {
        const QRectF box = rectAround(spot(serverRow, server, servers, 170), serverSize);
        painter.setPen(QPen(theme.text, 2));
        painter.setBrush(theme.panel);
        painter.drawRoundedRect(box, 5, 5);
        for (const double down : {-9.0, 0.0, 9.0}) {
            painter.drawLine(box.center() + QPointF(-20, down), box.center() + QPointF(12, down));
            painter.drawPoint(box.center() + QPointF(20, down));
        }
    }
}

void SystemSketch::paintGauge(QPainter& painter, const QRectF& database, double load,
                              const Theme& theme) const {
    const QString text = load > 1 ? Text::tr("%1: overloaded").arg(percentText(load)) : percentText(load);
    const QFont font = fontFitting(text, 2 * database.width(), 15, 9, QFont::DemiBold);
    const QRectF box =
        rectAround({database.center().x(), database.top() - 22}, {textWidth(text, font) + 18, 26});
    painter.setPen(QPen(load > 1 ? theme.danger : theme.text, 1.5));
    painter.setBrush(load > 1 ? theme.danger : theme.background);
    painter.drawRoundedRect(box, 13, 13);
    drawLabel(painter, box, text, font, load > 1 ? theme.background : theme.text);
}

std::optional<Hit> SystemSketch::hitAt(QPointF point) const {
    if (std::abs(point.y() - spot(clientRow, 0, 1, 0).y()) < 18) {
        return Hit{.explanation = {Text::tr("Clients"), Text::tr("They send requests to any server.")}};
    }
    if (std::abs(point.y() - spot(serverRow, 0, 1, 0).y()) < serverSize.height() / 2) {
        return Hit{.explanation = {Text::tr("Servers"),
                                   Text::tr("Each works out from the key which database to ask.")}};
    }
    return std::nullopt;
}

std::vector<LegendEntry> SystemSketch::legend() const {
    return {
        {Symbol::None,
         Text::tr("In this picture a database is at 100% with %1 of the keys").arg(percentText(capacity))}};
}

} // namespace ringlab
