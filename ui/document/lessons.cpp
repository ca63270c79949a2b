#include "ui/document/lessons.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/scenario_file.h"
#include "ui/words/language.h"

#include <QDir>

namespace ringlab {
namespace {

/// Each is called NN-ID.ringlab.
QFileInfoList lessonFiles() {
    return QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name);
}

} // namespace

QStringList lessonIds() {
    QStringList ids;
    for (const QFileInfo& file : lessonFiles()) {
        ids.append(file.baseName().section(u'-', 1));
    }
    return ids;
}

QString lessonAfter(const QString& id) {
    const QStringList ids = id.isEmpty() ? QStringList() : lessonIds();
    return ids.contains(id) ? ids.value(ids.indexOf(id) + 1) : QString();
}

QString lessonTitle(const QString& id) {
    return toQString(loadLesson(id).title.in(currentLanguage()));
}

Scenario loadLesson(const QString& id) {
    const qsizetype index = lessonIds().indexOf(id);
    if (index < 0) {
        throw Refusal(Text::tr("there is no such lesson; these are: %1").arg(lessonIds().join(u", ")))
            .at(lessonPrefix + id);
    }
    return loadScenario(lessonFiles()[index].filePath());
}

} // namespace ringlab
