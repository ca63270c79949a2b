#include "core/io/problem_text.h"
#include "core/io/problem_wording.h"
#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/model/by_hand.h"
#include "core/model/step_editing.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

std::string layoutOf(const Scenario& scenario) {
    const std::shared_ptr<const State> state = Replay(scenario).state(0);
    std::string text = std::to_string(scenario.settings.space.last() + 1) + ":";
    for (const Token& token : state->placement->tokens()->all()) {
        text += " " + state->cluster->node(token.node).name + " " + std::to_string(token.position) + ",";
    }
    for (const ListedKey& key : scenario.keys.listed()) {
        text += " " + key.name + " " + std::to_string(lookUp(*state, key.name).position) + ",";
    }
    text.pop_back();
    return text;
}

} // namespace

TEST_CASE("A problem is read as it is usually set") {
    const auto [text, expected] = GENERATE(table<const char*, const char*>(
        {{"nodes 1, 8, 14, 21; keys 10, 24, 54", "64: N1 1, N8 8, N14 14, N21 21, K10 10, K24 24, K54 54"},
         {"Nodes: 1 8\nKeys: 10", "16: N1 1, N8 8, K10 10"},
         {"A Chord ring with m = 6 has nodes {1, 8 and 14}. Keys 54.", "64: N1 1, N8 8, N14 14, K54 54"},
         {"servers A at 0, B = 33, C (66); key user at 93", "100: A 0, B 33, C 66, user 93"},
         {"360 positions; servers Server 1 at 10, Server 2 at 200; keys key-1 at 5",
          "360: Server 1 10, Server 2 200, key-1 5"},
         {"nodes A to D; key K at 5; 3 copies", "100: A 0, B 25, C 50, D 75, K 5"},
         {"nodes N8, N42; keys K54", "64: N8 8, N42 42, K54 54"},
         {"nodes at 0, 33 and 66, with a key at 93", "100: N0 0, N33 33, N66 66, K93 93"},
         {"There are four servers.", "100: A 0, B 25, C 50, D 75"},
         {"three databases at 0, 33 and 66 with a key at 93", "100: N0 0, N33 33, N66 66, K93 93"},
         {"Consider a Chord ring with m = 6 and nodes 1, 8 and 32. Where are keys 10, 24 and 54 stored? Which node owns key 24?",
          "64: N1 1, N8 8, N32 32, K10 10, K24 24, K54 54"},
         {"A ring has positions 0 to 359. Server A is at 30 and server B at 200. The key alice hashes to 7.",
          "360: A 30, B 200, alice 7"},
         {"Four nodes A to D are on a ring. Key K is stored on B, C and D.",
          "100: A 0, B 25, C 50, D 75, K 13"},
         {"узлы 1, 8; ключи 3", "16: N1 1, N8 8, K3 3"},
         {"nodos 1 y 8; claves 3", "16: N1 1, N8 8, K3 3"}}));
    CHECK(looksLikeProblem(QString::fromUtf8(text)));
    Scenario scenario = parseProblem(QString::fromUtf8(text));
    CHECK(parseScenario(formatScenario(scenario)) == scenario);
    scenario.settings.rule = &defaultRule();
    CHECK(layoutOf(scenario) == expected);
}

TEST_CASE("Lists and tables are not taken for problems, and a bad problem says what to change") {
    for (const char* text :
         {"key\nalice\nnode", "node,weight\nA,2", "server 10.0.0.1:80 weight=2;\nserver 10.0.0.2:80;",
          "node 1\nnode 2\nnode 3", "cache-1\ncache-2", "name,nodes\na,3"}) {
        CAPTURE(text);
        CHECK_FALSE(looksLikeProblem(QString::fromUtf8(text)));
    }
    CHECK(refusalOf([] { parseProblem(QStringLiteral("hello")); }).contains(u"nodes 1, 8"));
    CHECK(refusalOf([] {
              parseProblem(QStringLiteral("64 positions; nodes 1, 70"));
          }).contains(u"from 0 to 63"));
    CHECK(refusalOf([] {
              parseProblem(QStringLiteral("nodes 1, 8. The weight of the first is 3."));
          }).contains(u"is 3"));
    CHECK(refusalOf([] { parseProblem(QStringLiteral("3 nodes at 1 and 8")); }).contains(u"3 nodes"));
}

TEST_CASE("A problem can count its nodes and keys, and say what happens next") {
    CHECK(
        parseProblem(QStringLiteral("servers oslo,  lima\r\nThe keys alice and bob are stored on them.\r\n"))
            .keys.listed() == std::vector<ListedKey>{{"alice"}, {"bob"}});
    CHECK(parseProblem(QStringLiteral("servers oslo,  lima\r\nkey k")).nodes->size() == 2);
    const Scenario counted = parseProblem(QStringLiteral("There are four servers and four keys."));
    CHECK((counted.nodes->size() == 4 && counted.keys.size() == 4));
    for (const char* text : {"twenty partitions under four nodes and then five",
                             "20 partitions; 4 nodes, and then a fifth node joins"}) {
        const Scenario scenario = parseProblem(QLatin1String(text));
        CHECK((scenario.settings.partitions == 20 && scenario.nodes->size() == 4));
        CHECK(scenario.steps == Steps{Step(joining({"E"}))});
    }
    CHECK(parseProblem(QStringLiteral("nodes 1, 8; key 5. Node 50 joins, and then node 8 fails.")).steps ==
          Steps{Step(joining({"N50"})), Step(StatusStep{StatusChange::Fail, {"N8"}})});
}

TEST_CASE("Steps keep their notes when they are inserted, moved, copied and deleted") {
    const Draft draft{
        scenarioWith(
            R"("nodes": ["A"], "steps": [{"add": "B", "note": "b"}, {"fail": "B", "note": "f"}, {"add": "C", "note": "c"}])"),
        1};
    const auto notesOf = [](const Draft& edited) {
        std::string notes;
        for (std::size_t step = 1; step <= edited.scenario.steps.size(); ++step) {
            notes += edited.scenario.annotation(step).note.in("en") + (step == edited.step ? "*" : ",");
        }
        return notes;
    };
    CHECK(notesOf(withStepInserted(draft, RepairStep{})) == "b,*f,c,");
    CHECK(notesOf(withStepMoved({draft.scenario, 3}, 1)) == "c*b,f,");
    CHECK(notesOf(withStepDuplicated(draft)) == "b,b*f,c,");
    CHECK(*withStepDuplicated(draft).scenario.steps[1] == Step(joining({"D"})));
    CHECK(notesOf(withDetourInserted(withStep(draft, joining({"X"})))) == "b,*f,c,");
    CHECK(firstImpossibleStep(withStepMoved(draft, 2).scenario).value().number == 1);
    CHECK_FALSE(firstImpossibleStep(draft.scenario));
}

TEST_CASE("Marks are saved with their step, and follow a new name") {
    Draft draft{scenarioWith(
        R"("nodes": ["A"], "keys": {"list": ["A"]}, "headline": "{keys:A}", "scan": ["a", "b"], "from": "A",
    "marks": [{"database": "A", "callout": "it"}, {"arc": "A", "token": 2}, {"key": "A"}])")};
    CHECK(parseScenario(formatScenario(draft.scenario)) == draft.scenario);
    draft = withKeyName(withName(draft, "A", "B"), "A", "k");
    const Annotation annotation = draft.scenario.annotation(0);
    CHECK(Names{annotation.marks[0].name, annotation.marks[1].name, annotation.marks[2].name,
                annotation.headline.in("en")} == Names{"B", "B", "k", "{keys:B}"});
    CHECK(withoutDatabase(draft, "B").scenario.annotation(0).marks.size() == 1);
    CHECK_FALSE(draft.scenario.hasScript());
    CHECK(refusalOf([] { scenarioWith(R"("marks": [{"callout": "x"}])"); }).contains(u"exactly one"));
}

} // namespace ringlab::test
