#include "core/io/annotation_file.h"

#include "core/base/limits.h"
#include "core/io/json_writing.h"
#include "core/model/typed_values.h"
#include "core/studies/prediction.h"

#include <algorithm>

namespace ringlab {

void checkLessonText(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    checkPrintable(text, limits::noteBytes);
}

LocalText readLocalText(const QJsonValue& value) {
    LocalText text;
    const QJsonObject versions = value.isObject() ? value.toObject() : QJsonObject{{QString(), value}};
    for (auto version = versions.begin(); version != versions.end(); ++version) {
        std::string read = json::text(version.value());
        std::erase(read, '\r');
        checkLessonText(read);
        if (!read.empty()) {
            text.byLanguage[version.key().toStdString()] = read;
        }
    }
    return text;
}

Layers readLayers(json::Fields& fields) {
    Layers layers;
    fields.read("style", [&](const QJsonValue& value) { layers.style = json::choice<FigureStyle>(value); });
    for (const bool isShown : {true, false}) {
        fields.read(isShown ? "show" : "hide", [&](const QJsonValue& value) {
            for (const Layer layer : json::list<Layer>(value, wordsFor(Layer{}).size(), Text::tr("item %1"),
                                                       json::choice<Layer>)) {
                layers.switched[layer] = isShown;
            }
        });
    }
    return layers;
}

QByteArrayList formatLayers(const Layers& layers) {
    QByteArrayList fields;
    if (layers.style) {
        fields.append(json::field("style", json::literal(wordFor(*layers.style))));
    }
    for (const bool isShown : {true, false}) {
        QByteArrayList names;
        for (const auto& [layer, isOn] : layers.switched) {
            if (isOn == isShown) {
                names.append(json::literal(wordFor(layer)));
            }
        }
        if (!names.isEmpty()) {
            fields.append(json::field(isShown ? "show" : "hide", json::inlineList(names)));
        }
    }
    return fields;
}

namespace {

Mark readMark(const QJsonValue& object) {
    Mark mark;
    int subjects = 0;
    json::Fields fields(object);
    for (const Word<Mark::Kind>& word : wordsFor(Mark::Kind{})) {
        fields.read(word.text, [&](const QJsonValue& value) {
            mark = {word.choice, json::text(value)};
            checkPrintable(mark.name, limits::keyBytes);
            ++subjects;
        });
    }
    fields.read("token",
                [&](const QJsonValue& value) { mark.token = json::count(value, 0, limits::tokens); });
    fields.read("callout", [&](const QJsonValue& value) {
        mark.callout = readLocalText(value);
        for (const auto& [language, text] : mark.callout.byLanguage) {
            checkPrintable(text, limits::calloutBytes);
        }
    });
    fields.finish();
    if (subjects != 1) {
        throw Refusal(Text::tr("a mark has exactly one of “database”, “key” and “arc”"));
    }
    return mark;
}

QByteArray formatMark(const Mark& mark) {
    QByteArrayList fields{json::field(wordFor(mark.kind), json::literal(mark.name))};
    if (mark.token > 0) {
        fields.append(json::field("token", json::exact(mark.token)));
    }
    if (!mark.callout.isEmpty()) {
        fields.append(json::field("callout", formatLocalText(mark.callout)));
    }
    return json::inlineObject(fields);
}

Prediction::Choice readChoice(const QJsonValue& object) {
    Prediction::Choice choice;
    json::Fields fields(object);
    fields.read("text", [&](const QJsonValue& value) { choice.text = readLocalText(value); });
    fields.read("up_to", [&](const QJsonValue& value) { choice.upTo = json::number(value); });
    fields.read("right", [&](const QJsonValue& value) { choice.isRight = json::flag(value); });
    fields.finish("text");
    return choice;
}

Prediction readPrediction(const QJsonValue& given) {
    Prediction prediction;
    json::Fields fields(given.isString() ? QJsonObject{{QStringLiteral("figure"), given}} : given);
    fields.read("figure", [&](const QJsonValue& value) {
        prediction.figure = json::text(value);
        checkPrintable(prediction.figure, limits::noteBytes);
    });
    fields.read("within", [&](const QJsonValue& value) { prediction.within = json::number(value); });
    fields.read("choices", [&](const QJsonValue& value) {
        prediction.choices =
            json::list<Prediction::Choice>(value, limits::choices, Text::tr("item %1"), readChoice);
    });
    fields.finish();
    checkPrediction(prediction);
    return prediction;
}

QByteArray formatChoice(const Prediction::Choice& choice) {
    QByteArrayList fields{json::field("text", formatLocalText(choice.text))};
    if (choice.upTo) {
        fields.append(json::field("up_to", json::literal(*choice.upTo)));
    }
    if (choice.isRight) {
        fields.append(json::field("right", "true"));
    }
    return json::inlineObject(fields);
}

QByteArray formatPrediction(const Prediction& prediction) {
    if (!prediction.within && prediction.choices.empty()) {
        return json::literal(prediction.figure);
    }
    QByteArrayList fields;
    if (!prediction.figure.empty()) {
        fields.append(json::field("figure", json::literal(prediction.figure)));
    }
    if (prediction.within) {
        fields.append(json::field("within", json::literal(*prediction.within)));
    }
    if (!prediction.choices.empty()) {
        fields.append(
            json::field("choices", json::inlineList(json::formatEach(prediction.choices, formatChoice))));
    }
    return json::inlineObject(fields);
}

Scan readScan(const QJsonValue& value) {
    const std::vector<std::string> ends = json::list<std::string>(value, 2, Text::tr("item %1"), json::text);
    if (ends.size() != 2) {
        throw json::mismatch(Text::tr("a list of two keys, the first and the last"), value);
    }
    return checkedScan(ends.front(), ends.back());
}

} // namespace

Annotation readAnnotation(json::Fields& fields) {
    Annotation annotation;
    fields.read("note", [&](const QJsonValue& value) { annotation.note = readLocalText(value); });
    fields.read("question", [&](const QJsonValue& value) { annotation.question = readLocalText(value); });
    fields.read("answer", [&](const QJsonValue& value) { annotation.answer = readLocalText(value); });
    fields.read("find", [&](const QJsonValue& value) {
        annotation.find = json::text(value);
        checkPrintable(*annotation.find, limits::keyBytes);
    });
    fields.read("picture", [&](const QJsonValue& value) { annotation.sketch = json::choice<Sketch>(value); });
    fields.read("headline", [&](const QJsonValue& value) { annotation.headline = readLocalText(value); });
    fields.read("marks", [&](const QJsonValue& value) {
        annotation.marks = json::list<Mark>(value, limits::marks, Text::tr("item %1"), readMark);
    });
    fields.read("scan", [&](const QJsonValue& value) { annotation.scan = readScan(value); });
    fields.read("from", [&](const QJsonValue& value) {
        checkPrintable(annotation.from.emplace(json::text(value)), limits::nameBytes);
    });
    fields.read("predict", [&](const QJsonValue& value) {
        annotation.prediction = readPrediction(value);
        if (annotation.question.isEmpty()) {
            throw Refusal(Text::tr("students can answer only where there is a question"));
        }
    });
    annotation.layers = readLayers(fields);
    return annotation;
}

QByteArray formatLocalText(const LocalText& text) {
    if (text.byLanguage.size() == 1 && text.byLanguage.contains("")) {
        return json::literal(text.in(""));
    }
    QByteArrayList versions;
    for (const auto& [language, version] : text.byLanguage) {
        versions.append(json::literal(language) + ": " + json::literal(version));
    }
    return json::inlineObject(versions);
}

QByteArrayList formatAnnotation(const Annotation& annotation) {
    QByteArrayList fields;
    for (const auto& [name, text] : {std::pair("headline", &annotation.headline),
                                     {"question", &annotation.question},
                                     {"answer", &annotation.answer},
                                     {"note", &annotation.note}}) {
        if (!text->isEmpty()) {
            fields.append(json::field(name, formatLocalText(*text)));
        }
    }
    if (annotation.prediction) {
        fields.append(json::field("predict", formatPrediction(*annotation.prediction)));
    }
    if (annotation.find) {
        fields.append(json::field("find", json::literal(*annotation.find)));
    }
    if (annotation.sketch) {
        fields.append(json::field("picture", json::literal(wordFor(*annotation.sketch))));
    }
    if (annotation.from) {
        fields.append(json::field("from", json::literal(*annotation.from)));
    }
    if (annotation.scan) {
        fields.append(json::field("scan", json::inlineList({json::literal(annotation.scan->from),
                                                            json::literal(annotation.scan->to)})));
    }
    if (!annotation.marks.empty()) {
        fields.append(json::field("marks", json::inlineList(json::formatEach(annotation.marks, formatMark))));
    }
    return fields + formatLayers(annotation.layers);
}

} // namespace ringlab
