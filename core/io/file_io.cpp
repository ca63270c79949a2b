#include "core/io/file_io.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>
#include <mutex>
#include <set>

namespace ringlab {
namespace {

constexpr qint64 mostBytes = qint64{limits::fileMebibytes} << 20;

/// QSaveFile takes a write that fills the disk part-way for a success. Writing the rest brings out the error.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 written = 0; written < size;) {
            const qint64 count = failed_ ? -1 : QSaveFile::writeData(data + written, size - written);
            if (count <= 0) {
                failed_ = true;
                return -1;
            }
            written += count;
        }
        return size;
    }

private:
    bool failed_ = false;
};

/// Every file that this run has read.
class Inputs {
public:
    void add(const QString& path) {
        const std::scoped_lock lock(mutex_);
        paths_.insert(realPathOf(path));
    }
    bool contains(const QString& path) {
        const std::scoped_lock lock(mutex_);
        return paths_.contains(realPathOf(path));
    }

private:
    std::mutex mutex_;
    std::set<QString> paths_;
} inputs;

void replaceFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeFile file(path);
    // A buffer that meets a full disk would lose the error's cause.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        write(file);
        // On Qt 6.4, commit() misses a full disk and would put a cut file in the old one's place.
        if (file.error() == QFile::NoError && file.flush() && file.commit()) {
            return;
        }
    }
    throw Refusal(Text::tr("cannot be written: %1").arg(file.errorString()))
        .at(QDir::toNativeSeparators(path));
}

QByteArray readBytes(const QString& path) {
    inputs.add(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Refusal(Text::tr("cannot be opened: %1").arg(file.errorString()));
    }
    // A pipe does not know its size, so the limit is checked while reading.
    QByteArray bytes;
    bytes.reserve(static_cast<qsizetype>(std::min(file.size(), mostBytes)));
    for (;;) {
        checkFileSize(static_cast<std::uint64_t>(std::max<qint64>(file.size(), bytes.size())));
        const QByteArray chunk = file.read(1 << 20);
        if (file.error() != QFile::NoError) {
            throw Refusal(Text::tr("cannot be read: %1").arg(file.errorString()));
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
}

} // namespace

void checkFileSize(std::uint64_t bytes) {
    if (std::cmp_greater(bytes, mostBytes)) {
        throw Refusal(Text::tr("is larger than the limit of %1 MiB").arg(limits::fileMebibytes));
    }
}

QByteArray readText(const QString& path) {
    const QByteArray bytes = readBytes(path);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        throw Refusal(Text::tr("this is not Unicode text; save the file as UTF-8"))
            .at(Text::tr("line %1").arg(line));
    }
    return text.toUtf8();
}

QString fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Md5);
    const bool isRead = QFileInfo(path).isFile() && file.size() <= mostBytes &&
                        file.open(QIODevice::ReadOnly) && digest.addData(&file);
    return isRead ? QString::fromLatin1(digest.result().toHex()) : QString();
}

QString realPathOf(const QString& path) {
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return error ? path : QString::fromStdU16String(real.u16string());
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (inputs.contains(path)) {
        throw Refusal(Text::tr("Ringlab has read this file and will not overwrite it; choose another name"))
            .at(QDir::toNativeSeparators(path));
    }
    replaceFile(path, write);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void saveFile(const QString& path, const QByteArray& bytes) {
    replaceFile(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace ringlab
