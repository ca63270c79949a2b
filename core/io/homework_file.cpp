#include "core/io/homework_file.h"

#include "core/base/limits.h"
#include "core/io/file_io.h"
#include "core/io/json_reading.h"
#include "core/io/json_writing.h"

#include <QDir>

namespace ringlab {
namespace {

constexpr const char* homeworkTag = "ringlab_homework";
constexpr const char* answersTag = "ringlab_answers";

/// The fields of a file whose tag tells its kind and its format.
json::Fields taggedFields(const QByteArray& utf8, const char* tag, const QString& ifForeign) {
    if (!utf8.trimmed().startsWith('{') || !utf8.contains(tag)) {
        throw Refusal(ifForeign);
    }
    json::Fields fields(json::parse(utf8));
    if (!fields.read(tag, [](const QJsonValue& value) { json::count(value, 1, 1); })) {
        throw Refusal(ifForeign);
    }
    return fields;
}

std::string shortText(const QJsonValue& value) {
    std::string text = json::text(value);
    checkPrintable(text, limits::nameBytes);
    return text;
}

QByteArray formatResponse(const Response& response) {
    QByteArrayList names;
    for (const std::string& name : response.names) {
        names.append(json::literal(name));
    }
    return response.number ? json::literal(*response.number) : json::inlineList(names);
}

Response readResponse(const QJsonValue& value) {
    if (value.isDouble()) {
        return {.number = json::number(value)};
    }
    const std::vector<std::string> names = json::list<std::string>(value, 20, Text::tr("item %1"), shortText);
    return {{names.begin(), names.end()}};
}

} // namespace

QByteArray formatHomework(const Homework& homework) {
    const auto formatKind = [](ExerciseKind kind) { return json::literal(wordFor(kind)); };
    return json::document(
        {json::field(homeworkTag, "1"), json::field("id", json::literal(homework.id)),
         json::field("title", json::literal(homework.title)),
         json::field("kinds", json::inlineList(json::formatEach(homework.plan.kinds, formatKind))),
         json::field("questions", json::exact(homework.plan.count))});
}

Homework parseHomework(const QByteArray& utf8) {
    json::Fields fields =
        taggedFields(utf8, homeworkTag,
                     Text::tr("this is not a homework file, which Ringlab writes beside the students’ page"));
    Homework homework;
    fields.read("id", [&](const QJsonValue& value) { homework.id = shortText(value); });
    fields.read("title", [&](const QJsonValue& value) { homework.title = shortText(value); });
    fields.read("kinds", [&](const QJsonValue& value) {
        homework.plan.kinds = json::list<ExerciseKind>(value, limits::questions, Text::tr("item %1"),
                                                       json::choice<ExerciseKind>);
    });
    fields.read("questions", [&](const QJsonValue& value) {
        homework.plan.count = json::count(value, 1, limits::questions);
    });
    for (const char* required : {"id", "kinds", "questions"}) {
        fields.finish(required);
    }
    homework.plan = checkedPlan(homework.plan.kinds, homework.plan.count);
    return homework;
}

Homework loadHomework(const QString& path) {
    try {
        return parseHomework(readText(path));
    } catch (const Refusal& refusal) {
        throw refusal.at(QDir::toNativeSeparators(path));
    }
}

QByteArray formatAnswerSheet(const AnswerSheet& sheet) {
    return json::document(
        {json::field(answersTag, "1"), json::field("homework", json::literal(sheet.homework)),
         json::field("student", json::literal(sheet.student)),
         json::field("saved", json::literal(sheet.saved.toUTC().toString(Qt::ISODateWithMs).toStdString())),
         json::field("answers", json::tallList(json::formatEach(sheet.responses, formatResponse)))});
}

AnswerSheet parseAnswerSheet(const QByteArray& utf8, const Homework& homework) {
    json::Fields fields = taggedFields(utf8, answersTag, Text::tr("this is not a Ringlab answer file"));
    AnswerSheet sheet;
    fields.read("homework", [&](const QJsonValue& value) { sheet.homework = shortText(value); });
    if (sheet.homework != homework.id) {
        throw Refusal(Text::tr("these are answers to another homework"));
    }
    fields.read("student", [&](const QJsonValue& value) {
        sheet.student = tidyStudentName(toQString(json::text(value)));
    });
    fields.read("saved", [&](const QJsonValue& value) {
        sheet.saved = QDateTime::fromString(toQString(shortText(value)), Qt::ISODateWithMs);
    });
    fields.read("answers", [&](const QJsonValue& value) {
        sheet.responses = json::list<Response>(value, limits::questions, Text::tr("item %1"), readResponse);
    });
    fields.finish("student");
    if (sheet.responses.size() != homework.plan.count) {
        throw Refusal(Text::tr("the number of answers is %1, and should be %2")
                          .arg(grouped(sheet.responses.size()), grouped(homework.plan.count)));
    }
    return sheet;
}

} // namespace ringlab
