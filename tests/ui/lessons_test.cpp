#include "core/base/text.h"
#include "core/io/scenario_file.h"
#include "core/rules/rules.h"
#include "core/words/numbers.h"
#include "tests/support/catch.h"
#include "tests/support/in_language.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/document/lessons.h"
#include "ui/picture/scene_maker.h"
#include "ui/words/live_text.h"

#include <QRegularExpression>

#include <set>

namespace ringlab::test {
namespace {

using Played = const PlayedStep&;
using Claim = std::function<bool(Played)>;

bool isModulo(Played step) {
    return step.after->cluster->settings().rule == &ruleById("modulo");
}

double partMoved(Played step) {
    return static_cast<double>(step.moved) / step.after->keys->size();
}

Claim movesAbout(double part) {
    return [part](Played step) { return std::abs(partMoved(step) - part) < 0.02; };
}

Claim imbalanceWithin(double least, double most) {
    return [=](Played step) {
        return step.after->figures.imbalance >= least && step.after->figures.imbalance <= most;
    };
}

Claim places(const char* key, const Names& nodes) {
    return [=](Played step) { return nodesOf(*step.after, key) == nodes; };
}

Claim flowsAre(NodeId Flow::* end, const std::set<std::string>& names) {
    return [=](Played step) {
        std::set<std::string> found;
        for (const Flow& flow : step.flows) {
            found.insert(step.after->cluster->node(flow.*end).name);
        }
        return found == names;
    };
}

/// For each lesson, what the words of its answers assert, question by question.
std::map<QString, std::vector<Claim>> claims() {
    const auto figures = [](Played step) -> const Figures& { return step.after->figures; };
    return {
        {QStringLiteral("chord"),
         {[](Played step) { return step.after->placement->fingers()->route(1, 54).front().to == 6; },
          [](Played step) {
              std::set<std::string> names;
              for (const FingerChange& change :
                   step.after->placement->fingers()->changesSince(*step.before->placement->fingers())) {
                  names.insert(step.after->cluster->node(change.node).name);
              }
              return names == std::set<std::string>{"N8", "N14", "N21", "N56"};
          }}},
        {QStringLiteral("ranges"),
         {[](Played step) {
              return nodesScanned(*step.after, {"2026-01-02 06:00", "2026-01-02 18:00"}) ==
                     std::vector<NodeId>{1};
          },
          [](Played step) {
              return nodesScanned(*step.after, {"2026-01-02 06:00", "2026-01-02 18:00"}).size() == 4;
          },
          [](Played step) { return step.traffic()->loads[3] == step.traffic()->total.requests; }}},
        {QStringLiteral("why-shard"), {movesAbout(1.0 / 2), movesAbout(1.0 / 3)}},
        {QStringLiteral("modulo"),
         {places("user", {"DB 1"}), movesAbout(3.0 / 4), movesAbout(4.0 / 5),
          [=](Played step) { return figures(step).misrouted > figures(step).unavailable; }}},
        {QStringLiteral("partitions"),
         {[](Played step) { return step.cellsMoved == 6 && flowsAre(&Flow::to, {"DB 4"})(step); },
          flowsAre(&Flow::to, {"DB 1", "DB 3", "DB 4"}), imbalanceWithin(1.45, 1.55)}},
        {QStringLiteral("line-to-ring"),
         {places("plum", {"A"}), places("pear", {"C"}), places("fig", {"B"}),
          [](Played step) { return step.moved == 1 && places("apple", {"D"})(step); }}},
        {QStringLiteral("add-remove"),
         {[](Played step) { return step.flows.size() == 1 && movesAbout(0.25)(step); },
          flowsAre(&Flow::to, {"DB 1"}), [](Played step) { return partMoved(step) > 0.3; }}},
        {QStringLiteral("one-token"),
         {imbalanceWithin(1.5, 5), imbalanceWithin(1.5, 5),
          [](Played step) { return step.flows.size() == 1; }}},
        {QStringLiteral("virtual-nodes"),
         {flowsAre(&Flow::to, {"DB 1", "DB 2", "DB 3"}), imbalanceWithin(1, 1.15)}},
        {QStringLiteral("weights"),
         {[=](Played step) { return std::abs(figures(step).load(2).keys / 10'000.0 - 4.0 / 6) < 0.03; },
          [](Played step) { return step.moved > 0 && step.movedBetweenOthers == 0; }}},
        {QStringLiteral("copies"),
         {places("alice", {"B", "C", "D"}), [](Played step) { return step.copiesSent > 2ULL * step.moved; },
          [=](Played step) { return figures(step).unavailable == 0 && figures(step).underReplicated > 0; },
          [=](Played step) { return figures(step).unavailable > 0 && figures(step).lost == 0; },
          [=](Played step) { return figures(step).lost == step.before->figures.unavailable; }}},
        {QStringLiteral("bad-hashes"),
         {imbalanceWithin(2, 3), imbalanceWithin(2.9, 3), imbalanceWithin(2.9, 3)}},
        {QStringLiteral("in-the-wild"),
         {imbalanceWithin(1, 1.05),
          [=](Played step) { return step.moved == 0 && figures(step).unavailable == 0; },
          [=](Played step) {
              return step.flows.size() == 1 && step.flows.front().to == noNode &&
                     figures(step).notServed == step.after->keys->size();
          }}},
        {QStringLiteral("caches"),
         {[](Played step) {
              return isModulo(step) ? step.traffic()->worstMissRate() > 0.65
                                    : step.traffic()->worstMissRate() < 0.25;
          },
          [](Played step) {
              return (step.traffic()->total.misses > step.after->keys->size() / 2) == isModulo(step);
          },
          [](Played step) {
              return isModulo(step) ? step.traffic()->loggedOut > step.after->keys->size() / 2
                                    : step.traffic()->loggedOut == step.before->figures.load(1).keys;
          }}},
        {QStringLiteral("quorums"),
         {[](Played step) {
              return step.traffic()->total.failed == 0 && step.traffic()->ticks.back().bytesMoved > 0;
          },
          [](Played step) { return step.traffic()->total.failed > 0; },
          [](Played step) { return step.traffic()->total.failed == 0 && step.traffic()->hintsHeld() > 0; },
          [](Played step) { return step.traffic()->total.stale > 0; }}},
        {QStringLiteral("hot-keys"),
         {[](Played step) {
              return step.traffic()->loads[lookUp(*step.after, "key-0").route.nodes.front()] >
                     3 * step.traffic()->total.requests / 10;
          },
          [](Played step) { return step.traffic()->overloaded.empty() && step.flows.size() == 9; },
          [=](Played step) {
              return step.traffic()->overloaded == std::vector<NodeId>{1} && figures(step).busiest == 1;
          }}},
        {QStringLiteral("beyond"),
         {[](Played step) { return movesAbout(0.2)(step) && step.movedBetweenOthers == 0; },
          [](Played step) { return partMoved(step) > 0.6; }, imbalanceWithin(1.2, 1.25)}}};
}

std::set<QString> placeholdersIn(const std::string& text) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(QStringLiteral(R"(\{[^}]*\})")).globalMatch(toQString(text))) {
        found.insert(match.captured());
    }
    return found;
}

void checkTranslated(const LocalText& text) {
    if (text.isEmpty()) {
        return;
    }
    CAPTURE(text.in("en"));
    for (const Language& language : languages) {
        REQUIRE(text.byLanguage.contains(language.code));
        CHECK(placeholdersIn(text.in(language.code)) == placeholdersIn(text.in("en")));
    }
}

/// Presses on to the end of the open lesson, and gives the panes of the steps that asked a question.
std::vector<std::vector<ScenePointer>> playToTheEnd(WindowDriver& driver) {
    const auto card = [&] { return driver.widget("note").accessibleName(); };
    std::vector<std::vector<ScenePointer>> asked;
    while (driver.document().step() < driver.document().scenario().steps.size()) {
        driver.press(Qt::Key_Right);
        const Annotation annotation = driver.document().scenario().annotation(driver.document().step());
        const PlayedStep played = driver.workspace().evaluator().scenes().front()->transition;
        CAPTURE(played.number, card());
        REQUIRE(driver.workspace().presenter().isWithheld == !annotation.question.isEmpty());
        if (driver.workspace().presenter().isWithheld) {
            CHECK(card().contains(liveText(annotation.question, played)));
            driver.press(Qt::Key_Right);
            CHECK(card().contains(u'\n' + liveText(annotation.answer, played)));
            asked.push_back(driver.workspace().evaluator().scenes());
        }
        CHECK_FALSE(card().contains(QRegularExpression(QStringLiteral("[{}–]"))));
    }
    return asked;
}

} // namespace

TEST_CASE("Every lesson is written in every language, with the same figures") {
    for (const QString& id : lessonIds()) {
        const Scenario lesson = loadLesson(id);
        checkTranslated(lesson.title);
        for (const auto& [step, annotation] : lesson.script) {
            for (const LocalText* text :
                 {&annotation->note, &annotation->question, &annotation->answer, &annotation->headline}) {
                checkTranslated(*text);
            }
            CHECK(annotation->question.isEmpty() == annotation->answer.isEmpty());
            CHECK(annotation->question.isEmpty() != annotation->prediction.has_value());
        }
        CHECK(parseScenario(formatScenario(lesson)) == lesson);
    }
}

TEST_CASE("Every lesson plays to its end in every language, and the core bears out its answers") {
    const InLanguage language(GENERATE("en", "es", "ru"));
    WindowDriver driver(startingScenario(), {1280, 720});
    REQUIRE(lessonIds().size() == std::ssize(claims()));
    for (const auto& [id, expected] : claims()) {
        CAPTURE(id);
        driver.window().files().open(lessonPrefix + id);
        driver.scene();
        const std::vector<std::vector<ScenePointer>> asked = playToTheEnd(driver);
        REQUIRE(asked.size() == expected.size());
        for (std::size_t question = 0; question < asked.size(); ++question) {
            CAPTURE(question);
            for (const ScenePointer& pane : asked[question]) {
                CHECK(expected[question](pane->transition));
            }
        }
        CHECK_FALSE(driver.document().isModified());
    }
}

TEST_CASE("Each domino of the lesson on hot keys falls because it was overloaded, down to the last") {
    const Scenario lesson = loadLesson(QStringLiteral("hot-keys"));
    SceneMaker maker(lesson);
    for (std::size_t step = lesson.steps.size() - 8; step <= lesson.steps.size(); ++step) {
        CHECK(maker.scenes(step).front()->transition.isCollapse());
    }
    CHECK(Cluster(lesson, lesson.steps.size()).liveCount() == 0);
}

TEST_CASE("A note's figures are those of its step") {
    const PlayedStep step = lastStepOf(failureStory);
    const auto filled = [&](const std::string& text) { return liveText({{{"", text}}}, step); };
    CHECK(filled("{moved} of {keys}, {moved_percent}; {unavailable} out; {imbalance}") ==
          u"33 of 240, 14%; 33 out; 1.72×");
    CHECK(filled("{keys:DB 2} on {busiest}; alice at {position:alice}") ==
          u"103 on DB 2; alice at 1,669,653,170");
    CHECK(filled("{tag} {keys:DB 9} %1") == u"{tag} – %1");
    CHECK(filled("{cells_moved} {hottest}") == u"– –");
}

TEST_CASE("Russian and Spanish have their own plurals and number formats") {
    {
        const InLanguage russian("ru");
        CHECK(keysText(21) == u"21 ключ");
        CHECK(keysText(22) == u"22 ключа");
        CHECK(keysText(11'111) == u"11\u00A0111 ключей");
        CHECK(factorText(1.5) == u"1,50×");
    }
    const InLanguage spanish("es");
    CHECK(keysText(1) == u"1 clave");
    CHECK(keysText(20'000) == u"20.000 claves");
}

TEST_CASE("No lesson uses a term before the lesson that teaches it") {
    const std::map<QString, qsizetype> taughtIn{
        {QStringLiteral("partition"), 3}, {QStringLiteral("position"), 4},     {QStringLiteral("ring"), 4},
        {QStringLiteral("arc"), 4},       {QStringLiteral("virtual node"), 7}, {QStringLiteral("token"), 7},
        {QStringLiteral("weight"), 8},    {QStringLiteral("copies"), 9},       {QStringLiteral("finger"), 12},
        {QStringLiteral("quorum"), 15}};
    for (qsizetype number = 1; number <= lessonIds().size(); ++number) {
        SceneMaker maker(loadLesson(lessonIds()[number - 1]));
        for (std::size_t step = 0; step <= maker.scenario().steps.size(); ++step) {
            const ScenePointer scene = maker.scenes(step).front();
            QStringList texts{scene->caption.headline, scene->caption.detail};
            for (const Paragraph& paragraph : scene->noteParagraphs(false)) {
                texts << paragraph.text;
            }
            for (const auto& [term, lesson] : taughtIn) {
                CAPTURE(number, step, term);
                CHECK((number >= lesson || !texts.join(u' ').contains(
                                               QRegularExpression(QStringLiteral(R"(\b%1s?\b)").arg(term)))));
            }
        }
    }
}

} // namespace ringlab::test
