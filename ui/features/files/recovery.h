#pragma once

#include "core/base/threads.h"
#include "ui/document/document.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <optional>

namespace ringlab {

/// Work that a window had not saved when it was killed.
struct LeftWork {
    Scenario scenario;
    /// Of the file that it was begun from.
    QString fingerprint;
};

/// Puts work where Recovery finds it, for a platform whose recovery folder does not last.
void leaveUntitledWork(const QByteArray& scenarioFile);

/// Keeps a document's unsaved work in a file of this window's own, named SOURCE_FINGERPRINT_WINDOW.ringlab.
/// The window holds WINDOW.lock, so that work with no living lock is known to have been left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);

    /// The latest work left behind on this file or, with no path, on an untitled scenario. It becomes this
    /// window's.
    std::optional<LeftWork> claim(const QString& path);
    bool hasLeftWork(const QString& path) const;
    /// The user has let the work go.
    void forget();

Q_SIGNALS:
    /// Why copies cannot be written, or nothing once they can again.
    void troubleChanged(const QString& message);

private:
    /// Those of open windows too, the latest first.
    QList<QFileInfo> copiesOf(const QString& path) const;
    void keepUp();
    QString ownCopy(const SourceFile& source) const;
    bool holdLock();
    void write(const Scenario& scenario, const QString& copy);
    /// Gives the file that holds the keys, if they are so many that they are kept apart.
    QString keepKeysApart(const KeySet& keys, const QString& copy);
    void replaceCopy(const QString& copy, const QString& keysFile = {});

    Document& document_;
    QDir folder_;
    QString id_;
    QTimer timer_;
    /// What was last handed to the writer, and for which copy.
    std::optional<std::pair<Scenario, QString>> kept_;
    /// The writer's alone, while it has work.
    QLockFile lock_;
    QString copy_;
    QString keysFile_;
    KeySet keysInFile_;
    bool isFailing_ = false;
    std::shared_ptr<Lane> writer_ = Lane::make();
};

} // namespace ringlab
