#include "tests/app/sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"

#include <QStringEncoder>

namespace ringlab::test {

TEST_CASE("An exported CSV and locate's own table import as the original keys") {
    const Sandbox sandbox(
        R"("nodes": ["A", "B"], "keys": {"list": ["=1+1", "'quoted", "''", " spaced ", "\"a\", b", "ключ", "key"], "count": 3})");
    const QByteArray located = sandbox.ringlab({"locate", "story.ringlab"}).output;
    createFile(sandbox.path("keys.tsv"), located);
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "keys.csv"}).status == 0);
    for (const char* file : {"keys.csv", "keys.tsv"}) {
        CHECK(sandbox.ringlab({"locate", "story.ringlab", "--keys", file}).output == located);
    }
}

TEST_CASE("A listing saved by PowerShell serves as the file, with keys and copies beside it") {
    const Sandbox sandbox("");
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    createFile(sandbox.path("ring.txt"),
               utf16(QString::fromStdString(nodetoolRing).replace(u'\n', QStringLiteral("\r\n"))));
    createFile(sandbox.path("keys.txt"), "hello\n");
    const Outcome assumed = sandbox.ringlab({"locate", "ring.txt", "--keys", "keys.txt"});
    CHECK(assumed.output.endsWith("hello\t-3758069500696749310\t\t10.1.0.2\n"));
    CHECK(assumed.errors.contains("1 is assumed"));
    CHECK(sandbox.ringlab({"locate", "ring.txt", "--keys", "keys.txt", "--replicas", "2"})
              .output.endsWith("10.1.0.2\t10.1.0.1\n"));
    CHECK(sandbox.ringlab({"locate", "ring.txt", "--keys", "keys.txt", "--replicas", "north:1,south:1"})
              .output.endsWith("10.1.0.2\t10.2.0.1\n"));
}

TEST_CASE("Own nodes replace the scenario's, and a bad file is named") {
    const Sandbox sandbox(R"("nodes": ["A"], "keys": {"count": 1})");
    createFile(sandbox.path("nodes.txt"), "only\n");
    CHECK(sandbox.ringlab({"locate", "story.ringlab", "--nodes", "nodes.txt"}).output.endsWith("\tonly\n"));
    createFile(sandbox.path("nodes.txt"), "a\ncaf\xE9\n");
    const Outcome refused = sandbox.ringlab({"locate", "story.ringlab", "--nodes", "nodes.txt"});
    CHECK((refused.status == 1 && refused.errors.contains("nodes.txt: line 2: this is not Unicode")));
}

TEST_CASE("No command overwrites a file that it has read") {
    const Sandbox sandbox(R"("nodes": ["A"])");
    createFile(sandbox.path("customers.csv"), "key,city\na,Oslo\n");
    CHECK(sandbox.ringlab({"export", "story.ringlab", "--keys", "customers.csv", "-o", "./customers.csv"})
              .status == 1);
    CHECK(readFile(sandbox.path("customers.csv")) == "key,city\na,Oslo\n");
}

TEST_CASE("Nothing that the command line asks for is dropped silently") {
    const Sandbox sandbox(R"("nodes": ["A"], "steps": [{"add": "B"}])");
    createFile(sandbox.path("ring.txt"), QByteArray::fromStdString(nodetoolRing));
    createFile(sandbox.path("ids.csv"), "id,city\n1,Oslo\n");
    CHECK(sandbox.ringlab({"report", "story.ringlab", "--nodes", "ring.txt"}).output.contains("\"step\": 1"));
    CHECK(sandbox.ringlab({"report", "story.ringlab", "--replicas", "dc1:3"})
              .errors.contains("would do nothing"));
    CHECK(sandbox.ringlab({"report", "ring.txt", "--replicas", "north:1,suoth:1"})
              .errors.contains("north, south"));
    CHECK(sandbox.ringlab({"report", "ring.txt", "--keys", "ring.txt"}).errors.contains("not keys"));
    const QByteArrayList locate{"locate", "ring.txt", "--keys", "ids.csv", "--key-column", "id"};
    CHECK(sandbox.ringlab(locate).errors.contains("give the key type"));
    CHECK(sandbox.ringlab(locate + QByteArrayList{"--key-type", "int"})
              .output.contains("1\t-4069959284402364209"));
}

} // namespace ringlab::test
