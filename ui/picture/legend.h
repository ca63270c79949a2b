#pragma once
#include "core/traffic/hints.h"
#include "ui/picture/label_layout.h"
#include "ui/theme/theme.h"

#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace ringlab {

enum class Symbol {
    None,
    Database,
    Token,

    SmallToken,
    HollowKey,
    LostKey,
    HarmedColumns,

    Key,
    MovedKey,
    KeyColumns,

    Arrow,
    DashedArrow,
    Band,
    Cylinder,
    Hole,
    Tick,
    Outline,
    Hatching,
    Line,
    DashedLine,
    Diamond,
    Area,
    PaleArea,
    MovedCell,
    NoEntry,
    Request,
    Miss,
    FailedRequest,
    StaleRead,
    Hint,
    Tint
};

struct LegendEntry {
    Symbol symbol = Symbol::None;
    QString text;
    /// For Symbol::Database.
    NodeId node = noNode;
    QString mark;
    /// For Symbol::Tint, and for a line that is not in the text's colour.
    QColor Theme::* tint = nullptr;
};

struct Scene;

/// What the ways of drawing a key mean, for those that a scene uses.
std::vector<LegendEntry> keyLegend(const Scene& scene, bool asDots);

/// Entries flowed into rows. Those that do not fit are left out, so the important ones go first.
class Legend {
public:
    static constexpr double rowHeight = 18;

    Legend() = default;
    Legend(const std::vector<LegendEntry>& entries, const QRectF& area, Qt::Alignment alignment);
    /// Stacked in the lower corners beside a circle, if they all fit there.
    static std::optional<Legend> inCorners(std::vector<LegendEntry> entries, QPointF centre, double radius,
                                           LabelRoom& room);

    double height() const {
        return placed_.empty() ? 0 : placed_.back().box.bottom() - placed_.front().box.top();
    }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Placed {
        LegendEntry entry;
        QRectF box;
    };

    std::vector<Placed> placed_;
};

} // namespace ringlab
