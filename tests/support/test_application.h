#pragma once

#include "ui/platform/desktop.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

namespace ringlab::test {

/// Ringlab's application, with no display and with settings of its own instead of the user's.
class TestApplication {
public:
    TestApplication(int& argc, char** argv) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("RINGLAB_RECOVERY_DIR", settings_.filePath(QStringLiteral("recovery")).toLocal8Bit());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        application_.emplace(argc, argv);
        // The offscreen platform complains of each feature that it lacks.
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"This plugin does not support")) {
                std::fprintf(stderr, "%s\n", qUtf8Printable(qFormatLogMessage(type, context, message)));
            }
        });
        loadBundledFonts();
        prepareApplication(languages.front());
        prepareWidgets();
    }

private:
    QTemporaryDir settings_;
    Desktop desktop_;
    std::optional<QApplication> application_;
};

} // namespace ringlab::test
