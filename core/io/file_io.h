#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace ringlab {

/// Refuses a file of this size if it is past the limit.
void checkFileSize(std::uint64_t bytes);

/// A text file's contents as UTF-8. Refuses one that is unreadable, too large or not Unicode.
QByteArray readText(const QString& path);

/// A digest of a file's contents, in hexadecimal. Empty for anything but a readable, ordinary file within the
/// limit.
QString fingerprintOf(const QString& path);

/// The same for every path that leads to one file, whether or not that is there now.
QString realPathOf(const QString& path);

/// Replaces a file with what write() produces, or refuses and leaves the old file whole.
/// Every export goes through here, and none may replace a file that readText() has read.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);
/// The same for a scenario, which may replace the file that it came from.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace ringlab
