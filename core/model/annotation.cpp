#include "core/model/annotation.h"

#include <QByteArray>

#include <format>

namespace ringlab {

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
    for (LocalText* local : {&annotation.note, &annotation.question, &annotation.answer}) {
        for (auto& [language, text] : local->byLanguage) {
            QByteArray bytes = QByteArray::fromStdString(text);
            for (const char* figure : {"keys", "percent", "share"}) {
                bytes.replace(std::format("{{{}:{}}}", figure, name),
                              std::format("{{{}:{}}}", figure, newName));
            }
            text = bytes.toStdString();
        }
    }
    return annotation;
}

} // namespace ringlab
