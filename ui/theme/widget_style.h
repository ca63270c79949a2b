#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace ringlab {

/// Gives every widget of the application the theme's look.
void applyWidgetStyle(const Theme& theme);

/// One of the line icons in resources/icons, in a colour, sharp at any scaling.
QIcon lineIcon(const QString& name, const QColor& color);

} // namespace ringlab
