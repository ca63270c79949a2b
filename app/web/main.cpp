#include "app/web/browser.h"
#include "app/web/turns.h"
#include "core/base/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QBackingStore>
#include <QDialog>
#include <QInputMethod>
#include <QSettings>

#include <emscripten/bind.h>

namespace ringlab {
namespace {

/// The frames that Qt draws round dialogs.
constexpr const char* frameStyle = R"(
    .qt-window.has-border { background: #333A47; border-color: #333A47; border-radius: 6px; color: white; }
    .title-bar { height: 28px; }
    .title-bar .window-name { font: 600 14px system-ui, sans-serif; padding-left: 6px; }
    .title-bar .image-button { width: 28px; height: 28px; }
    .title-bar .image-button:first-child { display: none !important; }
    .qt-window.inactive .title-bar { opacity: 1; }
    .title-bar .action-button img { filter: invert(1); })";

/// The program in a page. The browser owns the event loop, so this lives on after main() returns.
class WebApplication final : public QApplication {
public:
    WebApplication(int& argc, char** argv) : QApplication(argc, argv) {
        if (!page().call<bool>("hasStorage")) {
            QSettings::setDefaultFormat(QSettings::IniFormat);
        }
        page().call<void>("adoptQt", std::string(frameStyle));
        page().call<void>("setTyping", false);
        connect(this, &QGuiApplication::focusObjectChanged, this, [] {
            page().call<void>("setTyping", QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool());
        });
        takeTurnsWithThePage();
        loadBundledFonts();
        prepareApplication(systemLanguage());
        useLanguage(preferences::language());
        prepareWidgets();
        bringBackKeptWork();
        window_ = std::make_unique<MainWindow>();
        // Setting the flag in the usual way would restyle every widget.
        window_->overrideWindowFlags(window_->windowFlags() | Qt::FramelessWindowHint);
        // Qt activates the window before it is visible, which moves the focus on.
        QWidget* const focused = window_->focusWidget();
        window_->showFullScreen();
        focused->setFocus();
        showStatus();
        if (const QByteArray opening = named(); opening.isEmpty()) {
            window_->begin();
        } else {
            window_->files().follow(opening);
        }
    }

    static WebApplication& instance() { return *static_cast<WebApplication*>(QApplication::instance()); }
    Browser& browser() { return browser_; }
    MainWindow& window() { return *window_; }

    /// What the address names or, failing that, what the page was exported with.
    static QByteArray named() {
        return addressFragment().contains(u'=')
                   ? addressFragment().toUtf8()
                   : QByteArray::fromStdString(page().call<std::string>("opening"));
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver == window_.get() &&
            (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::ModifiedChange)) {
            showStatus();
        }
        if (event->type() == QEvent::UpdateRequest && receiver->isWidgetType()) {
            makeOpaque(*static_cast<QWidget*>(receiver));
        }
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            Q_EMIT window_->workspace().message(Text::tr("There is not enough memory for this."));
            return true;
        }
    }

private:
    /// Qt gives a window straight alpha, which it can blend only through 64 bits a pixel, several times more
    /// slowly.
    void makeOpaque(const QWidget& widget) const {
        QPaintDevice* const device =
            widget.backingStore() != nullptr ? widget.backingStore()->paintDevice() : nullptr;
        if (auto* pixels = dynamic_cast<QImage*>(device); pixels != nullptr && !pixels->isNull() &&
                                                          !pixels->paintingActive() &&
                                                          pixels->format() != browser_.windowPixels()) {
            *pixels = pixels->convertToFormat(browser_.windowPixels());
        }
    }

    void showStatus() const {
        const bool isModified = window_->isWindowModified();
        page().call<void>("showStatus",
                          Text::tr("%1[*] – Ringlab")
                              .replace(QStringLiteral("[*]"), isModified ? QStringLiteral("*") : QString())
                              .arg(window_->files().name())
                              .toStdString(),
                          isModified, currentLanguage());
    }

    Browser browser_;
    std::unique_ptr<MainWindow> window_;
};

/// The page's events wait their turn among Qt's, like any others.
void post(const std::function<void(WebApplication&)>& handle) {
    QMetaObject::invokeMethod(qApp, [handle] { handle(WebApplication::instance()); }, Qt::QueuedConnection);
}

EMSCRIPTEN_BINDINGS(ringlab) {
    emscripten::function("leaving", +[] { Q_EMIT platform().leaving(); });
    emscripten::function(
        "filePicked", +[](const std::string& path, double bytes) {
            post([=](WebApplication& application) {
                application.browser().takePickedFile(toQString(path), bytes);
            });
        });
    emscripten::function(
        "clipboardRead", +[](bool wasAllowed, const std::string& text) {
            post([=](WebApplication& application) {
                application.browser().takeClipboard(wasAllowed, toQString(text));
            });
        });
    emscripten::function(
        "addressChanged", +[] {
            post([](WebApplication& application) {
                // An open dialog is about the scenario on show.
                for (QDialog* dialog : application.window().findChildren<QDialog*>()) {
                    dialog->reject();
                }
                application.window().files().follow(WebApplication::named());
            });
        });
    emscripten::function(
        "fullScreenLeft", +[] {
            post([](WebApplication& application) {
                application.window().workspace().player().setPresenting(false);
            });
        });
}

} // namespace
} // namespace ringlab

int main(int argc, char** argv) {
    static int count = argc;
    static ringlab::WebApplication application(count, argv);
}
