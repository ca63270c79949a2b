#pragma once

#include "core/io/json_reading.h"
#include "core/model/annotation.h"

#include <QByteArrayList>

/// The fields that a lesson adds to a scenario and to its steps.
namespace ringlab {

LocalText readLocalText(const QJsonValue& value);
Annotation readAnnotation(json::Fields& fields);

QByteArray formatLocalText(const LocalText& text);
QByteArrayList formatAnnotation(const Annotation& annotation);

/// Refuses a text that is too long, or has control characters other than line breaks.
void checkLessonText(std::string text);

Layers readLayers(json::Fields& fields);
QByteArrayList formatLayers(const Layers& layers);

} // namespace ringlab
