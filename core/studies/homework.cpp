#include "core/studies/homework.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/digests.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <format>

namespace ringlab {

Exercise Homework::exercise(const std::string& student, std::size_t question) const {
    // Of 64 bits, so that it is as good as never one of the sets that the Exercises dialog offers.
    const auto set =
        qFromBigEndian<quint64>(sha256Of(id + '\n' + studentIdentity(student).toStdString()).data());
    return plan.exercise(set, question);
}

std::string homeworkId(std::optional<int> seed) {
    return std::format("{:016x}",
                       seed ? static_cast<quint64>(*seed) : QRandomGenerator::system()->generate64());
}

std::string tidyStudentName(const QString& typed) {
    std::string name = typed.simplified().toStdString();
    if (name.empty()) {
        throw Refusal(Text::tr("a name or student id is needed"));
    }
    checkPrintable(name, limits::nameBytes);
    return name;
}

QString studentIdentity(const std::string& student) {
    return toQString(student).normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

} // namespace ringlab
