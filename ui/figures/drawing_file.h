#pragma once

#include "ui/theme/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace ringlab {

enum class Background { White, Transparent, Dark, Print };

/// In the pixels of a PDF, of which 96 make an inch.
inline constexpr QSize a4Page(794, 1123);

/// Something to export: a page of a fixed size that can paint itself on any device.
class Drawing {
public:
    static constexpr int smallestSide = 16;
    static constexpr int largestSide = 16'384;

    Drawing(QSize size, Background background) : size_(size), background_(background) {}
    virtual ~Drawing() = default;

    QSize size() const { return size_; }
    Background background() const { return background_; }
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

/// A PDF in memory, painted a page at a time.
class PdfPages {
public:
    explicit PdfPages(QSize size);

    QPainter& nextPage();
    QByteArray finish();

private:
    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
};

enum class ExportFormat { Png, Svg, Pdf, Csv, Gif, PngFrames, WebPage };

inline bool isPicture(ExportFormat format) {
    return format != ExportFormat::Csv && format != ExportFormat::WebPage;
}

inline bool isAnimation(ExportFormat format) {
    return format == ExportFormat::Gif || format == ExportFormat::PngFrames;
}

QString endingOf(ExportFormat format);
QString nameOf(ExportFormat format);
std::optional<ExportFormat> formatByEnding(const QString& path);

QString withoutEnding(const QString& path);
/// "slide.png" and "01" give "slide-01.png".
QString withSuffix(const QString& path, const QString& suffix);

/// As one still picture, in any format that has them.
QByteArray encode(const Drawing& drawing, ExportFormat format);

} // namespace ringlab
