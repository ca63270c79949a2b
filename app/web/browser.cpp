#include "app/web/browser.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "ui/features/files/recovery.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QDirListing>
#include <QGuiApplication>
#include <QPointer>
#include <QStyleHints>
#include <QUrl>

#include <emscripten/html5.h>
#include <private/qzipwriter_p.h>

namespace ringlab {
namespace {

using emscripten::val;

QDir emptyFolder(const char* name) {
    QDir folder(QDir::temp().filePath(QLatin1String(name)));
    folder.removeRecursively();
    QDir().mkpath(folder.path());
    return folder;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QUrl address() {
    return QUrl(QString::fromEcmaString(val::global("location")["href"]));
}

} // namespace

val page() {
    return val::module_property("page");
}

QString addressFragment() {
    return QString::fromEcmaString(val::global("location")["hash"]).mid(1);
}

void bringBackKeptWork() {
    if (const std::string work = page().call<std::string>("keptWork"); !work.empty()) {
        leaveUntitledWork(qUncompress(QByteArray::fromBase64(QByteArray::fromStdString(work))));
    }
}

void Browser::askWhichToOpen(QWidget* parent, const QString& /*title*/, const QString& /*folder*/,
                             const QString& /*kinds*/, const TakeText& take) {
    asker_ = parent;
    take_ = take;
    page().call<void>("pickFile", emptyFolder("opened").path().toStdString(), limits::fileMebibytes << 20);
}

void Browser::askWhichFolder(QWidget* parent, const QString& /*title*/, const QString& /*folder*/,
                             const TakeText& take) {
    asker_ = parent;
    take_ = take;
    page().call<void>("pickFolder", emptyFolder("picked").path().toStdString(), 1 << 20);
}

void Browser::takePickedFile(const QString& path, double bytes) {
    if (asker_ == nullptr) {
        return;
    }
    try {
        checkFileSize(static_cast<std::uint64_t>(bytes));
        take_(path);
    } catch (const Refusal& refusal) {
        showFailure(asker_, Text::tr("The file was not opened."),
                    refusal.at(QFileInfo(path).fileName()).message());
    }
}

QString Browser::keepDropped(const QString& path) {
    const QString kept = emptyFolder("dropped").filePath(QFileInfo(path).fileName());
    return !path.isEmpty() && QFile::rename(path, kept) ? kept : path;
}

void Browser::askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                             const QString& /*kind*/, const QString& ending, const TakeText& take) {
    askForLine(parent, title, Text::tr("The name of the download, without “.%1”").arg(ending),
               QFileInfo(suggestion).fileName(), [=](QString name) {
                   const QString dotted = u'.' + ending;
                   name.chop(name.endsWith(dotted, Qt::CaseInsensitive) ? dotted.size() : 0);
                   if (name.isEmpty() || name.contains(u'/')) {
                       throw Refusal(Text::tr("a name cannot be empty or hold a slash"));
                   }
                   // Queued, so that the question has closed before any progress is shown.
                   QMetaObject::invokeMethod(
                       parent, [=] { take(emptyFolder("downloads").filePath(name + dotted)); },
                       Qt::QueuedConnection);
               });
}

void Browser::finishSaving(bool succeeded) {
    const QDir downloads(QDir::temp().filePath(QStringLiteral("downloads")));
    QFileInfoList files;
    for (const QDirListing::DirEntry& entry : QDirListing(
             downloads.path(), QDirListing::IteratorFlag::FilesOnly | QDirListing::IteratorFlag::Recursive |
                                   QDirListing::IteratorFlag::IncludeHidden)) {
        files << entry.fileInfo();
    }
    std::ranges::sort(files, {}, &QFileInfo::filePath);
    if (succeeded && files.size() == 1) {
        page().call<void>("download", files.front().filePath().toStdString(),
                          files.front().fileName().toStdString());
    } else if (succeeded && !files.isEmpty()) {
        // Browsers hold back a page's second download.
        const QString archive = downloads.filePath(QStringLiteral("all"));
        QZipWriter zip(archive);
        zip.setCompressionPolicy(QZipWriter::NeverCompress);
        QString shared = downloads.relativeFilePath(files.front().filePath());
        shared.truncate(shared.lastIndexOf(u'.'));
        for (const QFileInfo& file : files) {
            const QString name = downloads.relativeFilePath(file.filePath());
            zip.addFile(name, contentsOf(file.filePath()));
            while (!name.startsWith(shared)) {
                shared.truncate(shared.lastIndexOf(u'-'));
            }
        }
        zip.close();
        page().call<void>("download", archive.toStdString(), shared.toStdString() + ".zip");
    }
    emptyFolder("downloads");
}

void Browser::readClipboard(QWidget* parent, const TakeText& take) {
    asker_ = parent;
    take_ = take;
    page().call<void>("readClipboard");
}

void Browser::takeClipboard(bool wasAllowed, const QString& text) {
    if (asker_ != nullptr && wasAllowed) {
        take_(text);
    } else if (asker_ != nullptr) {
        showFailure(asker_, Text::tr("The browser does not let this button read the clipboard."),
                    Text::tr("Press Ctrl+V instead."));
    }
}

void Browser::keepBeyondRestart(const QString& copy) {
    // A tab has about 5 MB of storage, so a larger copy is not worth packing.
    constexpr qint64 mostBytes = 20'000'000;
    constexpr int quickest = 1;
    if (QFileInfo(copy).size() > mostBytes ||
        !page().call<bool>("keepWork",
                           copy.isEmpty() ? std::string()
                                          : qCompress(contentsOf(copy), quickest).toBase64().toStdString())) {
        throw Refusal(Text::tr("The browser has no room to keep them."));
    }
}

QByteArray Browser::webPage() const {
    return QByteArray::fromEcmaUint8Array(page().call<val>("source"));
}

QString Browser::publicAddress() const {
    return address().scheme().startsWith(u"http")
               ? address().toString(QUrl::RemoveFragment | QUrl::RemoveUserInfo | QUrl::FullyEncoded)
               : QString();
}

bool Browser::prefersDark() const {
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
}

void Browser::setFullScreen(QWidget& /*window*/, bool isFull) {
    page().call<void>("setFullScreen", isFull);
}

void Browser::announce(const QString& text) {
    page().call<void>("announce", text.toStdString());
}

void Browser::awaitFrame(QObject* context, const std::function<void()>& make) {
    // A timer would drift against the screen, and miss a frame now and then.
    using Wish = std::pair<QPointer<QObject>, std::function<void()>>;
    emscripten_request_animation_frame(
        [](double, void* given) {
            const std::unique_ptr<Wish> wish(static_cast<Wish*>(given));
            if (wish->first != nullptr) {
                QMetaObject::invokeMethod(wish->first, wish->second, Qt::QueuedConnection);
            }
            return false;
        },
        new Wish(context, make));
}

} // namespace ringlab
