#include "tests/support/catch.h"
#include "tests/support/readers.h"
#include "tests/support/scenarios.h"

#include <QDir>

namespace ringlab::test {

TEST_CASE("Each reader accepts or refuses the fuzzer's seeds and findings, as their names say") {
    for (std::size_t reader = 0; reader < readerNames.size(); ++reader) {
        const QList<QFileInfo> inputs = QDir(QStringLiteral(RINGLAB_SOURCE_DIR "/tests/fuzz/inputs/%1")
                                                 .arg(QLatin1String(readerNames[reader])))
                                            .entryInfoList(QDir::Files);
        CHECK_FALSE(inputs.isEmpty());
        for (const QFileInfo& input : inputs) {
            const QString refusal = exerciseReader(reader, readFile(input.filePath()));
            CAPTURE(input.filePath(), refusal);
            CHECK(refusal.isEmpty() != input.fileName().startsWith(u"refused"));
        }
    }
}

} // namespace ringlab::test
