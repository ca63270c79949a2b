#include "tests/app/sandbox.h"
#include "tests/support/catch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ringlab::test {

TEST_CASE("locate lists every key with its position and owner") {
    const Outcome outcome = Sandbox(numberedNodes(3) + R"(, "keys": {"list": ["alice"], "count": 2})")
                                .ringlab({"locate", "story.ringlab"});
    CHECK(outcome.status == 0);
    CHECK(outcome.output.startsWith("key\thash\tpartition\towner\nalice\t1669653170\t\tDB 2\nkey-0\t"));
    CHECK(outcome.output.count('\n') == 4);
}

TEST_CASE("locate names a key's partition") {
    const Sandbox sandbox(numberedNodes(3) + R"(, "strategy": "partitions", "keys": {"list": ["alice"]})");
    CHECK(sandbox.ringlab({"locate", "story.ringlab"}).output.endsWith("alice\t1669653170\t116\tDB 2\n"));
}

TEST_CASE("report gives a step's figures as JSON") {
    const Sandbox sandbox(failureStory);
    const QJsonObject last =
        QJsonDocument::fromJson(sandbox.ringlab({"report", "story.ringlab"}).output).object();
    for (const auto& [name, expected] : {std::pair(u"step", 3),
                                         {u"keys", 240},
                                         {u"moved", 33},
                                         {u"copied", 0},
                                         {u"unavailable", 33},
                                         {u"lost", 0},
                                         {u"misrouted", 0},
                                         {u"under_replicated", 0}}) {
        CHECK(last[QStringView(name)].toInt(-1) == expected);
    }
    CHECK(
        last[u"nodes"][3] ==
        QJsonDocument::fromJson(
            R"({"name": "DB 4", "failed": true, "keys": 0, "copies": 33, "share": 0, "effective_share": 0})")
            .object());
    CHECK(last[u"flows"][0] ==
          QJsonDocument::fromJson(R"({"from": "DB 4", "to": "DB 2", "keys": 19})").object());

    const QJsonObject first =
        QJsonDocument::fromJson(sandbox.ringlab({"report", "--step", "0", "story.ringlab"}).output).object();
    CHECK(first[u"nodes"].toArray().size() == 3);
    CHECK(first[u"moved"].toInt(-1) == 0);
}

TEST_CASE("Wrong usage ends with 2 and bad input with 1, and neither leaves a file") {
    const auto [line, status, words] = GENERATE(table<QByteArray, int, const char*>({
        {"locat story.ringlab", 2, "is not a command"},
        {"locate", 2, "takes one scenario file"},
        {"locate story.ringlab --frobnicate", 2, "frobnicate"},
        {"locate story.ringlab --step -1", 2, "--step must be"},
        {"report story.ringlab -o out.png", 2, "does not go with this command"},
        {"export story.ringlab", 2, "needs -o"},
        {"export story.ringlab -o out.bmp", 2, ".png"},
        {"export story.ringlab -o out.png --size 0x10", 2, "--size must be"},
        {"export story.ringlab -o out.png --size 99999x99999", 2, "--size must be"},
        {"lessons -o out.png", 2, "does not go with"},
        {"experiment balance --size junk", 2, "does not go with"},
        {"worksheet -o w.pdf --answers ./w.pdf", 2, "a file of its own"},
        {"experiment nonsense", 2, "data-loss"},
        {"experiment balance --copies 2", 2, "does not go with"},
        {"experiment balance --trials 0", 2, "--trials must be"},
        {"report story.ringlab --pane 1", 1, "no pane 1"},
        {"locate missing.ringlab", 1, "missing.ringlab: cannot be opened"},
        {"report story.ringlab --step 4", 1, "story.ringlab: there is no step 4"},
        {"export story.ringlab -o nowhere/out.png", 1, "cannot be written"},
        {"export story.ringlab -o out.pdf --step 0 --layout before-after", 1, "later step"},
    }));
    const Sandbox sandbox(failureStory);
    const Outcome outcome = sandbox.ringlab(line.split(' '));
    CAPTURE(line, outcome.errors);
    CHECK(outcome.status == status);
    CHECK(outcome.errors.contains(words));
    CHECK(outcome.output.isEmpty());
    CHECK(sandbox.files().size() == 1);
}

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
TEST_CASE("Without a display, the commands that work are named") {
    const Outcome outcome = Sandbox("").ringlab({});
    CHECK(outcome.status == 1);
    for (const char* words : {"no display", "locate", "report", "export"}) {
        CHECK(outcome.errors.contains(words));
    }
}
#endif

TEST_CASE("Under Chord, report lists fingers and locate gives routes") {
    const Sandbox sandbox(chordPaper);
    CHECK(sandbox.ringlab({"report", "story.ringlab"})
              .output.contains(R"("fingers": ["N14", "N14", "N14", "N21", "N32", "N42"])"));
    const QByteArray table = sandbox.ringlab({"locate", "story.ringlab", "--from", "N8"}).output;
    CHECK(table.startsWith("key\thash\tpartition\towner\troute\n"));
    CHECK(table.endsWith("K54\t54\t\tN56\tN8 > N42 > N51 > N56\n"));
    CHECK(sandbox.ringlab({"locate", "story.ringlab", "--from", "N9"}).errors.contains("no live database"));
    CHECK(sandbox.ringlab({"export", "story.ringlab", "-o", "a.svg", "--find", "alice"})
              .errors.contains("one number"));
    CHECK(Sandbox(failureStory).ringlab({"locate", "story.ringlab", "--from", "DB 1"}).status == 1);
}

TEST_CASE("report says whom a range query must ask") {
    const Sandbox sandbox(
        R"("strategy": "ranges", "splits": ["g", "p"], "nodes": ["A", "B", "C"], "steps": [{"scan": ["h", "k"]}, {"set": {"strategy": "ring"}, "scan": ["h", "k"]}])");
    CHECK(sandbox.ringlab({"report", "story.ringlab", "--step", "1"}).output.contains(R"("scanned": ["B"])"));
    CHECK(sandbox.ringlab({"report", "story.ringlab"}).output.contains(R"("scanned": ["A", "B", "C"])"));
}

} // namespace ringlab::test
