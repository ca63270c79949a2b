#pragma once

#include <QString>

#include <array>
#include <optional>

namespace ringlab {

struct Language {
    const char* code;
    /// In the language itself.
    const char* name;
};

inline constexpr std::array<Language, 3> languages{{{"en", "English"}, {"es", "Español"}, {"ru", "Русский"}}};

std::optional<Language> languageByCode(const QString& code);
/// The first of the user's languages that Ringlab speaks, or English.
Language systemLanguage();

/// Switches texts and number formats. No other thread may be making text meanwhile.
void useLanguage(const Language& language);
std::string currentLanguage();

} // namespace ringlab
