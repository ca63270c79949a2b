#pragma once

#include "core/model/response.h"
#include "ui/picture/picture.h"

namespace ringlab {

// A student's answer in a picture of a state.

/// The response after a click at a point.
Response withClick(Response response, AnswerForm form, const Picture& picture, const State& state,
                   QPointF point);
/// For a frame's selection.
std::vector<NodeId> pickedDatabases(const Response& response, AnswerForm form, const State& state);
/// Rings the keys that are picked, or marks the place.
void paintPicks(QPainter& painter, const Response& response, AnswerForm form, const Picture& picture,
                const State& state, const Theme& theme);

} // namespace ringlab
