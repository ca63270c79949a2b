#include "core/io/opening.h"
#include "core/io/scenario_file.h"
#include "tests/app/sandbox.h"
#include "tests/support/catch.h"

#include <QFontDatabase>
#include <QImage>
#include <QXmlStreamReader>

namespace ringlab::test {
namespace {

void exportTo(const Sandbox& sandbox, const char* file, const QByteArrayList& options = {}) {
    const Outcome outcome = sandbox.ringlab(QByteArrayList{"export", "story.ringlab", "-o", file} + options);
    CAPTURE(outcome.errors);
    REQUIRE(outcome.status == 0);
}

/// The SVG's text, a line for each piece. It must be well-formed, and hold no pixels.
QString svgText(const Sandbox& sandbox, const QByteArrayList& options = {}) {
    exportTo(sandbox, "out.svg", options);
    QXmlStreamReader reader(readFile(sandbox.path("out.svg")));
    QString text;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            REQUIRE(reader.name() != u"image");
            text += reader.name() == u"text" ? reader.readElementText() + u'\n' : QString();
        }
    }
    REQUIRE_FALSE(reader.hasError());
    return text;
}

int pixelsOfColor(const QImage& image, QRgb color) {
    int count = 0;
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column) {
            count += image.pixel(column, row) == color ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE("A font is installed, or text would be drawn as boxes") {
    CHECK_FALSE(QFontDatabase::families().isEmpty());
}

TEST_CASE("A PNG has the size asked for, and shows the live databases' colours") {
    const Sandbox sandbox(failureStory);
    exportTo(sandbox, "out.png", {"--size", "1001x603"});
    const QImage image(sandbox.path("out.png"));
    CHECK(image.size() == QSize(1001, 603));
    CHECK(image.pixel(0, 0) == 0xFFFFFFFF);
    // DB 2 has five times the keys of DB 1, and DB 4 has failed.
    CHECK(pixelsOfColor(image, 0xFFE69F00) > 2 * pixelsOfColor(image, 0xFF0072B2));
    CHECK(pixelsOfColor(image, 0xFF0072B2) > pixelsOfColor(image, 0xFFCC79A7));

    exportTo(sandbox, "out.png", {"--background", "transparent"});
    CHECK(QImage(sandbox.path("out.png")).size() == QSize(1920, 1080));
    CHECK(qAlpha(QImage(sandbox.path("out.png")).pixel(0, 0)) == 0);
}

TEST_CASE("An SVG holds the caption, the labels, the counts and by choice the chart") {
    const Sandbox sandbox(failureStory);
    const QString text = svgText(sandbox);
    for (const char16_t* words : {u"DB 4 failed: 33 of 240 keys (14%) cannot be read", u"196 keys (82%)",
                                  u"\n19 missing\n", u"\n84\n", u"\n84+19\n", u"Keys per database"}) {
        CHECK(text.contains(words));
    }
    CHECK_FALSE(svgText(sandbox, {"--no-chart"}).contains(u"Keys per database"));
    const QString own = svgText(sandbox, {"--caption", "Who <has> it?", "--find", "alice"});
    CHECK((own.contains(u"Who <has> it?") && own.contains(u"\nalice\n") && !own.contains(u"DB 4 failed")));
}

TEST_CASE("Layouts show before and after, or every step") {
    const Sandbox sandbox(failureStory);
    const QString pair = svgText(sandbox, {"--layout", "before-after"});
    CHECK((pair.contains(u"\nBefore\n") && pair.contains(u"\n84\n") && pair.contains(u"\nAfter\n") &&
           pair.contains(u"\n19 missing\n")));
    const QString all = svgText(sandbox, {"--layout", "all-steps"});
    CHECK((all.contains(u"3 databases share") && all.contains(u"Step 1 · DB 4 joined") &&
           all.contains(u"Step 3 · DB 4 failed")));
    exportTo(sandbox, "s.svg", {"--layout", "each-step"});
    CHECK(sandbox.files().join(u' ') == u"out.svg s-00.svg s-01.svg s-02.svg s-03.svg story.ringlab");
    CHECK(readFile(sandbox.path("s-02.svg")).contains("DB 5 joined"));
}

TEST_CASE("A comparison exports as one figure") {
    const Sandbox sandbox(failureStory + R"(, "compare": [{}, {"strategy": "modulo"}])");
    const QString text = svgText(sandbox);
    for (const char16_t* words : {u"\nConsistent ring\n33\n33\n48\n0\n1.72×\n",
                                  u"\nModulo N\n196\n43\n48\n153\n", u"Least possible"}) {
        CHECK(text.contains(words));
    }
    CHECK(sandbox.ringlab({"report", "story.ringlab", "--pane", "2"}).output.contains("\"moved\": 196"));
}

TEST_CASE("An experiment exports as a picture and as CSV") {
    const Sandbox sandbox("");
    const QByteArray csv =
        sandbox.ringlab({"experiment", "takeover", "--trials", "5", "--databases", "5"}).output;
    CHECK(csv.startsWith("curve,x,mean,p5,p95,"));
    CHECK(csv.contains("main heir takes\",1,100,100,100,"));
    CHECK(csv.contains("\"An even split (theory)\",256,25,25,25,"));
    const QByteArrayList names = sandbox.ringlab({"experiment"}).output.trimmed().split('\n');
    REQUIRE(names.size() == 7);
    for (const QByteArray& line : names) {
        const QByteArrayList cells = line.split('\t');
        REQUIRE(sandbox.ringlab({"experiment", cells[0], "--trials", "3", "-o", "out.svg"}).status == 0);
        CHECK(readFile(sandbox.path("out.svg")).contains(cells[1]));
    }
}

TEST_CASE("A locked axis suits the whole scenario") {
    const Sandbox sandbox(
        R"("nodes": ["A"], "keys": {"count": 600}, "spread": "even", "steps": [{"add": "B"}, {"add": "C"}])");
    CHECK_FALSE(svgText(sandbox).contains(u"\n600\n"));
    CHECK(svgText(sandbox, {"--lock-axes"}).contains(u"\n600\n"));
}

TEST_CASE("A PDF is vectors with real text, a page a step", "[tools]") {
    const Sandbox sandbox(failureStory);
    exportTo(sandbox, "out.pdf", {"--layout", "each-step", "--size", "1600x1200"});
    const QByteArray facts = sandbox.run("pdfinfo", {"out.pdf"}).output.simplified();
    CHECK((facts.contains("Pages: 4") && facts.contains("1200 x 900 pts")));
    CHECK(sandbox.run("pdftotext", {"-f", "4", "out.pdf", "-"}).output.contains("DB 4 failed: 33 of 240"));
    CHECK_FALSE(readFile(sandbox.path("out.pdf")).contains("/Subtype /Image"));
}

TEST_CASE("Awkward names stay as typed in every export", "[tools]") {
    const Sandbox sandbox(awkwardNames);
    const QString svg = svgText(sandbox).remove(u'\n');
    exportTo(sandbox, "out.pdf");
    const QString pdf = QString::fromUtf8(sandbox.run("pdftotext", {"-raw", "out.pdf", "-"}).output);
    for (const char16_t* name : {u"<b>R&D</b>", u"%2", u"=1+1", u"База 1", u"a<b"}) {
        CAPTURE(QString::fromUtf16(name));
        CHECK(svg.contains(name));
        CHECK(pdf.contains(name));
    }
    exportTo(sandbox, "out.csv");
    const QByteArray csv = readFile(sandbox.path("out.csv"));
    CHECK(csv.count('\n') == 1 + 203);
    CHECK((csv.contains("\"'=2+2\"") && csv.contains("\"'=1+1\"") && csv.contains("\"База 1\"") &&
           !csv.contains("\"=")));
}

TEST_CASE("Layers are switched on the command line, and each is a group of the SVG") {
    const Sandbox sandbox(failureStory);
    const auto groupsWith = [&](const QByteArrayList& options) {
        exportTo(sandbox, "out.svg", options);
        QStringList ids;
        for (QXmlStreamReader reader(readFile(sandbox.path("out.svg"))); !reader.atEnd();) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"g" &&
                reader.attributes().hasAttribute(QStringLiteral("id"))) {
                ids << reader.attributes().value(QStringLiteral("id")).toString();
            }
        }
        return ids.join(u' ');
    };
    CHECK(groupsWith({}) == u"caption legend chart arcs scale flows keys tokens databases counts");
    CHECK(groupsWith({"--style", "plain", "--show", "legend", "--hide", "keys,flows,token-names"}) ==
          u"legend arcs tokens databases positions");
    CHECK_FALSE(groupsWith({"--caption", ""}).contains(u"caption"));
    const QString two = svgText(sandbox, {"--find", "alice", "--find", "bob"});
    CHECK((two.contains(u"\nalice\n") && two.contains(u"\nbob\n")));
    CHECK(sandbox.ringlab({"export", "story.ringlab", "-o", "out.svg", "--hide", "lanes"}).status == 2);
}

TEST_CASE("The machines are called what the scenario calls them, in every language") {
    const Sandbox sandbox(
        R"("noun": "servers", "nodes": ["A", "B"], "keys": {"count": 99}, "vnodes": 1, "steps": [{"fail": "A"}])");
    CHECK(svgText(sandbox, {"--step", "0"}).contains(u"2 servers share 99 keys"));
    CHECK(svgText(sandbox, {"--step", "0", "--lang", "es"}).contains(u"pertenece al siguiente servidor"));
    CHECK(svgText(sandbox, {"--step", "0", "--lang", "ru"}).contains(u"2 сервера делят"));
    CHECK(svgText(sandbox, {"--lang", "ru"}).contains(u"отказал:"));
}

TEST_CASE("A web page is the application's own, opening on the scenario") {
    const Sandbox sandbox(R"("nodes": ["</script>", "B"], "steps": [{"add": "C"}, {"fail": "B"}])");
    // A copy of the program, so that it does not matter whether the real page has been built.
    const QByteArray program = sandbox.path("copy.exe").toUtf8();
    QFile::copy(QStringLiteral(RINGLAB_PROGRAM), sandbox.path("copy.exe"));
    const Outcome without = sandbox.run(program.constData(), {"export", "story.ringlab", "-o", "out.html"});
    CHECK(without.status == 1);
    CHECK(without.errors.contains("./run web"));

    createFile(sandbox.path("ringlab.html"), R"(<script id="opening" type="text/plain"></script>)");
    REQUIRE(sandbox.run(program.constData(), {"export", "story.ringlab", "-o", "out.html", "--step", "1"})
                .status == 0);
    const QByteArray page = readFile(sandbox.path("out.html"));
    CHECK(page.count("</script>") == 1);
    const Opening opening = parseOpening(page.mid(page.indexOf('>') + 1).chopped(9));
    CHECK(opening.scenario == loadScenario(sandbox.path("story.ringlab")));
    CHECK(opening.step == 1);
}

} // namespace ringlab::test
