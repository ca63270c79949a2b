#include "ui/theme/widget_style.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QResource>
#include <QSvgRenderer>

namespace ringlab {
namespace {

QPalette paletteFor(const Theme& theme) {
    QPalette palette(theme.control, theme.panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.neutral);
    }
    palette.setColor(QPalette::Base, theme.control);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.control);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, textColorOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetFor(const Theme& theme) {
    QString sheet = QString::fromUtf8(QResource(QStringLiteral(":/widgets.qss")).uncompressedData());
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@background", theme.background}, {"@panel", theme.panel},         {"@control", theme.control},
        {"@border", theme.border},         {"@selection", theme.selection}, {"@text", theme.text},
        {"@muted", theme.mutedText},       {"@danger", theme.danger},       {"@accent", theme.accent},
        {"@neutral", theme.neutral}};
    for (const auto& [name, color] : colors) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet;
}

} // namespace

void applyWidgetStyle(const Theme& theme) {
    QFont font = pictureFont(13);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
    QApplication::setPalette(paletteFor(theme));
    qApp->setStyleSheet(styleSheetFor(theme));
}

QIcon lineIcon(const QString& name, const QColor& color) {
    QByteArray svg = QResource(QStringLiteral(":/icons/%1.svg").arg(name)).uncompressedData();
    QSvgRenderer renderer(svg.replace("currentColor", color.name().toLatin1()));
    QIcon icon;
    for (const int pixels : {16, 24, 32, 48}) {
        QPixmap pixmap(pixels, pixels);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace ringlab
