#include "ui/charts/experiment_chart.h"

#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/experiment_words.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QLocale>

#include <cmath>

namespace ringlab {
namespace {

QString letterOf(std::size_t curve) {
    return QChar(u'A' + static_cast<int>(curve));
}

bool isLevel(const Curve& curve) {
    return curve.isTheory && curve.points.front().mean == curve.points.back().mean;
}

} // namespace

ExperimentChart::ExperimentChart(QString title, std::vector<Curve> curves, bool isLogarithmic,
                                 NodeId firstColor, bool hasLegend)
    : title_(std::move(title)), curves_(std::move(curves)), isLogarithmic_(isLogarithmic),
      firstColor_(firstColor), hasLegend_(hasLegend) {
    // Small charts share an axis unless one of them needs more.
    double highest = hasLegend ? 0 : isLogarithmic ? 100 : 2 * curves_.back().points.front().mean;
    for (const Curve& curve : curves_) {
        highest = std::max(highest, std::ranges::max(curve.points, {}, &Curve::Point::high).high);
    }
    if (const Curve& last = curves_.back(); last.subject == decltype(last.subject)(Quantity::Tolerance)) {
        lowest_ = last.points.front().mean < 3 ? 0.1 : 1;
    }
    const std::vector<Curve::Point>& xs = curves_.front().points;
    const double padding = isLogarithmic ? 0.02 * across(xs.back().x) : xs.front().x;
    setAxes(across(xs.front().x) - padding, across(xs.back().x) + padding, up(highest) * (1 - 1e-9));
    const auto pointsOf = [this](const Curve& curve, double Curve::Point::* height) {
        QList<QPointF> points;
        for (const Curve::Point& point : curve.points) {
            points.append({across(point.x), up(point.*height)});
        }
        return points;
    };
    for (const Curve& curve : curves_) {
        auto* band = bands_.emplace_back(new QAreaSeries);
        band->setUpperSeries(new QLineSeries(band));
        band->setLowerSeries(new QLineSeries(band));
        band->upperSeries()->replace(pointsOf(curve, &Curve::Point::high));
        band->lowerSeries()->replace(pointsOf(curve, &Curve::Point::low));
        add(band);
    }
    for (const Curve& curve : curves_) {
        lines_.emplace_back(addLine())->replace(pointsOf(curve, &Curve::Point::mean));
    }
}

double ExperimentChart::across(double x) const {
    return isLogarithmic_ ? std::log(x) : x;
}

double ExperimentChart::up(double value) const {
    return lowest_ ? std::log10(std::max(1.0, value / *lowest_)) : value;
}

double ExperimentChart::valueAt(double height) const {
    return lowest_ ? *lowest_ * std::pow(10, height) : height;
}

std::vector<LegendEntry> ExperimentChart::legend() const {
    std::vector<LegendEntry> entries;
    for (std::size_t curve = 0; hasLegend_ && curve < curves_.size(); ++curve) {
        entries.push_back({isLevel(curves_[curve])   ? Symbol::Line
                           : curves_[curve].isTheory ? Symbol::DashedLine
                                                     : Symbol::Database,
                           nameOf(curves_[curve]), colorIndexOf(curve), letterOf(curve)});
    }
    return entries;
}

void ExperimentChart::updateSeries(const Frame& frame) {
    for (std::size_t curve = 0; curve < curves_.size(); ++curve) {
        const QColor color = frame.theme->nodeColor(colorIndexOf(curve));
        bands_[curve]->setPen(Qt::NoPen);
        bands_[curve]->setBrush(faded(color, curves_.size() > 4 ? 0.12 : 0.22));
        lines_[curve]->setPen(
            curves_[curve].isTheory
                ? QPen(frame.theme->text, 1.4, isLevel(curves_[curve]) ? Qt::SolidLine : Qt::DotLine)
                : QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void ExperimentChart::paintBehind(QPainter& painter, const Frame& frame) const {
    const std::vector<Curve::Point>& points = curves_.front().points;
    std::vector<double> ticks{0, (points.front().x + points.back().x) / 2,
                              points.front().x + points.back().x};
    if (isLogarithmic_) {
        ticks.resize(points.size());
        std::ranges::transform(points, ticks.begin(), &Curve::Point::x);
    }
    LabelRoom room(grown(labelStrip(), 30));
    for (const double x : ticks) {
        const QPointF centre(pointAt(across(x), 0).x(), labelStrip().center().y() + 2);
        if (const std::optional<QRectF> box =
                room.take({rectAround(centre, {textWidth(compactText(x), pictureFont(12)) + 6, 12})})) {
            drawLabel(painter, *box, compactText(x), pictureFont(12), frame.theme->mutedText);
        }
    }
}

void ExperimentChart::paintOver(QPainter& painter, const Frame& frame) const {
    for (std::size_t curve = 0; hasLegend_ && curve < curves_.size() && !curves_[curve].isTheory; ++curve) {
        const std::vector<Curve::Point>& points = curves_[curve].points;
        for (const Curve::Point& point : points) {
            drawBadge(painter, pointAt(across(point.x), up(point.mean)), 3.2, {},
                      frame.theme->nodeColor(colorIndexOf(curve)), false, *frame.theme);
        }
    }
    if (lowest_) {
        const double bound = curves_.back().points.front().mean;
        const QFont font = pictureFont(13, QFont::DemiBold);
        drawLabel(painter, QRectF(plot().left() + 8, pointAt(0, up(bound)).y() - 18, 0, 16),
                  percentText(bound / 100), font, frame.theme->text, Qt::AlignLeft);
        const std::vector<Curve::Point>& points = curves_.front().points;
        if (const auto answer =
                std::ranges::find_if(points, [&](const Curve::Point& point) { return point.high <= bound; });
            answer != points.end()) {
            const QPointF spot = pointAt(across(answer->x), up(bound));
            painter.setPen(QPen(frame.theme->text, 1.4, Qt::DashLine));
            painter.drawLine(spot - QPointF(0, 22), QPointF(spot.x(), plot().bottom()));
            drawLabel(painter, QRectF(spot.x() + 14, spot.y() - 40, 0, 16), grouped(std::llround(answer->x)),
                      font, frame.theme->text, Qt::AlignRight);
        }
    }
    // Curves that lie on each other are lettered at different points.
    for (std::size_t curve = 0; hasLegend_ && curve < curves_.size() && !curves_[curve].isTheory; ++curve) {
        const Curve::Point& point = curves_[curve].points[(curve + 1) % curves_[curve].points.size()];
        drawBadge(painter, pointAt(across(point.x), up(point.mean)), 9, letterOf(curve),
                  frame.theme->nodeColor(colorIndexOf(curve)), false, *frame.theme);
    }
}

std::optional<Hit> ExperimentChart::hitAt(QPointF point) const {
    const auto text = [](double value) { return QLocale().toString(value, 'f', 1); };
    Hit hit;
    for (const Curve& curve : curves_) {
        const Curve::Point& nearest =
            *std::ranges::min_element(curve.points, {}, [&](const Curve::Point& one) {
                return std::abs(across(one.x) - acrossAt(point));
            });
        if (hit.explanation.isEmpty()) {
            hit.explanation << Text::tr("At %1").arg(weightText(nearest.x));
        }
        hit.explanation << (curve.isTheory ? Text::tr("%1: %2").arg(nameOf(curve), text(nearest.mean))
                                           : Text::tr("%1: %2 (%3 to %4)")
                                                 .arg(nameOf(curve), text(nearest.mean), text(nearest.low),
                                                      text(nearest.high)));
    }
    return plot().contains(point) ? std::optional(hit) : std::nullopt;
}

} // namespace ringlab
