#include "tests/support/catch.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace ringlab::test {
namespace {

/// A language's translation file, brought up to date with the code.
QByteArray updatedTranslations(const char* language, const QByteArrayList& options = {}) {
    const QTemporaryDir folder;
    const QString source = QStringLiteral(RINGLAB_SOURCE_DIR);
    const QString name = QStringLiteral("ringlab_%1.ts").arg(QLatin1String(language));
    createFile(folder.filePath(name), readFile(source + QStringLiteral("/resources/translations/") + name));
    const Outcome outcome = runProgram(
        QStringLiteral(RINGLAB_LUPDATE),
        options + QByteArrayList{"-I", ".", "app", "core", "ui", "-ts", folder.filePath(name).toUtf8()},
        source);
    REQUIRE(outcome.status == 0);
    return readFile(folder.filePath(name));
}

std::set<QString> argumentsIn(const QString& text) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(QStringLiteral(R"(%(L?n|\d))")).globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

} // namespace

TEST_CASE("Every sentence with a count has its English singular", "[tools]") {
    const QByteArray english = updatedTranslations("en", {"-pluralonly"});
    CHECK(english.contains("%Ln key<"));
    CHECK_FALSE(english.contains("unfinished"));
}

TEST_CASE("Every text is translated, with the same placeholders", "[tools]") {
    QXmlStreamReader reader(updatedTranslations(GENERATE("es", "ru")));
    QString source;
    bool hasPlurals = false;
    int checked = 0;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        CAPTURE(source);
        CHECK_FALSE(reader.attributes().hasAttribute(QStringLiteral("type")));
        if (reader.name() == u"message") {
            hasPlurals = reader.attributes().hasAttribute(QStringLiteral("numerus"));
        } else if (reader.name() == u"source") {
            source = reader.readElementText();
        } else if (reader.name() == (hasPlurals ? u"numerusform" : u"translation")) {
            const QString translation = reader.readElementText();
            CHECK_FALSE(translation.isEmpty());
            CHECK(argumentsIn(translation) == argumentsIn(source));
            ++checked;
        }
    }
    CHECK(checked > 500);
}

} // namespace ringlab::test
