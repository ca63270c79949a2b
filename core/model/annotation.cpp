#include "core/model/annotation.h"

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

} // namespace ringlab
