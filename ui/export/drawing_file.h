#pragma once

#include "ui/theme/theme.h"

#include <QImage>

#include <functional>

class QPainter;

namespace ringlab {

enum class Background { White, Transparent, Dark };

/// Something to export: a page of a fixed size that can paint itself on any device.
class Drawing {
public:
    static constexpr int smallestSide = 16;
    static constexpr int largestSide = 16'384;

    Drawing(QSize size, Background background) : size_(size), background_(background) {}
    virtual ~Drawing() = default;

    QSize size() const { return size_; }
    void paint(QPainter& painter) const;
    /// At a multiple of its size.
    QImage toImage(double scale = 1) const;

protected:
    virtual void paintOnBackground(QPainter& painter, const Theme& theme) const = 0;

private:
    QSize size_;
    Background background_;
};

QByteArray toPng(const Drawing& drawing);
QByteArray toSvg(const Drawing& drawing);
/// Calls paintPage() for each page in turn.
QByteArray toPdf(QSize size, std::size_t pageCount,
                 const std::function<void(QPainter&, std::size_t)>& paintPage);

enum class ExportFormat { Png, Svg, Pdf, Csv };

QString endingOf(ExportFormat format);
QString nameOf(ExportFormat format);
std::optional<ExportFormat> formatByEnding(const QString& path);

/// In any format but CSV.
QByteArray encode(const Drawing& drawing, ExportFormat format);

} // namespace ringlab
