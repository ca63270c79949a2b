#include "ui/picture/response_marks.h"

#include "ui/picture/drawing.h"
#include "ui/picture/ring/ring_geometry.h"

#include <QPainter>

namespace ringlab {

Response withClick(Response response, AnswerForm form, const Picture& picture, const State& state,
                   QPointF point) {
    const Hit hit = picture.hitAt(point).value_or(Hit{});
    if (const RingGeometry* ring = picture.ring(); form == AnswerForm::Place && ring != nullptr) {
        response.number = static_cast<double>(state.cluster->settings().space.nearest(
            ring->turnAt(std::clamp(ring->placeAt(point), 0.0, 1.0))));
    } else if (form == AnswerForm::Keys && hit.key) {
        response.toggle(state.keys->name(*hit.key), form);
    } else if (form < AnswerForm::Keys && !hit.key && !hit.arc &&
               (hit.isDatabase || hit.token || hit.place) && hit.node < state.cluster->idCount()) {
        // A key or an arc would give its owner away.
        response.toggle(state.cluster->node(hit.node).name, form);
    }
    return response;
}

std::vector<NodeId> pickedDatabases(const Response& response, AnswerForm form, const State& state) {
    std::vector<NodeId> nodes;
    for (NodeId node = 0; form < AnswerForm::Keys && node < state.cluster->idCount(); ++node) {
        if (response.names.contains(state.cluster->node(node).name)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

void paintPicks(QPainter& painter, const Response& response, AnswerForm form, const Picture& picture,
                const State& state, const Theme& theme) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const RingGeometry* ring = picture.ring();
        form == AnswerForm::Place && response.number && ring != nullptr) {
        const double turn = *response.number / state.cluster->settings().space.size();
        if (const std::optional<double> place = turn < 1 ? ring->placeOf(turn) : std::nullopt) {
            drawDiamond(painter, ring->pointAt(*place, ring->radius()), 11, theme.accent, theme.background);
        }
    }
    painter.setPen(QPen(theme.accent, 2.5));
    painter.setBrush(Qt::NoBrush);
    for (const std::string& name : response.names) {
        const std::optional<KeyId> key =
            form == AnswerForm::Keys ? state.keys->set().find(name) : std::nullopt;
        if (const std::optional<QPointF> dot =
                key ? picture.pointOfKey(state.keys->rankOf(*key)) : std::nullopt) {
            const double radius = picture.ring() != nullptr ? 10 : 18;
            painter.drawEllipse(*dot, radius, radius);
        }
    }
}

} // namespace ringlab
