#pragma once

#include "ui/window/application.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace ringlab::test {

/// Ringlab's application, with no display and with settings of its own instead of the user's.
class TestApplication {
public:
    TestApplication(int& argc, char** argv) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        application_.emplace(argc, argv);
        prepareApplication(languages.front());
        prepareWidgets();
    }

private:
    QTemporaryDir settings_;
    std::optional<QApplication> application_;
};

} // namespace ringlab::test
