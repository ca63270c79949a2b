#include "core/io/marking.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/base/threads.h"
#include "core/io/file_io.h"
#include "core/io/homework_file.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace ringlab {
namespace {

struct HandedFile {
    QString path;
    /// As the teacher knows it: within its folder, if a folder was given.
    QString name;
};

std::vector<HandedFile> handedFiles(const QStringList& paths) {
    // The teacher's own files, and the results of an earlier marking, often lie among the answers.
    const QRegularExpression teachers(QStringLiteral(R"(\.(homework|html|csv)$|-feedback/[^/]*\.txt$)"));
    std::vector<HandedFile> files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.push_back({path, QDir::toNativeSeparators(path)});
            continue;
        }
        QStringList inside;
        for (QDirIterator found(path, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            inside << found.next();
        }
        inside.sort();
        for (const QString& file : inside) {
            if (!file.contains(teachers)) {
                files.push_back({file, QDir::toNativeSeparators(
                                           QDir(path).relativeFilePath(QFileInfo(file).absoluteFilePath()))});
            }
        }
    }
    return files;
}

AnswerSheet readSheet(const QString& path, const Homework& homework) {
    constexpr qint64 largestSheet = 100'000;
    const QFileInfo file(path);
    // A table is not even read, since it may be the one that the marks are to replace.
    const bool isForeign = file.size() > largestSheet || file.suffix() == u"csv";
    return parseAnswerSheet(isForeign ? QByteArray() : readText(path), homework);
}

} // namespace

Marks::Tally Marks::tallyOf(std::size_t question) const {
    Tally tally;
    for (const MarkedSheet& marked : sheets) {
        ++(marked.isRight[question]                     ? tally.right
           : marked.sheet.responses[question].isEmpty() ? tally.unanswered
                                                        : tally.wrong);
    }
    return tally;
}

Marks markAnswers(const Homework& homework, const QStringList& paths, const Cancellation& cancellation) {
    Marks marks{homework};
    std::map<QString, MarkedSheet> byStudent;
    for (const HandedFile& file : handedFiles(paths)) {
        cancellation.throwIfRequested();
        try {
            MarkedSheet read{readSheet(file.path, homework), file.name};
            if (const auto [kept, isFirst] = byStudent.try_emplace(studentIdentity(read.sheet.student), read);
                !isFirst) {
                if (read.sheet.saved > kept->second.sheet.saved) {
                    std::swap(read, kept->second);
                }
                marks.passedOver
                    << Text::tr("%1: repeated; of the files from %2, the one that was saved last counts")
                           .arg(read.file, quote(read.sheet.student));
            }
        } catch (const Refusal& refusal) {
            marks.passedOver << refusal.at(file.name).message();
        }
    }
    for (const auto& [student, read] : byStudent) {
        marks.sheets.push_back(read);
    }
    inParallel(marks.sheets.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end && !cancellation.requested(); ++index) {
            MarkedSheet& marked = marks.sheets[index];
            for (std::size_t question = 0; question < homework.plan.count; ++question) {
                marked.isRight.push_back(homework.exercise(marked.sheet.student, question)
                                             .answer.accepts(marked.sheet.responses[question]));
            }
            cancellation.advance(1 / static_cast<double>(marks.sheets.size()));
        }
    });
    cancellation.throwIfRequested();
    return marks;
}

} // namespace ringlab
