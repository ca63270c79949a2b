#pragma once

#include <QAccessible>

namespace ringlab {

/// For QAccessible::installFactory: gives a PictureView a child for each database.
QAccessibleInterface* accessiblePicture(const QString& className, QObject* object);

} // namespace ringlab
