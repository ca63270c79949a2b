#include "ui/figures/worksheet.h"

#include "core/base/text.h"
#include "core/io/file_io.h"
#include "ui/figures/exercise_picture.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/exercise_words.h"

namespace ringlab {
namespace {

using Tone = Paragraph::Tone;

constexpr double pageMargin = 44;
constexpr std::size_t answerKeysPerPage = 3;

QRectF printable() {
    return grown(QRectF(QPointF(), a4Page), -pageMargin);
}

Exercise exerciseOf(int set, int number) {
    return makeExercise(static_cast<ExerciseKind>(number), static_cast<std::uint64_t>(set));
}

void paintExercises(QPainter& painter, int set) {
    const Theme& theme = Theme::print();
    const QRectF page = printable();
    const QRectF header(page.topLeft(), QSizeF(page.width(), 26));
    drawLabel(painter, header, Text::tr("Consistent hashing · set %1").arg(set),
              pictureFont(18, QFont::DemiBold), theme.text, Qt::AlignLeft);
    drawLabel(painter, header, Text::tr("Name:") + QString(26, u'_'), pictureFont(13), theme.text,
              Qt::AlignRight);

    const QSizeF cell(page.width() / 2, (page.height() - 44) / 3);
    const auto cellAt = [&](int index) {
        const int row = index / 2;
        return QRectF(page.topLeft() + QPointF(index % 2 * cell.width(), 44 + row * cell.height()),
                      cell - QSizeF(18, 10));
    };
    std::vector<Paragraph> rules{{Text::tr("The rules"), Tone::Strong}};
    for (const QString& rule : exerciseRules()) {
        rules.push_back({rule});
    }
    Paragraphs(rules, cellAt(0), 14).paint(painter, theme);
    for (int number = 0; number < exerciseKindCount; ++number) {
        const Exercise exercise = exerciseOf(set, number);
        const QRectF box = cellAt(number + 1);
        Paragraphs(
            {{QStringLiteral("%1. %2").arg(QString::number(number + 1), questionOf(exercise)), Tone::Strong}},
            QRectF(box.topLeft(), QSizeF(box.width(), 46)), 13)
            .paint(painter, theme);
        drawLabel(painter, box.adjusted(0, box.height() - 20, 0, 0), Text::tr("Answer:") + QString(30, u'_'),
                  pictureFont(13), theme.text, Qt::AlignLeft);
        constexpr double scale = 0.78;
        const PainterScope scope(painter);
        painter.translate(box.topLeft() + QPointF(-18, 29));
        painter.scale(scale, scale);
        exercisePicture(exercise, (box.size() + QSizeF(36, -32)) / scale, false).paintStill(painter, theme);
    }
}

void paintAnswers(QPainter& painter, int firstSet, int count) {
    const QRectF page = printable();
    for (int index = 0; index < count; ++index) {
        std::vector<Paragraph> text{{Text::tr("Answer key · set %1").arg(firstSet + index), Tone::Strong}};
        for (int number = 0; number < exerciseKindCount; ++number) {
            const Exercise exercise = exerciseOf(firstSet + index, number);
            text.push_back({QStringLiteral("%1. %2").arg(QString::number(number + 1), answerOf(exercise)),
                            Tone::Strong});
            text.push_back({reasonFor(exercise), Tone::Muted});
        }
        const double height = page.height() / answerKeysPerPage;
        const QRectF box(page.left(), page.top() + index * height, page.width(), height - 16);
        painter.fillRect(QRectF(box.topLeft() - QPointF(0, 6), QSizeF(box.width(), 1)), Theme::print().text);
        Paragraphs(text, box, 14).paint(painter, Theme::print());
    }
}

} // namespace

Pieces worksheetExport(const WorksheetOptions& options) {
    const auto sheets = static_cast<std::size_t>(options.variants);
    const std::size_t pages = sheets + (sheets + answerKeysPerPage - 1) / answerKeysPerPage;
    const auto exercises = std::make_shared<PdfPages>(a4Page);
    const auto answers = options.answersPath.isEmpty() ? exercises : std::make_shared<PdfPages>(a4Page);
    const auto paintPage = [=](std::size_t page) {
        if (page < sheets) {
            paintExercises(exercises->nextPage(), options.seed + static_cast<int>(page));
            return;
        }
        const std::size_t done = (page - sheets) * answerKeysPerPage;
        paintAnswers(answers->nextPage(), options.seed + static_cast<int>(done),
                     static_cast<int>(std::min(answerKeysPerPage, sheets - done)));
        if (page + 1 == pages) {
            if (answers != exercises) {
                writeFile(options.answersPath, answers->finish());
            }
            writeFile(options.path, exercises->finish());
        }
    };
    return {.count = pages, .finish = paintPage};
}

} // namespace ringlab
