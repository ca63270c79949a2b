#include "core/words/names.h"
#include "core/words/numbers.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "ui/picture/scene_maker.h"
#include "ui/words/caption.h"

namespace ringlab::test {
namespace {

/// A at 10, B at 50 and C at 90 own the keys at 5 and 95, at 30, and at 70.
QString captionAfter(const std::string& steps, const std::string& settings = "") {
    const Caption caption = captionFor(lastStepOf(settings + R"("space": 100,
        "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}],
        "keys": {"list": [{"name": "p", "hash": 5}, {"name": "q", "hash": 30}, {"name": "r", "hash": 70}, {"name": "s", "hash": 95}]},
        "steps": [)" + steps + "]"));
    return caption.headline + QStringLiteral(" | ") + caption.detail;
}

} // namespace

TEST_CASE("Captions say what happened, harm first") {
    const auto [steps, settings, expected] = GENERATE(table<std::string, std::string, const char*>({
        {"", "",
         "3 databases share 4 keys | A key belongs to the next database clockwise. B owns the most positions: 1.20×"},
        {R"({"add": {"name": "D", "tokens": [40]}})", "",
         "D joined: 1 of 4 keys (25%) moved to it | It came from B. Every other key stayed where it was."},
        {R"({"fail": "A"})", "", "A failed: 2 of 4 keys (50%) cannot be read"},
        {R"({"fail": "A"})", R"("replicas": 2, )",
         "A failed: every key can still be read | 3 keys have fewer copies than they should. Requests for 2 keys now go to their copies on B. No data moves."},
        {R"({"fail": ["A", "B"]})", "", "A and B failed: 3 of 4 keys (75%) cannot be read"},
        {R"({"fail": "A"}, {"recover": "A"})", "",
         "A recovered: it answers for 2 of 4 keys (50%) again | 2 keys can be read again."},
        {R"({"fail": "B"}, {"remove": "B"})", "", "B was removed: 1 of 4 keys (25%) is lost for good"},
        {R"({"fail": "B"}, {"remove": "A"})", "",
         "| They went to C. Every other key stayed where it was. 1 key still cannot be read."},
        {R"({"fail": "A"}, {"repair": true})", R"("replicas": 2, )",
         "Repair: 3 new copies were made | Every key has all its copies"},
        {R"({"fail": "A"}, {"repair": true})", R"("replicas": 3, )",
         "Repair: no other database may take the missing copies"},
        {R"({"set": {"strategy": "jump"}, "cut": true})", "", "Jump hash: 3 databases share 4 keys |"},
        {R"({"add": {"name": "D", "tokens": [40]}})", R"("replicas": 2, )",
         "D joined: 3 of 8 copies (38%) moved to it"},
        {R"({"remove": ["A", "B", "C"]})", "", "keys have no owner"},
        {"", R"("replicas": 5, )", "too few live databases for 5 copies"},
    }));
    const QString caption = captionAfter(steps, settings);
    CAPTURE(caption, expected);
    CHECK(caption.contains(QString::fromUtf8(expected)));
}

TEST_CASE("A name with a placeholder in it stays as typed") {
    CHECK(captionFor(lastStepOf(R"("nodes": ["%2", "%1 %Ln"], "steps": [{"fail": ["%2", "%1 %Ln"]}])"))
              .headline.startsWith(u"%2 and %1 %Ln failed"));
}

TEST_CASE("Rounding never hides the difference between some and none, or all") {
    CHECK(percentText(0) == u"0%");
    CHECK(percentText(0.00004) == u"0.004%");
    CHECK(percentText(0.1375) == u"14%");
    CHECK(percentText(0.9996) == u"99.96%");
    CHECK(percentText(1) == u"100%");
}

TEST_CASE("Where a system needs quorums, an outage's caption promises only a live copy") {
    const std::string story = failureStory + R"(, "replicas": 3)";
    CHECK(captionFor(lastStepOf(story)).headline == u"DB 4 failed: every key can still be read");
    CHECK(captionFor(lastStepOf(story + R"(, "system": "cassandra")")).headline ==
          u"DB 4 failed: every key still has a live copy");
}

TEST_CASE("Keys that had no owner are not said to come from one") {
    const Caption caption =
        captionFor(lastStepOf(R"("system": "redis", "nodes": ["A", "B", "C"], "keys": {"count": 90},
                                                     "steps": [{"fail": "A"}, {"recover": "A"}])"));
    CHECK(caption.headline.contains(u"it answers for"));
    CHECK_FALSE(caption.detail.contains(u"came from"));
}

TEST_CASE("What is said of too few partitions is counted from the table") {
    const auto detailOf = [](const std::string& fields) {
        return captionFor(lastStepOf(R"("strategy": "partitions", )" + fields)).detail;
    };
    CHECK(detailOf(R"("partitions": 9, "nodes": ["A", "B"])").contains(u"some databases get 5, others 4"));
    const std::string unequal = R"("nodes": ["A", {"name": "B", "weight": 8}], "partitions": )";
    CHECK_FALSE(detailOf(unequal + "9").contains(u"Too few"));
    CHECK(detailOf(unequal + "2").contains(u"1 database gets none"));
}

TEST_CASE("Failed requests are told even when the headline is about the busiest database") {
    const Scenario scenario =
        scenarioWith(failureStory + R"(, "traffic": {"mode": "database"}, "chart": "requests")");
    const Caption caption = SceneMaker(scenario).scenes(3).front()->caption;
    CHECK(caption.headline.endsWith(u"its fair share of requests"));
    CHECK(caption.detail.contains(u"of requests fail."));
}

TEST_CASE("Each database has a mark of its own") {
    const Scenario scenario =
        scenarioWith(R"("nodes": ["DB 7", "oslo", "Osaka", "node7", "10.0.0.1:11211", "Ottawa"])");
    CHECK(nodeMarks(Cluster(scenario)).join(u' ') == u"7 O Oa N 11 6");
}

} // namespace ringlab::test
