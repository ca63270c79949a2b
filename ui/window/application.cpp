#include "ui/window/application.h"

#include "ui/features/stage/accessible_picture.h"
#include "ui/widgets/finger_scrolling.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QKeyEvent>
#include <QProxyStyle>
#include <QScrollBar>

namespace ringlab {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_ToolTip_WakeUpDelay:
            return 250;
            // A menu that is taller than a small screen would otherwise wrap into columns.
        case SH_Menu_Scrollable:
            return 1;
        case SH_DialogButtonBox_ButtonsHaveIcons:
            // The wheel is for the panel that the box is in.
        case SH_ComboBox_AllowWheelScrolling:
        case SH_ComboBox_Popup:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

/// Space and the arrows drive the timeline, except on a control that was tabbed to and needs them itself.
class FocusedKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool presses =
            key == Qt::Key_Space && (target->inherits("QAbstractButton") || target->inherits("QComboBox"));
        const bool moves =
            (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End) &&
            (target->inherits("QSlider") || target->inherits("QTabBar"));
        if (presses || moves) {
            event->accept();
        }
        return presses || moves;
    }
};

/// Qt runs the context menus of these two in an event loop of their own, which a browser cannot do.
class NestedMenuGuard : public QObject {
public:
    using QObject::QObject;
    bool eventFilter(QObject* target, QEvent* event) override {
        return event->type() == QEvent::ContextMenu && (qobject_cast<QAbstractSpinBox*>(target) != nullptr ||
                                                        qobject_cast<QScrollBar*>(target) != nullptr);
    }
};

} // namespace

void prepareApplication(const Language& language) {
    QCoreApplication::setOrganizationName(QStringLiteral("Ringlab"));
    QCoreApplication::setApplicationName(QStringLiteral("ringlab"));
    QCoreApplication::setApplicationVersion(QStringLiteral(RINGLAB_VERSION));
    useLanguage(language);
}

void loadBundledFonts() {
    for (const QString& folder : {QStringLiteral(":/inter"), QCoreApplication::applicationDirPath() +
                                                                 QStringLiteral("/../share/ringlab/fonts")}) {
        for (const QFileInfo& font : QDir(folder).entryInfoList({QStringLiteral("*.?tf")})) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    }
}

void prepareWidgets() {
    qApp->installEventFilter(new NestedMenuGuard(qApp));
    QGuiApplication::setDesktopFileName(QStringLiteral("app.ringlab.Ringlab"));
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/ringlab.svg")));
    QAccessible::installFactory(accessiblePicture);
    qApp->installEventFilter(new FocusedKeys(qApp));
    letFingersScroll();
}

} // namespace ringlab
