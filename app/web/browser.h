#pragma once

#include "ui/platform/platform.h"

#include <QPointer>
#include <QWidget>

#include <emscripten/val.h>

namespace ringlab {

/// The services of loader.js.
emscripten::val page();
QString addressFragment();
/// Puts the unsaved work that this tab had before a reload where the window will find it.
void bringBackKeptWork();

/// The window's surroundings in a web page. Files live in memory, between a file picker and a download.
class Browser final : public Platform {
public:
    void askWhichToOpen(QWidget* parent, const QString& title, const QString& folder, const QString& kinds,
                        const TakeText& take) override;
    void askWhichFolder(QWidget* parent, const QString& title, const QString& folder,
                        const TakeText& take) override;
    void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind,
                        const QString& ending, const TakeText& take) override;
    void finishSaving(bool succeeded) override;
    bool hasLastingPaths() const override { return false; }
    QString keepDropped(const QString& path) override;
    void readClipboard(QWidget* parent, const TakeText& take) override;
    bool takesVectorsOnClipboard() const override { return false; }
    void keepBeyondRestart(const QString& copy) override;
    QByteArray webPage() const override;
    QString publicAddress() const override;
    QImage::Format windowPixels() const override { return QImage::Format_RGBX8888; }
    void awaitFrame(QObject* context, const std::function<void()>& make) override;
    bool prefersDark() const override;
    bool canQuit() const override { return false; }
    bool canRunPrograms() const override { return false; }
    void setFullScreen(QWidget& window, bool isFull) override;
    void announce(const QString& text) override;

    /// The page's answers to askWhichToOpen() and readClipboard().
    void takePickedFile(const QString& path, double bytes);
    void takeClipboard(bool wasAllowed, const QString& text);

private:
    /// Who waits for the page's answer.
    QPointer<QWidget> asker_;
    TakeText take_;
};

} // namespace ringlab
