#include "tests/support/catch.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QTemporaryDir>

namespace ringlab::test {

TEST_CASE("Every sentence with a count has its English singular") {
    const QTemporaryDir folder;
    const QString source = QStringLiteral(RINGLAB_SOURCE_DIR);
    const QString updated = folder.filePath(QStringLiteral("ringlab_en.ts"));
    createFile(updated, readFile(source + QStringLiteral("/resources/translations/ringlab_en.ts")));
    const Outcome outcome =
        runProgram(QStringLiteral(RINGLAB_LUPDATE),
                   {"-I", ".", "-pluralonly", "app", "core", "ui", "-ts", updated.toUtf8()}, source);
    REQUIRE(outcome.status == 0);
    CHECK(readFile(updated).contains("%Ln key<"));
    CHECK_FALSE(readFile(updated).contains("unfinished"));
}

} // namespace ringlab::test
