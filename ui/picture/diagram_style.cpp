#include "ui/picture/diagram_style.h"

#include "core/model/vocabulary.h"
#include "ui/picture/drawing.h"

#include <QPaintEngine>

#include <map>

namespace ringlab {

namespace {

/// Qt cannot write groups, so a layer's start is marked by a rectangle this far off the page.
constexpr int farLeft = -900'000;

} // namespace

bool DiagramStyle::enters(QPainter& painter, Layer layer) const {
    if (shows(layer)) {
        markLayer(painter, layer);
    }
    return shows(layer);
}

void markLayer(QPainter& painter, Layer layer) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        const PainterScope scope(painter);
        painter.setPen(QPen(Qt::black, 0.123));
        painter.drawRect(farLeft, static_cast<int>(layer), 1, 1);
    }
}

QByteArray withLayerGroups(const QByteArray& svg) {
    // One outer group holds a flat row of groups, one for each state of the painter.
    const qsizetype begin = svg.indexOf("<g ", svg.indexOf("<g ") + 1);
    const qsizetype end = svg.lastIndexOf("</g>");
    const QByteArray mark = "<rect x=\"" + QByteArray::number(farLeft) + "\" y=\"";
    std::map<int, QByteArray> layers;
    int current = -1;
    for (qsizetype from = begin; from >= 0 && from < end;) {
        const qsizetype next = svg.indexOf("<g ", from + 1);
        const QByteArray group = svg.sliced(from, (next < 0 ? end : next) - from);
        if (const qsizetype found = group.indexOf(mark); found >= 0) {
            const qsizetype digits = found + mark.size();
            current = group.sliced(digits, group.indexOf('"', digits) - digits).toInt();
        } else if (group.count('<') > 2) {
            layers[current] += group;
        }
        from = next;
    }
    QByteArray grouped = svg.first(begin < 0 ? end : begin);
    for (const auto& [layer, body] : layers) {
        grouped += layer < 0 ? body
                             : QByteArray("<g id=\"" + QByteArray(wordFor(static_cast<Layer>(layer))) +
                                          "\">\n" + body + "</g>\n");
    }
    return grouped + svg.sliced(end);
}

} // namespace ringlab
