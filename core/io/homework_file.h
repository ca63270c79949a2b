#pragma once

#include "core/studies/homework.h"

#include <QByteArray>

namespace ringlab {

inline constexpr QLatin1String homeworkEnding("homework");
inline constexpr QLatin1String answersEnding("answers");

QByteArray formatHomework(const Homework& homework);
Homework parseHomework(const QByteArray& utf8);
Homework loadHomework(const QString& path);

QByteArray formatAnswerSheet(const AnswerSheet& sheet);
/// Refuses one that is damaged, or that answers another homework.
AnswerSheet parseAnswerSheet(const QByteArray& utf8, const Homework& homework);

} // namespace ringlab
