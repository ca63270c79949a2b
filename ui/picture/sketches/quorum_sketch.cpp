#include "ui/picture/sketches/quorum_sketch.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

namespace ringlab {

bool QuorumSketch::canShow(const DiagramInput& input) {
    return input.scene.cluster().traits().hasQuorums && !input.lookups.empty() &&
           input.lookups.front().route.nodes.size() > 1 && input.lookups.front().route.nodes.size() <= 7;
}

QuorumSketch::QuorumSketch(const DiagramInput& input)
    : input_(input), holders_(input.lookups.front().route.nodes) {
    const Quorum quorum = Service(input.scene.cluster(), *input.scene.after().placement).quorum();
    written_ = std::min<std::size_t>(quorum.write, holders_.size());
    read_ = std::min<std::size_t>(quorum.read, holders_.size());
    pitch_ = std::min(200.0, (input.area.width() - 40) / static_cast<double>(holders_.size()));
}

QPointF QuorumSketch::seatOf(std::size_t holder) const {
    return input_.area.center() +
           QPointF((static_cast<double>(holder) - (static_cast<double>(holders_.size()) - 1) / 2) * pitch_,
                   -12);
}

Seating QuorumSketch::seating() const {
    Seating seating{.size = QSizeF(1, 0.96) * std::min(84.0, pitch_ * 0.6)};
    for (std::size_t holder = 0; holder < holders_.size(); ++holder) {
        seating.seats.push_back({holders_[holder], seatOf(holder), seatOf(holder)});
    }
    return seating;
}

void QuorumSketch::paintRequest(QPainter& painter, bool isWrite, const Theme& theme) const {
    // The read asks the holders that are least likely to have the write.
    const std::size_t count = isWrite ? written_ : read_;
    const std::size_t first = isWrite ? 0 : holders_.size() - count;
    const double side = isWrite ? -1 : 1;
    const QColor color = isWrite ? theme.accent : theme.text;
    const QRectF outline =
        QRectF(seatOf(first), seatOf(first + count - 1))
            .adjusted(-pitch_ * 0.45, isWrite ? -72 : -56, pitch_ * 0.45, isWrite ? 78 : 94)
            .adjusted(isWrite ? 0 : 7, 0, isWrite ? 0 : 7, 0);
    painter.setPen(QPen(color, 2.5, isWrite ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(faded(color, 0.06));
    painter.drawRoundedRect(outline, 16, 16);

    const QPointF client(outline.center().x(),
                         input_.area.center().y() + side * std::min(200.0, input_.area.height() / 2 - 46));
    for (std::size_t holder = first; holder < first + count; ++holder) {
        const QPointF near(seatOf(holder).x(), isWrite ? seatOf(holder).y() - 46 : seatOf(holder).y() + 72);
        const QPointF far = between(client - QPointF(0, side * 20), near, 0.12);
        painter.setPen(QPen(color, 3));
        painter.drawLine(between(isWrite ? near : far, isWrite ? far : near, 0.1), isWrite ? far : near);
        drawArrowhead(painter, isWrite ? near : far, isWrite ? far : near, 14, color);
    }
    const QString key = shortened(input_.lookups.front().name);
    const QString text =
        (isWrite ? Text::tr("1. A write of “%1” reaches %Ln copies", nullptr, plural(count))
                 : Text::tr("2. A later read of “%1” asks %Ln copies", nullptr, plural(count)))
            .arg(key);
    const double room = 2 * std::min(client.x() - input_.area.left(), input_.area.right() - client.x()) - 16;
    drawLabel(painter, rectAround(client, {}), text, fontFitting(text, room, 20, 9, QFont::DemiBold), color);
}

void QuorumSketch::paintBehind(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Beats beats(frame.time);
    input_.style.enters(painter, Layer::Flows);
    paintRequest(painter, true, theme);
    for (std::size_t holder = 0; holder < holders_.size(); ++holder) {
        const QString text = holder < written_ ? Text::tr("new value") : Text::tr("old value");
        drawLabel(painter, rectAround(seatOf(holder) + QPointF(0, 57), {}), text,
                  fontFitting(text, pitch_ * 0.75, 17, 9, holder < written_ ? QFont::Bold : QFont::Normal),
                  holder < written_ ? theme.accent : theme.mutedText);
    }
    const PainterScope scope(painter, beats.flight);
    paintRequest(painter, false, theme);
    const QString result = written_ + read_ > holders_.size()
                               ? Text::tr("The two overlap, so the read finds the new value.")
                               : Text::tr("The two need not overlap, so the read can miss the new value.");
    const QPointF place(input_.area.center().x(),
                        input_.area.center().y() + std::min(200.0, input_.area.height() / 2 - 46) + 30);
    drawLabel(painter, rectAround(place, {}), result,
              fontFitting(result, input_.area.width() - 28, 17, 9, QFont::Normal), theme.text);
}

} // namespace ringlab
