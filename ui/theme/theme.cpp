#include "ui/theme/theme.h"

#include <array>
#include <cmath>

namespace ringlab {
namespace {

// Okabe and Ito's palette (its yellow darkened to show on white), then colours that are each as far as can be
// from all before.
constexpr auto nodePalette = std::to_array<QRgb>(
    {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x7A52C7, 0xBDB520, 0x8C564B,
     0x2FCBBE, 0xB0185A, 0x4F6B1E, 0x78D25A, 0xC3C387, 0x0F5A5A, 0xFFA587, 0x875A00, 0xB4A5FF,
     0x693C78, 0xF087FF, 0x960F87, 0x0087FF, 0xFF6978, 0xFF5AB4, 0x00871E, 0x0F4BA5, 0x5A4B1E,
     0xE1B45A, 0x00D287, 0x0096A5, 0x78A587, 0x699600, 0x78B469, 0xC3693C, 0xA5875A, 0x873C5A});

double luminance(const QColor& color) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .background = QColor(0xFFFFFF),
                             .panel = QColor(0xF5F6F8),
                             .control = QColor(0xFFFFFF),
                             .border = QColor(0xDADEE5),
                             .selection = QColor(0xE2E7EF),
                             .text = QColor(0x1B2230),
                             .mutedText = QColor(0x586379),
                             .danger = QColor(0xB3261E),
                             .warning = QColor(0xF2B01E),
                             .accent = QColor(0x1F5FD1),
                             .neutral = QColor(0x98A1B2)};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .background = QColor(0x14181F),
                             .panel = QColor(0x1C212B),
                             .control = QColor(0x262D39),
                             .border = QColor(0x38414F),
                             .selection = QColor(0x313A49),
                             .text = QColor(0xEEF1F6),
                             .mutedText = QColor(0xA8B2C3),
                             .danger = QColor(0xFF8F85),
                             .warning = QColor(0xD99A12),
                             .accent = QColor(0x83B1FF),
                             .neutral = QColor(0x6C778A)};
    return theme;
}

const Theme& Theme::print() {
    static const Theme theme{.isPrint = true,
                             .background = QColor(0xFFFFFF),
                             .panel = QColor(0xF5F5F5),
                             .control = QColor(0xFFFFFF),
                             .border = QColor(0xD4D4D4),
                             .selection = QColor(0xE4E4E4),
                             .text = QColor(Qt::black),
                             .mutedText = QColor(0x484848),
                             .danger = QColor(Qt::black),
                             .warning = QColor(0xA0A0A0),
                             .accent = QColor(0x202020),
                             .neutral = QColor(0x9A9A9A)};
    return theme;
}

QColor Theme::nodeColor(NodeId node) const {
    if (node == noNode) {
        return neutral;
    }
    if (isPrint) {
        constexpr std::array greys{0x30, 0xB8, 0x70, 0x98, 0x50};
        const int grey = greys[node % greys.size()];
        return {grey, grey, grey};
    }
    constexpr double goldenTurn = 0.381966;
    const QColor color = node < nodePalette.size()
                             ? QColor(nodePalette[node])
                             : QColor::fromHslF(static_cast<float>(std::fmod(node * goldenTurn, 1)), 0.6F,
                                                0.36F + 0.09F * static_cast<float>(node % 3))
                                   .toRgb();
    return isDark && color.lightnessF() < 0.43F && qGray(color.rgb()) < 105 ? mix(color, Qt::white, 0.2)
                                                                            : color;
}

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto share = static_cast<float>(amount);
    return QColor::fromRgbF(
        std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
        std::lerp(from.blueF(), to.blueF(), share), std::lerp(from.alphaF(), to.alphaF(), share));
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    return color;
}

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor textColorOn(const QColor& fill) {
    return contrast(fill, Qt::white) >= 4.5 ? Qt::white : Qt::black;
}

QFont pictureFont(int pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping would let the font turn a name's "->" into an arrow. Scripts that need it still get it.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace ringlab
