#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace ringlab {

/// Together they give every widget of the application the theme's look.
void applyFontAndPalette(const Theme& theme);
void applyStyleSheet(const Theme& theme);

/// One of the line icons in resources/icons, in a colour, sharp at any scaling.
QIcon lineIcon(const QString& name, const QColor& color);

} // namespace ringlab
