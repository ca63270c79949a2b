#include "ui/words/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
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
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& path : {QStringLiteral("%1/qtbase_%2.qm").arg(qtFolder, code),
                                QStringLiteral(":/translations/ringlab_%1.qm").arg(code)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(path)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string currentLanguage() {
    return QLocale::languageToCode(QLocale().language()).toStdString();
}

} // namespace ringlab
