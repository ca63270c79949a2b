#pragma once

#include <QImage>
#include <QObject>
#include <QString>

#include <functional>

class QScreen;
class QWidget;

namespace ringlab {

using TakeText = std::function<void(const QString&)>;

/// All that the window does differently in a browser. The program makes one of these, and platform()
/// gives the latest. The defaults suit a desktop.
class Platform : public QObject {
    Q_OBJECT

public:
    Platform();
    ~Platform() override;

    /// These return at once, and call back unless the user backs out.
    virtual void askWhichToOpen(QWidget* parent, const QString& title, const QString& folder,
                                const QString& kinds, const TakeText& take) = 0;
    virtual void askWhichFolder(QWidget* parent, const QString& title, const QString& folder,
                                const TakeText& take) = 0;
    /// The suggestion has no ending, and the path that is taken has one.
    virtual void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                                const QString& kind, const QString& ending, const TakeText& take) = 0;
    /// The files that the user asked for are written, or else they never will be.
    virtual void finishSaving(bool /*succeeded*/) {}
    /// Whether a path still leads to its file later, and so whether there are recent files.
    virtual bool hasLastingPaths() const { return true; }
    /// A path to a dropped or pasted file that stays good after the event.
    virtual QString keepDropped(const QString& path) { return path; }
    virtual void readClipboard(QWidget* parent, const TakeText& take) = 0;
    virtual bool takesVectorsOnClipboard() const { return true; }

    /// Sees that this copy of the unsaved work, or none, is there at the next start. It may refuse.
    virtual void keepBeyondRestart(const QString& /*copy*/) {}

    /// The whole application as one HTML file. It refuses if there is none.
    virtual QByteArray webPage() const = 0;
    /// The address that links start with. It is empty unless others can reach this copy.
    virtual QString publicAddress() const { return {}; }

    /// An image in this format is copied to a window without being converted.
    virtual QImage::Format windowPixels() const { return QImage::Format_RGB32; }
    /// Calls back once, when the next frame of an animation should be made.
    virtual void awaitFrame(QObject* context, const std::function<void()>& make);
    virtual bool prefersDark() const { return false; }
    virtual bool canQuit() const { return true; }
    virtual bool canRunPrograms() const { return true; }
    virtual void setFullScreen(QWidget& window, bool isFull) = 0;
    /// A projector beside the main screen, if the window is on the main one. Otherwise null.
    virtual QScreen* classScreen(const QWidget& window) const;
    /// For a screen reader that cannot follow the widgets.
    virtual void announce(const QString& /*text*/) {}

Q_SIGNALS:
    /// The program may end without further notice.
    void leaving();

private:
    Platform* replaced_;
};

Platform& platform();

} // namespace ringlab
