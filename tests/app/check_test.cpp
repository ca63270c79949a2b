#include "tests/app/sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/student_programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ringlab::test {
namespace {

/// The names of the checks that failed, and all that was said.
struct Findings {
    QString failed;
    QString said;
};

Findings findingsOf(const Outcome& outcome) {
    QStringList failed;
    QString said;
    const QJsonArray checks = QJsonDocument::fromJson(outcome.output)[u"checks"].toArray();
    CAPTURE(outcome.errors);
    REQUIRE(checks.size() >= 7);
    for (const auto& check : checks) {
        said += check[u"detail"].toString() + u'\n';
        if (!check[u"passed"].toBool() && !said.endsWith(u"no complete answer.\n")) {
            failed << check[u"name"].toString();
        }
    }
    CHECK(outcome.status == (failed.isEmpty() ? 0 : 3));
    return {failed.join(u' '), said};
}

const std::string classRing =
    R"("vnodes": 100, "nodes": ["DB 1", "База 2"], "keys": {"list": ["a b"]}, "steps": [{"add": "DB 3"}, {"remove": "DB 1"}])";

Findings checkPython(const PythonRing& ring, const QByteArrayList& options = {}) {
    const Sandbox sandbox(classRing);
    createFile(sandbox.path("ring.py"), ring.text());
    return findingsOf(sandbox.ringlab(QByteArrayList{"check", "--json"} + options +
                                      QByteArrayList{"--", "python3", "-S", "ring.py"}));
}

} // namespace

TEST_CASE("The Python starter, once completed, passes every check", "[tools]") {
    CHECK(checkPython({}, {"story.ringlab"}).failed.isEmpty());
    const Sandbox sandbox("");
    createFile(sandbox.path("ring.py"), sandbox.ringlab({"starter", "python"}).output);
    const Outcome untouched = sandbox.ringlab({"check", "--", "python3", "ring.py"});
    CHECK((untouched.status == 3 && untouched.output.contains("PASS  answers") &&
           untouched.output.contains("FAIL  members")));
}

TEST_CASE("The Java starter, once completed, passes every check", "[tools]") {
    const Sandbox sandbox(classRing);
    createFile(
        sandbox.path("Ring.java"),
        completedStarter(
            "java",
            {"TreeMap<Long, String> tokens = new TreeMap<>();",
             R"(for (int i = 0; i < 100; i++) tokens.put(position(database + "_" + i), database);)",
             "tokens.values().removeIf(database::equals);",
             "var next = tokens.ceilingEntry(position(key)); return (next == null ? tokens.firstEntry() : next).getValue();"}));
    REQUIRE(sandbox.run("javac", {"Ring.java"}).status == 0);
    CHECK(findingsOf(sandbox.ringlab({"check", "story.ringlab", "--json", "--", "java", "-cp", ".", "Ring"}))
              .failed.isEmpty());
}

TEST_CASE("The C++ starter, once completed, passes every check", "[tools]") {
    const Sandbox sandbox("");
    createFile(
        sandbox.path("ring.cpp"),
        completedStarter(
            "cpp",
            {"std::map<std::uint32_t, std::string> tokens;",
             R"(for (int i = 0; i < 100; ++i) tokens[position(database + "_" + std::to_string(i))] = database;)",
             "for (auto at = tokens.begin(); at != tokens.end();) at = at->second == database ? tokens.erase(at) : ++at;",
             "auto next = tokens.lower_bound(position(key)); return (next == tokens.end() ? tokens.begin() : next)->second;"}));
    REQUIRE(sandbox.run("c++", {"-o", "ring", "ring.cpp"}).status == 0);
    CHECK(findingsOf(sandbox.ringlab({"check", "--json", "--", "./ring"})).failed.isEmpty());
}

TEST_CASE("Modulo is named, with the smallest cluster in which a key moves wrongly", "[tools]") {
    const Findings findings = checkPython(pythonModulo());
    CHECK(findings.failed == u"join leave");
    // The MD5 of "key-N", mod 2 and mod 3, was worked out with Python.
    CHECK(findings.said.contains(
        u"key-0 moved from A to B when C joined; keys may move only to C.\nThis looks like modulo"));
    CHECK(findings.said.contains(u"    add A\n    add B\n    get key-0\n    add C\n    get key-0\n"));
}

TEST_CASE("A ring that does not wrap around is named, however it fails", "[tools]") {
    const auto [get, failed] = GENERATE(table<const char*, const char*>(
        {{"return self.tokens[bisect.bisect_left(self.tokens, (position(key),))][1]", "answers"},
         {"return (self.tokens + [(0, None)])[bisect.bisect_left(self.tokens, (position(key),))][1]",
          "members exact"},
         {"return (self.tokens + self.tokens[-1:])[bisect.bisect_left(self.tokens, (position(key),))][1]",
          "exact"}}));
    const Findings findings = checkPython({.get = get}, {"story.ringlab"});
    CHECK(findings.failed == QLatin1String(failed));
    CHECK(findings.said.contains(u"does not wrap around"));
}

TEST_CASE("Each other classic mistake fails only its own check, and is named", "[tools]") {
    const auto [ring, failed, words] = GENERATE(table<PythonRing, const char*, const char*>(
        {{{.start =
               "self.tokens = []; salt = os.urandom(8).hex(); fixed = position; globals()['position'] = lambda text: fixed(salt + text)"},
          "repeatable",
          "changes between runs"},
         {{.remove = R"py(self.tokens.remove((position(f"{database}_0"), database)))py"},
          "members",
          "left behind"},
         {{.add = "self.tokens = sorted(self.tokens + [(position(database), database)])"},
          "balance",
          "only one position"},
         {{.start = "self.tokens = []; self.count = 0",
           .add =
               R"py(self.count += 1; self.tokens = sorted(self.tokens + [(position(f"{self.count}_{i}"), database) for i in range(100)]))py"},
          "order",
          "depend only on its name"}}));
    const Findings findings = checkPython(ring);
    CHECK(findings.failed == QLatin1String(failed));
    CHECK(findings.said.contains(QLatin1String(words)));
}

TEST_CASE("A program that hangs, crashes, floods or chatters is stopped and reported", "[tools]") {
    const auto [start, words] = GENERATE(table<const char*, const char*>(
        {{"while True: pass", "stopped after 1 s"},
         {"os.abort()", "crashed"},
         {"sys.exit('\\x1b[2Jbroken')", "status 1 instead of 0. Its last error lines were:\n[2Jbroken"},
         {"while True: print('x' * 100000)", "more than 16 MB"},
         {"while True: print('x' * 100000, file=sys.stderr)", "more than 16 MB"},
         {"self.tokens = []; print('hello')", "Lines expected: 1. Lines printed: 2."}}));
    const Findings findings =
        checkPython({.start = start}, {"--timeout", QByteArray(words).contains("1 s") ? "1" : "60"});
    CAPTURE(findings.said);
    CHECK(findings.failed == u"answers");
    CHECK(findings.said.contains(QString::fromUtf8(words)));
}

TEST_CASE("Children that a program leaves behind are stopped, even in a session of their own", "[tools]") {
    const Sandbox sandbox("");
    // Each child holds a shared lock for as long as it lives.
    createFile(
        sandbox.path("ring.py"),
        PythonRing{
            .start =
                "self.tokens = []; import fcntl; held = open('lock', 'w'); fcntl.flock(held, fcntl.LOCK_SH); [subprocess.Popen(['sleep', '60'], pass_fds=[held.fileno()], start_new_session=own) for own in (False, True)]"}
            .text());
    CHECK(findingsOf(sandbox.ringlab({"check", "--json", "--", "python3", "ring.py"}))
              .said.contains(u"left other processes"));
    CHECK(sandbox.run("flock", {"--timeout", "10", "lock", "true"}).status == 0);
}

TEST_CASE("A check needs a command, and a scenario that a program can be told") {
    const Sandbox sandbox(R"("nodes": [{"name": "A", "weight": 2}])");
    CHECK(sandbox.ringlab({"check", "story.ringlab"}).status == 2);
    CHECK(sandbox.ringlab({"starter", "cobol"}).status == 2);
    CHECK(sandbox.ringlab({"check", "story.ringlab", "--", "missing-program"})
              .errors.contains("such as a weight"));
    CHECK(findingsOf(sandbox.ringlab({"check", "--json", "--", "missing-program", "--help"}))
              .said.contains(u"could not be started"));
}

} // namespace ringlab::test
