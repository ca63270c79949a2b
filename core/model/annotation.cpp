#include "core/model/annotation.h"

#include <QByteArray>

#include <algorithm>
#include <format>

namespace ringlab {
namespace {

Annotation renamed(Annotation annotation, std::initializer_list<Mark::Kind> kinds,
                   std::initializer_list<const char*> figures, const std::string& name,
                   const std::string& newName) {
    std::vector texts{&annotation.note, &annotation.question, &annotation.answer, &annotation.headline};
    for (Mark& mark : annotation.marks) {
        mark.name = mark.name == name && std::ranges::contains(kinds, mark.kind) ? newName : mark.name;
        texts.push_back(&mark.callout);
    }
    if (std::optional<Prediction>& prediction = annotation.prediction) {
        for (const char* figure : figures) {
            if (prediction->figure == std::format("{}:{}", figure, name)) {
                prediction->figure = std::format("{}:{}", figure, newName);
            }
        }
        for (Prediction::Choice& choice : prediction->choices) {
            texts.push_back(&choice.text);
        }
    }
    for (LocalText* local : texts) {
        for (auto& [language, text] : local->byLanguage) {
            QByteArray bytes = QByteArray::fromStdString(text);
            for (const char* figure : figures) {
                bytes.replace(std::format("{{{}:{}}}", figure, name),
                              std::format("{{{}:{}}}", figure, newName));
            }
            text = bytes.toStdString();
        }
    }
    return annotation;
}

} // namespace

std::string LocalText::in(const std::string& language) const {
    for (const std::string& code : {language, std::string(), std::string("en")}) {
        if (const auto found = byLanguage.find(code); found != byLanguage.end()) {
            return found->second;
        }
    }
    return isEmpty() ? std::string() : byLanguage.begin()->second;
}

void LocalText::set(const std::string& language, const std::string& text) {
    if (text.empty()) {
        byLanguage.clear();
    } else if (text != in(language)) {
        byLanguage[isEmpty() || byLanguage.contains("") ? std::string() : language] = text;
    }
}

Annotation withDatabaseRenamed(Annotation annotation, const std::string& name, const std::string& newName) {
    annotation.from = annotation.from == name ? newName : annotation.from;
    return renamed(std::move(annotation), {Mark::Kind::Database, Mark::Kind::Arc},
                   {"keys", "percent", "share"}, name, newName);
}

Annotation withKeyRenamed(Annotation annotation, const std::string& name, const std::string& newName) {
    annotation.find = annotation.find == name ? newName : annotation.find;
    return renamed(std::move(annotation), {Mark::Kind::Key}, {"position", "owner", "copies", "bucket"}, name,
                   newName);
}

} // namespace ringlab
