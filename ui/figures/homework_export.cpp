#include "ui/figures/homework_export.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/csv_text.h"
#include "core/io/file_io.h"
#include "core/io/homework_file.h"
#include "core/io/opening.h"
#include "ui/figures/drawing_file.h"
#include "ui/platform/platform.h"
#include "ui/words/answer_words.h"
#include "ui/words/exercise_words.h"

#include <QDir>

#include <format>
#include <ranges>

namespace ringlab {
namespace {

QStringList feedbackNames(const Marks& marks) {
    QStringList names;
    std::set<QString> taken;
    for (const MarkedSheet& marked : marks.sheets) {
        const QString stem = QStringLiteral("feedback-") + fileNameFor(marked.sheet.student);
        QString name = stem;
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number) {
            name = stem + u'-' + QString::number(number);
        }
        names << name + QStringLiteral(".txt");
    }
    return names;
}

QByteArray marksTable(const Marks& marks, const QStringList& feedback) {
    std::string csv = "student,score,out_of";
    for (std::size_t question = 1; question <= marks.homework.plan.count; ++question) {
        csv += std::format(",q{}", question);
    }
    csv += ",file,feedback\n";
    for (qsizetype row = 0; const MarkedSheet& marked : marks.sheets) {
        appendCsvText(csv, marked.sheet.student);
        csv += std::format(",{},{}", marked.score(), marked.isRight.size());
        for (const bool isRight : marked.isRight) {
            csv += isRight ? ",1" : ",0";
        }
        appendCsvText(csv += ',', marked.file.toStdString());
        appendCsvText(csv += ',', feedback[row++].toStdString());
        csv += '\n';
    }
    return csvFile(csv);
}

QByteArray questionsTable(const Marks& marks) {
    std::string csv = "question,kind,right,wrong,unanswered\n";
    for (std::size_t question = 0; question < marks.homework.plan.count; ++question) {
        const Marks::Tally tally = marks.tallyOf(question);
        csv += std::format("{},{},{},{},{}\n", question + 1, wordFor(marks.homework.plan.kindOf(question)),
                           tally.right, tally.wrong, tally.unanswered);
    }
    return csvFile(csv);
}

QString feedbackOn(const MarkedSheet& marked, const Homework& homework) {
    QStringList lines{
        homeworkTitle(homework), toQString(marked.sheet.student),
        Text::tr("Score: %1 of %2").arg(grouped(marked.score()), grouped(marked.isRight.size()))};
    for (std::size_t question = 0; question < marked.isRight.size(); ++question) {
        const Exercise exercise = homework.exercise(marked.sheet.student, question);
        const Response& given = marked.sheet.responses[question];
        lines << QString()
              << QStringLiteral("%1. %2").arg(QString::number(question + 1), questionOf(exercise))
              << setupOf(exercise)
              << (marked.isRight[question] ? Text::tr("Right: you answered %1.").arg(responseText(given))
                  : given.isEmpty()        ? Text::tr("You gave no answer.")
                                           : Text::tr("Wrong: you answered %1.").arg(responseText(given)));
        if (!marked.isRight[question]) {
            lines << Text::tr("The answer: %1.").arg(answerOf(exercise));
        }
        lines << reasonFor(exercise);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

QString homeworkPathBeside(const QString& page) {
    return withoutEnding(page) + u'.' + homeworkEnding;
}

Pieces homeworkExport(Homework homework, const QString& page) {
    return {.finish = [=](std::size_t) mutable {
        const QByteArray application = platform().webPage();
        const QString path = homeworkPathBeside(page);
        const std::optional<Homework> earlier =
            QFileInfo::exists(path) ? std::optional(loadHomework(path)) : std::nullopt;
        if (homework.id.empty()) {
            homework.id = earlier ? earlier->id : homeworkId(std::nullopt);
        }
        if (!earlier) {
            writeFile(path, formatHomework(homework));
        } else if (earlier != homework) {
            throw Refusal(
                Text::tr(
                    "this file is needed to mark another homework; choose another name, or delete the file"))
                .at(QDir::toNativeSeparators(path));
        }
        writeFile(page, pageOpeningOn(application, {.homework = homework}));
    }};
}

QString fileNameFor(const std::string& student) {
    QString name = toQString(student).normalized(QString::NormalizationForm_C);
    for (QChar& letter : name) {
        letter = letter.isLetterOrNumber() || letter.isMark() ? letter : u' ';
    }
    name = name.simplified().replace(u' ', u'-').left(60);
    return name.isEmpty() ? QStringLiteral("student") : name;
}

QString questionsPathBeside(const QString& marks) {
    return withSuffix(marks, QStringLiteral("questions"));
}

QString feedbackFolderBeside(const QString& marks) {
    return withoutEnding(marks) + QStringLiteral("-feedback");
}

Pieces marksExport(const std::shared_ptr<const Marks>& marks, const QString& path) {
    return {.compute = [=](std::size_t, const Cancellation& cancellation) {
        const QStringList feedback = feedbackNames(*marks);
        writeFile(path, marksTable(*marks, feedback));
        writeFile(questionsPathBeside(path), questionsTable(*marks));
        const QDir folder(feedbackFolderBeside(path));
        QDir().mkpath(folder.path());
        for (std::size_t index = 0; index < marks->sheets.size(); ++index) {
            cancellation.throwIfRequested();
            writeFile(folder.filePath(feedback[static_cast<qsizetype>(index)]),
                      feedbackOn(marks->sheets[index], marks->homework).toUtf8());
            cancellation.advance(1 / static_cast<double>(marks->sheets.size()));
        }
    }};
}

QString markingSummary(const Marks& marks) {
    const QString counts = Text::tr("Students marked: %1. Files not marked: %2.")
                               .arg(grouped(marks.sheets.size()))
                               .arg(marks.passedOver.size());
    const std::size_t hardest =
        std::ranges::min(std::views::iota(std::size_t{0}, marks.homework.plan.count), {},
                         [&](std::size_t question) { return marks.tallyOf(question).right; });
    const std::size_t right = marks.tallyOf(hardest).right;
    return right == marks.sheets.size()
               ? counts
               : counts + u' ' +
                     Text::tr("The hardest was question %1 (%2), which %3 of %4 got right.")
                         .arg(grouped(hardest + 1), nameOf(marks.homework.plan.kindOf(hardest)),
                              grouped(right), grouped(marks.sheets.size()));
}

QString marksFilesText(const QString& path) {
    return Text::
        tr("The marks are in %1, the results of each question in %2, and each student’s feedback in the folder %3.")
            .arg(path, questionsPathBeside(path), feedbackFolderBeside(path));
}

} // namespace ringlab
