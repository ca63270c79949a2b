#include "ui/figures/gif_writer.h"

#include <QHash>
#include <QIODevice>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>

namespace ringlab {
namespace {

constexpr int unchanged = 255;

int squaredDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return red * red + green * green + blue * blue;
}

/// The commonest colours, exactly, so that flat areas keep theirs; rarer ones only where none is near.
std::vector<QRgb> choosePalette(const QHash<QRgb, int>& counts) {
    std::vector<QRgb> colors(counts.keyBegin(), counts.keyEnd());
    std::ranges::sort(colors, std::greater(), [&](QRgb color) { return std::pair(counts[color], color); });
    constexpr std::size_t keptExactly = 40;
    std::vector<QRgb> palette;
    for (int apart = 48; palette.empty() || palette.size() > unchanged; apart *= 2) {
        palette.assign(1, colors.empty() ? 0 : colors.front());
        for (auto color = colors.begin(); color != colors.end() && palette.size() <= unchanged; ++color) {
            const int least = palette.size() < keptExactly ? 1 : apart;
            if (std::ranges::none_of(palette,
                                     [&](QRgb chosen) { return squaredDistance(chosen, *color) < least; })) {
                palette.push_back(*color);
            }
        }
    }
    return palette;
}

int writeToDevice(GifFileType* gif, const GifByteType* bytes, int count) {
    // A failed write is noticed when the file is committed.
    static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(QIODevice& out, QSize size) : gif_(EGifOpen(&out, writeToDevice, nullptr)) {
    if (gif_ == nullptr) {
        throw std::bad_alloc();
    }
    EGifSetGifVersion(gif_, true);
    EGifPutScreenDesc(gif_, size.width(), size.height(), 8, 0, nullptr);
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(gif_, loopForEver.size(), loopForEver.data());
    EGifPutExtensionTrailer(gif_);
}

GifWriter::~GifWriter() {
    lane_->waitUntilIdle();
    EGifCloseFile(gif_, nullptr);
}

void GifWriter::add(const QImage& frame, int hundredthsOfASecond) {
    finish();
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [this, frame, hundredthsOfASecond] { pack(frame, hundredthsOfASecond); });
    packing_ = task->get_future();
    lane_->start([task] { (*task)(); });
}

void GifWriter::finish() {
    if (packing_.valid()) {
        packing_.get();
    }
}

void GifWriter::pack(const QImage& frame, int hundredthsOfASecond) {
    const auto rowOf = [](const QImage& image, int row) {
        return reinterpret_cast<const QRgb*>(image.constScanLine(row));
    };
    QRect area = frame.rect();
    const auto forEachChange = [&](int row, const auto& visit) {
        const QRgb* const now = rowOf(frame, row);
        const QRgb* const before = previous_.isNull() ? nullptr : rowOf(previous_, row);
        for (int column = area.left(), right = area.right(); column <= right; ++column) {
            if (before == nullptr || before[column] != now[column]) {
                visit(column, now[column]);
            }
        }
    };
    QHash<QRgb, int> colors;
    // Neighbouring pixels are mostly alike, so the last one's entry is kept at hand.
    auto last = colors.end();
    const auto entryOf = [&](QRgb color) -> int& {
        if (last == colors.end() || last.key() != color) {
            last = colors.find(color);
            last = last == colors.end() ? colors.insert(color, 0) : last;
        }
        return last.value();
    };
    QRect changed;
    for (int row = 0; row < frame.height(); ++row) {
        int first = -1;
        int latest = 0;
        forEachChange(row, [&](int column, QRgb color) {
            ++entryOf(color);
            first = first < 0 ? column : first;
            latest = column;
        });
        changed |= first < 0 ? QRect() : QRect(first, row, latest - first + 1, 1);
    }
    area = changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
    const std::vector<QRgb> palette = choosePalette(colors);
    for (auto color = colors.begin(); color != colors.end(); ++color) {
        color.value() = static_cast<int>(
            std::ranges::min_element(palette, {},
                                     [&](QRgb chosen) { return squaredDistance(chosen, color.key()); }) -
            palette.begin());
    }

    std::array<GifColorType, unchanged + 1> entries{};
    std::ranges::transform(palette, entries.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject map{entries.size(), 8, false, entries.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredthsOfASecond, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
    EGifPutImageDesc(gif_, area.left(), area.top(), area.width(), area.height(), false, &map);
    std::vector<GifPixelType> line(static_cast<std::size_t>(area.width()));
    for (int row = area.top(); row <= area.bottom(); ++row) {
        std::ranges::fill(line, unchanged);
        forEachChange(row, [&](int column, QRgb color) {
            line[static_cast<std::size_t>(column - area.left())] = static_cast<GifPixelType>(entryOf(color));
        });
        EGifPutLine(gif_, line.data(), area.width());
    }
    previous_ = frame;
}

} // namespace ringlab
