#pragma once

#include "core/model/cluster.h"

#include <QColor>
#include <QFont>

namespace ringlab {

/// The colours of the widgets, the picture and the charts alike.
struct Theme {
    bool isDark = false;
    /// Greys only: letters, not colours, tell databases apart.
    bool isPrint = false;
    QColor background;
    QColor panel;
    QColor control;
    QColor border;
    QColor selection;
    QColor text;
    QColor mutedText;
    QColor danger;
    QColor warning;
    QColor accent;
    /// For what belongs to no database, or to many.
    QColor neutral;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& print();

    /// A database's colour for life; neutral for noNode.
    QColor nodeColor(NodeId node) const;
};

QColor mix(const QColor& from, const QColor& to, double amount);
QColor faded(QColor color, double opacity);

/// The WCAG contrast ratio, from 1 to 21.
double contrast(const QColor& first, const QColor& second);
/// Black or white, whichever reads better on a fill.
QColor textColorOn(const QColor& fill);

/// Unhinted, so that a layout measured once holds at every scale.
QFont pictureFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace ringlab
