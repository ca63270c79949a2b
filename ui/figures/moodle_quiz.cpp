#include "ui/figures/moodle_quiz.h"

#include "core/base/text.h"
#include "ui/figures/exercise_picture.h"
#include "ui/words/exercise_words.h"

#include <QXmlStreamWriter>

namespace ringlab {
namespace {

QString paragraph(const QString& text) {
    return QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped());
}

void openQuestion(QXmlStreamWriter& xml, QStringView type) {
    xml.writeStartElement(QStringLiteral("question"));
    xml.writeAttribute(QStringLiteral("type"), type.toString());
}

void writeText(QXmlStreamWriter& xml, QStringView element, const QString& text) {
    xml.writeStartElement(element.toString());
    xml.writeTextElement(QStringLiteral("text"), text);
    xml.writeEndElement();
}

void openHtml(QXmlStreamWriter& xml, QStringView element, const QString& html) {
    xml.writeStartElement(element.toString());
    xml.writeAttribute(QStringLiteral("format"), QStringLiteral("html"));
    xml.writeTextElement(QStringLiteral("text"), html);
}

void writeQuestionText(QXmlStreamWriter& xml, const Exercise& exercise) {
    const ExerciseDrawing drawing(exercise);
    openHtml(xml, u"questiontext",
             paragraph(exerciseRules({exercise.kind}).join(u' ')) +
                 QStringLiteral(R"(<p><img src="@@PLUGINFILE@@/picture.png" width="%1" alt="%2"></p>)")
                     .arg(QString::number(drawing.size().width()), setupOf(exercise).toHtmlEscaped()) +
                 paragraph(questionOf(exercise)));
    xml.writeStartElement(QStringLiteral("file"));
    xml.writeAttribute(QStringLiteral("name"), QStringLiteral("picture.png"));
    xml.writeAttribute(QStringLiteral("path"), QStringLiteral("/"));
    xml.writeAttribute(QStringLiteral("encoding"), QStringLiteral("base64"));
    // In greys, because a quiz has hundreds of pictures and Moodle limits the size of an upload.
    QBuffer png;
    drawing.toImage().convertToFormat(QImage::Format_Grayscale8).save(&png, "PNG");
    xml.writeCharacters(QString::fromLatin1(png.data().toBase64()));
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeAnswer(QXmlStreamWriter& xml, const QString& text, double percent,
                 std::optional<double> tolerance = std::nullopt) {
    xml.writeStartElement(QStringLiteral("answer"));
    // Moodle refuses a fraction that differs from those in its list by 0.001 of a percent.
    xml.writeAttribute(QStringLiteral("fraction"), QString::number(percent, 'g', 7));
    xml.writeTextElement(QStringLiteral("text"), text);
    if (tolerance) {
        xml.writeTextElement(QStringLiteral("tolerance"), QString::number(*tolerance));
    }
    xml.writeEndElement();
}

void writeChoices(QXmlStreamWriter& xml, const Exercise& exercise) {
    const bool isSingle = exercise.answer.form == AnswerForm::OneDatabase;
    xml.writeTextElement(QStringLiteral("single"), QLatin1String(isSingle ? "true" : "false"));
    xml.writeTextElement(QStringLiteral("shuffleanswers"), QStringLiteral("false"));
    xml.writeTextElement(QStringLiteral("answernumbering"), QStringLiteral("none"));
    const std::vector<std::string> options = exercise.options();
    const auto rightCount = static_cast<double>(exercise.answer.names.size());
    for (const std::string& option : options) {
        // Ticking every box earns nothing.
        writeAnswer(xml, toQString(option),
                    std::ranges::contains(exercise.answer.names, option) ? 100 / rightCount
                    : isSingle ? 0
                               : -100 / (static_cast<double>(options.size()) - rightCount));
    }
}

} // namespace

void MoodleQuiz::add(const Exercise& exercise, std::size_t question, int set) {
    QByteArray part;
    QXmlStreamWriter xml(&part);
    xml.setAutoFormatting(true);
    const QString title = QStringLiteral("%1. %2").arg(QString::number(question + 1).rightJustified(2, u'0'),
                                                       nameOf(exercise.kind));
    if (!categories_.contains(question)) {
        openQuestion(xml, u"category");
        writeText(xml, u"category", QStringLiteral("$course$/top/Ringlab/") + title);
        xml.writeEndElement();
    }
    const bool isChoice = takesNames(exercise.answer.form);
    openQuestion(xml, isChoice ? QStringView(u"multichoice") : QStringView(u"numerical"));
    writeText(xml, u"name", Text::tr("%1, set %2").arg(title, QString::number(set)));
    writeQuestionText(xml, exercise);
    openHtml(xml, u"generalfeedback", paragraph(reasonFor(exercise)));
    xml.writeEndElement();
    xml.writeTextElement(QStringLiteral("defaultgrade"), QStringLiteral("1"));
    if (isChoice) {
        writeChoices(xml, exercise);
    } else {
        writeAnswer(xml, QString::number(exercise.answer.number), 100, exercise.answer.margin);
    }
    xml.writeEndElement();
    categories_[question] += part + '\n';
}

QByteArray MoodleQuiz::xml() const {
    QByteArray all = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
    for (const auto& [question, category] : categories_) {
        all += category;
    }
    return all + "</quiz>\n";
}

} // namespace ringlab
