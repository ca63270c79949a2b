#include "ui/window/preferences.h"

#include "ui/platform/platform.h"

#include <QSettings>

namespace ringlab::preferences {

const Theme& theme() {
    const QString name =
        QSettings().value("theme", QLatin1String(platform().prefersDark() ? "dark" : "light")).toString();
    return name == u"dark" ? Theme::dark() : name == u"print" ? Theme::print() : Theme::light();
}

void setTheme(const Theme& theme) {
    QSettings().setValue("theme", QLatin1String(theme.isDark ? "dark" : theme.isPrint ? "print" : "light"));
}

bool reducedMotion() {
    return QSettings().value("reducedMotion").toBool();
}

void setReducedMotion(bool reduced) {
    QSettings().setValue("reducedMotion", reduced);
}

bool isWelcomed() {
    return QSettings().contains("welcomed") || QSettings().contains("recentFiles");
}

void setWelcomed() {
    QSettings().setValue("welcomed", true);
}

Language language() {
    return languageByCode(QSettings().value("language").toString()).value_or(systemLanguage());
}

void setLanguage(const Language& language) {
    QSettings().setValue("language", QLatin1String(language.code));
}

bool usesSecondScreen() {
    return QSettings().value(QStringLiteral("secondScreen"), true).toBool();
}

void setUsesSecondScreen(bool uses) {
    QSettings().setValue(QStringLiteral("secondScreen"), uses);
}

} // namespace ringlab::preferences
