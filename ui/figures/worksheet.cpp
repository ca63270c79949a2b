#include "ui/figures/worksheet.h"

#include "core/base/text.h"
#include "core/io/csv_text.h"
#include "core/io/file_io.h"
#include "ui/figures/exercise_picture.h"
#include "ui/figures/moodle_quiz.h"
#include "ui/picture/drawing.h"
#include "ui/picture/paragraphs.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/exercise_words.h"

#include <format>

namespace ringlab {
namespace {

using Tone = Paragraph::Tone;
using Form = WorksheetOptions::Form;

constexpr double pageMargin = 44;
constexpr std::size_t exercisesPerPage = 5;
constexpr std::size_t answerKeysPerPage = 3;

QRectF printable() {
    return grown(QRectF(QPointF(), a4Page), -pageMargin);
}

/// Up to a page's worth of one set's exercises.
struct Sheet {
    int set = 0;
    /// The number of its first question, from 0.
    std::size_t first = 0;
    std::vector<Exercise> exercises;

    QString numbered(std::size_t index, const QString& text) const {
        return QStringLiteral("%1. %2").arg(QString::number(first + index + 1), text);
    }
};

void paintExercises(QPainter& painter, const Sheet& sheet) {
    const Theme& theme = Theme::print();
    const QRectF page = printable();
    const QRectF header(page.topLeft(), QSizeF(page.width(), 26));
    drawLabel(painter, header, Text::tr("Consistent hashing · set %1").arg(sheet.set),
              pictureFont(18, QFont::DemiBold), theme.text, Qt::AlignLeft);
    drawLabel(painter, header, Text::tr("Name:") + QString(26, u'_'), pictureFont(13), theme.text,
              Qt::AlignRight);

    const QSizeF cell(page.width() / 2, (page.height() - 44) / 3);
    const auto cellAt = [&](std::size_t index) {
        const std::size_t row = index / 2;
        return QRectF(page.topLeft() + QPointF(static_cast<double>(index % 2) * cell.width(),
                                               44 + static_cast<double>(row) * cell.height()),
                      cell - QSizeF(18, 10));
    };
    std::vector<ExerciseKind> kinds;
    std::ranges::transform(sheet.exercises, std::back_inserter(kinds), &Exercise::kind);
    std::vector<Paragraph> rules{{Text::tr("The rules"), Tone::Strong}};
    for (const QString& rule : exerciseRules(kinds)) {
        rules.push_back({rule});
    }
    Paragraphs(rules, cellAt(0), 14).paint(painter, theme);

    for (std::size_t index = 0; index < sheet.exercises.size(); ++index) {
        const Exercise& exercise = sheet.exercises[index];
        const QRectF box = cellAt(index + 1);
        Paragraphs({{sheet.numbered(index, questionOf(exercise)), Tone::Strong}},
                   QRectF(box.topLeft(), QSizeF(box.width(), 46)), 13)
            .paint(painter, theme);
        drawLabel(painter, box.adjusted(0, box.height() - 20, 0, 0), Text::tr("Answer:") + QString(30, u'_'),
                  pictureFont(13), theme.text, Qt::AlignLeft);
        constexpr double scale = 0.78;
        // A ring leaves its corners empty, and so can reach into the margins.
        const bool isRing = exercise.outcome.after->placement->tokens() != nullptr;
        const QRectF area = isRing ? box.adjusted(-18, 33, 18, -14) : box.adjusted(-10, 46, 10, -26);
        const PainterScope scope(painter);
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        exercisePicture(exercise, area.size() / scale, false).paintStill(painter, theme);
    }
}

void paintAnswers(QPainter& painter, const Sheet& sheet, std::size_t place) {
    std::vector<Paragraph> text{
        {(sheet.first == 0 ? Text::tr("Answer key · set %1") : Text::tr("Set %1, continued")).arg(sheet.set),
         Tone::Strong}};
    for (std::size_t index = 0; index < sheet.exercises.size(); ++index) {
        text.push_back({sheet.numbered(index, answerOf(sheet.exercises[index])), Tone::Strong});
        text.push_back({reasonFor(sheet.exercises[index]), Tone::Muted});
    }
    const QRectF page = printable();
    const double height = page.height() / answerKeysPerPage;
    const QRectF box(page.left(), page.top() + static_cast<double>(place) * height, page.width(),
                     height - 16);
    painter.fillRect(QRectF(box.topLeft() - QPointF(0, 6), QSizeF(box.width(), 1)), Theme::print().text);
    Paragraphs(text, box, 14).paint(painter, Theme::print());
}

void appendAnswers(std::string& csv, const Sheet& sheet) {
    for (std::size_t index = 0; index < sheet.exercises.size(); ++index) {
        const Exercise& exercise = sheet.exercises[index];
        csv += std::format("{},{},{},", sheet.set, sheet.first + index + 1, wordFor(exercise.kind));
        appendCsvText(csv, answerOf(exercise).toStdString());
        appendCsvText(csv += ',', reasonFor(exercise).toStdString());
        csv += '\n';
    }
}

/// Goes through the sheets twice: for the exercises, and then for the answer key.
class WorksheetWriter {
public:
    explicit WorksheetWriter(const WorksheetOptions& options)
        : options_(options), sheetsEach_((options.plan.count + exercisesPerPage - 1) / exercisesPerPage),
          sheetCount_(sheetsEach_ * static_cast<std::size_t>(options.variants)) {}

    std::size_t pieceCount() const {
        return (options_.form == Form::OnePdf || !options_.answersPath.isEmpty() ? 2 : 1) * sheetCount_;
    }

    void write(std::size_t piece) {
        if (piece < sheetCount_) {
            writeExercises(piece);
        } else {
            writeAnswers(piece - sheetCount_);
        }
    }

private:
    Sheet sheetAt(std::size_t index) const {
        Sheet sheet{options_.seed + static_cast<int>(index / sheetsEach_),
                    index % sheetsEach_ * exercisesPerPage};
        for (std::size_t question = sheet.first;
             question < std::min(options_.plan.count, sheet.first + exercisesPerPage); ++question) {
            sheet.exercises.push_back(
                options_.plan.exercise(static_cast<std::uint64_t>(sheet.set), question));
        }
        return sheet;
    }

    QPainter& nextPage() { return *(page_ = &(pdf_ ? *pdf_ : pdf_.emplace(a4Page)).nextPage()); }

    void finishPdf(const QString& path) {
        writeFile(path, pdf_.value().finish());
        pdf_.reset();
    }

    void writeExercises(std::size_t index) {
        const Sheet sheet = sheetAt(index);
        const bool isLast = index + 1 == sheetCount_;
        if (options_.form == Form::Moodle) {
            for (std::size_t one = 0; one < sheet.exercises.size(); ++one) {
                quiz_.add(sheet.exercises[one], sheet.first + one, sheet.set);
            }
            if (isLast) {
                writeFile(options_.path, quiz_.xml());
            }
            return;
        }
        paintExercises(nextPage(), sheet);
        if (options_.form == Form::PdfEach ? (index + 1) % sheetsEach_ == 0
                                           : isLast && !options_.answersPath.isEmpty()) {
            finishPdf(options_.pathOf(sheet.set - options_.seed));
        }
    }

    void writeAnswers(std::size_t index) {
        const bool isLast = index + 1 == sheetCount_;
        if (formatByEnding(options_.answersPath) == ExportFormat::Csv) {
            appendAnswers(csv_, sheetAt(index));
            if (isLast) {
                writeFile(options_.answersPath, csvFile(csv_));
            }
            return;
        }
        paintAnswers(index % answerKeysPerPage == 0 ? nextPage() : *page_, sheetAt(index),
                     index % answerKeysPerPage);
        if (isLast) {
            finishPdf(options_.answersPath.isEmpty() ? options_.path : options_.answersPath);
        }
    }

    WorksheetOptions options_;
    std::size_t sheetsEach_;
    std::size_t sheetCount_;
    std::optional<PdfPages> pdf_;
    QPainter* page_ = nullptr;
    MoodleQuiz quiz_;
    std::string csv_ = "set,question,kind,answer,working\n";
};

} // namespace

QString WorksheetOptions::pathOf(int variant) const {
    return form == Form::PdfEach
               ? withSuffix(path, QString::number(seed + variant)
                                      .rightJustified(QString::number(seed + variants - 1).size(), u'0'))
               : path;
}

QStringList WorksheetOptions::files() const {
    QStringList all{answersPath};
    for (int variant = 0; variant < variants; ++variant) {
        all << pathOf(variant);
    }
    all.removeDuplicates();
    all.removeAll(QString());
    return all;
}

Pieces worksheetExport(const WorksheetOptions& options) {
    const auto writer = std::make_shared<WorksheetWriter>(options);
    return {.count = writer->pieceCount(), .finish = std::bind_front(&WorksheetWriter::write, writer)};
}

} // namespace ringlab
