#pragma once

#include "core/model/scenario.h"

#include <QStringList>

namespace ringlab {

/// Before a lesson's id, it stands for that lesson wherever a file's path can.
inline constexpr QLatin1String lessonPrefix("lesson:");

/// In the order of the course.
QStringList lessonIds();
/// Nothing after the last, or after what is not a lesson.
QString lessonAfter(const QString& id);
QString lessonTitle(const QString& id);
Scenario loadLesson(const QString& id);

} // namespace ringlab
