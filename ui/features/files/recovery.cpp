#include "ui/features/files/recovery.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/scenario_file.h"
#include "ui/platform/platform.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUuid>

#include <memory>

namespace ringlab {
namespace {

QString recoveryFolder() {
    return qEnvironmentVariable("RINGLAB_RECOVERY_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                    QStringLiteral("/recovery"));
}

QString sourceTag(const QString& path) {
    if (path.isEmpty()) {
        return QStringLiteral("untitled");
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Md5).toHex());
}

QString lockPath(const QDir& folder, const QString& id) {
    return folder.filePath(id + QStringLiteral(".lock"));
}

/// Qt tells a dead owner's lock only by removing it, so a lock in a read-only folder is tried as a copy.
bool isStale(const QString& path) {
    const QTemporaryDir folder;
    QLockFile copy(folder.filePath(QStringLiteral("lock")));
    copy.setStaleLockTime(0);
    return folder.isValid() && QFile::copy(path, copy.fileName()) && copy.tryLock();
}

/// Null while the window that wrote the copy is alive. Where the folder cannot be written, it is not locked.
std::unique_ptr<QLockFile> lockOfOwner(const QFileInfo& copy) {
    auto lock = std::make_unique<QLockFile>(lockPath(copy.dir(), copy.completeBaseName().section(u'_', 2)));
    lock->setStaleLockTime(0);
    const bool isLeft =
        lock->tryLock() || lock->error() != QLockFile::LockFailedError || isStale(lock->fileName());
    return isLeft ? std::move(lock) : nullptr;
}

} // namespace

void leaveUntitledWork(const QByteArray& scenarioFile) {
    QDir().mkpath(recoveryFolder());
    saveFile(QDir(recoveryFolder()).filePath(sourceTag({}) + QStringLiteral("__earlier.ringlab")),
             scenarioFile);
}

Recovery::Recovery(Document& document)
    : document_(document), folder_(recoveryFolder()), id_(QUuid::createUuid().toString(QUuid::Id128)),
      lock_(lockPath(folder_, id_)) {

    timer_.setSingleShot(true);
    timer_.setInterval(400);
    connect(&timer_, &QTimer::timeout, this, &Recovery::keepUp);
    const auto notice = [this] {
        if (!document_.isModified()) {
            forget();
        } else if (!timer_.isActive()) {
            // Not started afresh, or a long drag would put it off for good.
            timer_.start();
        }
    };
    connect(&document, &Document::changed, this, notice);
    connect(&document, &Document::statusChanged, this, notice);
    connect(&platform(), &Platform::leaving, this, [this] {
        if (timer_.isActive()) {
            keepUp();
        }
    });
}

QString Recovery::ownCopy(const SourceFile& source) const {
    return folder_.filePath(
        QStringLiteral("%1_%2_%3.ringlab").arg(sourceTag(source.path), source.fingerprint, id_));
}

void Recovery::keepUp() {
    std::pair next(document_.scenario(), ownCopy(document_.file()));
    if (kept_ != next) {
        kept_ = next;
        writer_->dropWaitingTasks();
        writer_->start([this, next] { write(next.first, next.second); });
    }
}

void Recovery::forget() {
    timer_.stop();
    if (std::exchange(kept_, std::nullopt)) {
        writer_->dropWaitingTasks();
        writer_->start([this] {
            replaceCopy({});
            platform().keepBeyondRestart({});
        });
    }
}

bool Recovery::holdLock() {
    return lock_.isLocked() || (QDir().mkpath(QFileInfo(lock_.fileName()).path()) && lock_.tryLock());
}

void Recovery::write(const Scenario& scenario, const QString& copy) {
    const auto complain = [this](const QString& cause) {
        if (!std::exchange(isFailing_, true)) {
            Q_EMIT troubleChanged(
                Text::tr("Your changes would not survive a crash, so save them. %1").arg(cause));
        }
    };
    try {
        if (!holdLock()) {
            throw Refusal(Text::tr("cannot be written to"))
                .at(QDir::toNativeSeparators(QFileInfo(copy).path()));
        }
        const QString keysFile = keepKeysApart(scenario.keys, copy);
        if (keysFile.isEmpty()) {
            saveScenario(scenario, copy);
        } else {
            saveFile(copy, formatWithKeysApart(scenario, QFileInfo(keysFile).fileName()));
        }
        platform().keepBeyondRestart(copy);
        replaceCopy(copy, keysFile);
        keysInFile_ = keysFile.isEmpty() ? KeySet() : scenario.keys;
        if (std::exchange(isFailing_, false)) {
            Q_EMIT troubleChanged({});
        }
    } catch (const Refusal& refusal) {
        complain(refusal.message());
    } catch (const std::bad_alloc&) {
        complain(Text::tr("There is not enough memory to keep them."));
    }
}

QString Recovery::keepKeysApart(const KeySet& keys, const QString& copy) {
    constexpr std::size_t mostKeysInCopy = 100'000;
    if (keys.listed().size() <= mostKeysInCopy || !platform().hasLastingPaths()) {
        return {};
    }
    if (QFileInfo::exists(keysFile_) && keys == keysInFile_) {
        return keysFile_;
    }
    // Under a new name, so that the last copy stays whole until the next has taken its place.
    QString file = copy.chopped(QStringView(u".ringlab").size()) +
                   QStringLiteral(".%1.keys").arg(QUuid::createUuid().toString(QUuid::Id128).left(8));
    const QByteArray bytes = formatKeysApart(keys);
    checkFileSize(static_cast<std::uint64_t>(bytes.size()));
    saveFile(file, bytes);
    return file;
}

void Recovery::replaceCopy(const QString& copy, const QString& keysFile) {
    for (const auto& [kept, next] : {std::pair(&copy_, copy), {&keysFile_, keysFile}}) {
        if (const QString old = std::exchange(*kept, next); !old.isEmpty() && old != next) {
            QFile::remove(old);
        }
    }
}

QList<QFileInfo> Recovery::copiesOf(const QString& path) const {
    return folder_.entryInfoList({sourceTag(path) + QStringLiteral("_*_*.ringlab")}, QDir::Files, QDir::Time);
}

bool Recovery::hasLeftWork(const QString& path) const {
    return std::ranges::any_of(copiesOf(path),
                               [](const QFileInfo& copy) { return lockOfOwner(copy) != nullptr; });
}

std::optional<LeftWork> Recovery::claim(const QString& path) {
    writer_->waitUntilIdle();
    for (const QFileInfo& left : copiesOf(path)) {
        const std::unique_ptr<QLockFile> lock = lockOfOwner(left);
        if (!lock) {
            continue;
        }
        try {
            const QByteArray text = readText(left.filePath());
            const QString keysName = QFileInfo(nameOfKeysApart(text)).fileName();
            const QString keysFile = keysName.isEmpty() ? QString() : folder_.filePath(keysName);
            LeftWork work{keysFile.isEmpty() ? parseScenario(text)
                                             : parseWithKeysApart(text, readText(keysFile)),
                          left.completeBaseName().section(u'_', 1, 1)};
            if (const QString copy = ownCopy({path, work.fingerprint});
                holdLock() && QFile::rename(left.filePath(), copy)) {
                replaceCopy(copy, keysFile);
                keysInFile_ = work.scenario.keys;
                // A crash may have come between new keys and the copy that would have named them.
                for (const QString& unused :
                     folder_.entryList({left.completeBaseName() + QStringLiteral(".*.keys*")})) {
                    if (unused != keysName) {
                        folder_.remove(unused);
                    }
                }
                kept_.emplace(work.scenario, copy);
            }
            return work;
        } catch (const Refusal&) {
            // It stays, for the newer Ringlab that wrote it.
            continue;
        }
    }
    return std::nullopt;
}

} // namespace ringlab
