#include "ui/words/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace ringlab {

std::optional<Language> languageByCode(const QString& code) {
    for (const Language& language : languages) {
        if (code == QLatin1String(language.code)) {
            return language;
        }
    }
    return std::nullopt;
}

Language systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> language = languageByCode(tag.section(u'-', 0, 0))) {
            return *language;
        }
    }
    return languages.front();
}

void useLanguage(const Language& language) {
    const QString code = QLatin1String(language.code);
    QLocale::setDefault(QLocale(code));
    // A translator uninstalls itself when it is deleted.
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const char* catalogue : {"qtbase", "ringlab"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(QStringLiteral(":/translations/%1_%2.qm").arg(QLatin1String(catalogue), code))) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string currentLanguage() {
    return QLocale::languageToCode(QLocale().language()).toStdString();
}

} // namespace ringlab
