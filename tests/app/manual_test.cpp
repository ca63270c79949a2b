#include "core/io/scenario_file.h"
#include "tests/app/sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"

#include <QProcess>
#include <QRegularExpression>

namespace ringlab::test {
namespace {

QList<QFileInfo> pages() {
    const QDir root(QStringLiteral(RINGLAB_SOURCE_DIR));
    return QDir(root.filePath(QStringLiteral("docs"))).entryInfoList({QStringLiteral("*.md")})
           << QFileInfo(root.filePath(QStringLiteral("README.md")));
}

/// The first group of each match.
QStringList matchesIn(const QFileInfo& page, const char* pattern) {
    QStringList found;
    const QRegularExpression expression(QLatin1String(pattern), QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match :
         expression.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
        found.append(match.captured(1));
    }
    return found;
}

} // namespace

TEST_CASE("Each JSON example in the manual is a scenario, a step or some settings") {
    int count = 0;
    for (const QFileInfo& page : pages()) {
        for (const QString& block : matchesIn(page, "^```json\n([^`]*)^```")) {
            CAPTURE(block);
            const std::string text = block.trimmed().toStdString();
            const QByteArray file = block.contains(u"\"ringlab\"") ? block.toUtf8()
                                    : block.startsWith(u"{\"add\"")
                                        ? fileWith("\"steps\": [" + text + "]")
                                        : fileWith(text.substr(1, text.size() - 2));
            CHECK(refusalOf([&] { parseScenario(file); }).isEmpty());
            ++count;
        }
    }
    CHECK(count >= 3);
}

TEST_CASE("Each command in the manual and the man page runs") {
    const Sandbox sandbox(failureStory);
    createFile(sandbox.path("class.ringlab"), fileWith(failureStory));
    createFile(sandbox.path("ring.txt"), QString::fromStdString(nodetoolRing)
                                             .replace(QStringLiteral("north"), QStringLiteral("dc1"))
                                             .replace(QStringLiteral("south"), QStringLiteral("dc2"))
                                             .toUtf8());
    createFile(sandbox.path("keys.csv"), "id,key\n1,alice\n");
    int count = 0;
    const QFileInfo manPage(QStringLiteral(RINGLAB_SOURCE_DIR "/resources/desktop/ringlab.1"));
    for (const QFileInfo& page : pages() + QList{manPage}) {
        for (
            QString line : matchesIn(
                page,
                R"(^(?:\./run|ringlab) ((?:locate|report|simulate|export|experiment|lessons|worksheet|homework|starter)[^#\n]*))")) {
            CAPTURE(line);
            QByteArrayList arguments;
            for (const QString& argument : QProcess::splitCommand(line.remove(u'\\').section(u'>', 0, 0))) {
                arguments.append(argument.toUtf8());
            }
            const Outcome outcome = sandbox.ringlab(arguments);
            CAPTURE(outcome.errors);
            // The tests do not need the web page to have been built.
            CHECK((outcome.status == 0 || (line.contains(u".html") && outcome.errors.contains("./run web"))));
            ++count;
        }
    }
    CHECK(count >= 8);
}

TEST_CASE("Each link in the manual leads to a file") {
    for (const QFileInfo& page : pages()) {
        for (const QString& link : matchesIn(page, R"(\]\(([^)#:]+)[)#])")) {
            CAPTURE(page.fileName(), link);
            CHECK(page.dir().exists(link));
        }
    }
}

} // namespace ringlab::test
