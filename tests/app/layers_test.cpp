#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ringlab::test {
namespace {

/// A folder may include only itself and those before it.
const QStringList folderOrder =
    QStringLiteral(
        "core/base core/hash core/model core/placement core/words core/rules core/ledger core/traffic core/studies core/io core/check "
        "ui/platform ui/theme ui/words ui/picture ui/charts ui/figures ui/document ui/widgets ui/features/help ui/features/stage ui/features/databases ui/features/keys "
        "ui/features/settings ui/features/results ui/features/compare ui/features/cluster ui/features/timeline ui/features/import ui/features/files ui/features/export "
        "ui/features/experiments ui/features/classroom ui/window app")
        .split(u' ');

qsizetype layerOf(const QString& path) {
    return std::ranges::find_if(folderOrder,
                                [&](const QString& folder) { return path.startsWith(folder + u'/'); }) -
           folderOrder.begin();
}

/// Each match in the product's code, outside comments, as its file and its first group.
std::vector<std::pair<QString, QString>> matchesOf(const QString& pattern) {
    std::vector<std::pair<QString, QString>> found;
    const QDir root(QStringLiteral(RINGLAB_SOURCE_DIR));
    for (const char* top : {"core", "ui", "app"}) {
        for (QDirIterator files(root.filePath(QLatin1String(top)),
                                {QStringLiteral("*.h"), QStringLiteral("*.cpp")}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString code =
                QString::fromUtf8(readFile(files.next())).remove(QRegularExpression(QStringLiteral("//.*")));
            for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(code)) {
                found.emplace_back(root.relativeFilePath(files.filePath()), match.captured(1));
            }
        }
    }
    return found;
}

/// The files with a match, other than those whose path starts in one of some ways.
QString filesWith(const QString& pattern, const QString& allowed) {
    QStringList files;
    for (const auto& [file, text] : matchesOf(pattern)) {
        if (!file.contains(QRegularExpression(QStringLiteral("^(%1)").arg(allowed)))) {
            files << file + u':' + text;
        }
    }
    return files.join(u' ');
}

} // namespace

TEST_CASE("A folder includes only those before it") {
    const auto includes = matchesOf(QStringLiteral(R"re(#include "([^"]+)")re"));
    CHECK(includes.size() > 500);
    for (const auto& [file, header] : includes) {
        CAPTURE(file, header);
        CHECK(layerOf(header) <= layerOf(file));
        CHECK(layerOf(file) < folderOrder.size());
    }
}

TEST_CASE("Only the rules name a rule") {
    CHECK(filesWith(QStringLiteral(R"((ruleById|#include "core/rules/(?!rules\.h)))"),
                    QStringLiteral("core/rules/")) == QString());
}

TEST_CASE("Threads start in one place, and only the program itself runs an event loop") {
    CHECK(filesWith(QStringLiteral(R"((QThread|QtConcurrent|std::j?thread|std::async))"),
                    QStringLiteral("core/base/threads")) == QString());
    CHECK(
        filesWith(
            QStringLiteral(
                R"((\bexec\(|QEventLoop|processEvents|QProgressDialog|Q(MessageBox|\w+Dialog)::(get|about|question|warning|information|critical)))"),
            QStringLiteral("app/main.cpp")) == QString());
}

} // namespace ringlab::test
