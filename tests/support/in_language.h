#pragma once

#include "ui/words/language.h"

namespace ringlab::test {

/// Speaks a language for a scope, and English again after it.
class InLanguage {
public:
    explicit InLanguage(const char* code) { useLanguage(languageByCode(QLatin1String(code)).value()); }
    ~InLanguage() { useLanguage(languages.front()); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

} // namespace ringlab::test
