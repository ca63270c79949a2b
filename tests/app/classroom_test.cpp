#include "tests/app/sandbox.h"
#include "tests/support/catch.h"

#include <QImage>
#include <QImageReader>

namespace ringlab::test {
namespace {

QByteArray pageText(const Sandbox& sandbox, const char* file, int page) {
    const QByteArray number = QByteArray::number(page);
    return sandbox.run("pdftotext", {"-f", number, "-l", number, "-raw", file, "-"}).output.simplified();
}

bool hasPages(const Sandbox& sandbox, const char* file, int count) {
    return sandbox.run("pdfinfo", {file})
        .output.simplified()
        .contains("Pages: " + QByteArray::number(count) + ' ');
}

} // namespace

TEST_CASE("Lessons are listed in the chosen language, and serve as files") {
    const Sandbox sandbox("");
    CHECK(sandbox.ringlab({"lessons"}).output.startsWith("why-shard\t1. Why shard\nmodulo\t"));
    CHECK(sandbox.ringlab({"lessons", "--lang", "es"}).output.startsWith("why-shard\t1. Por qué"));
    CHECK(
        sandbox.ringlab({"locate", "lesson:line-to-ring", "--step", "0"}).output.endsWith("plum\t95\t\tA\n"));
    const Outcome missing = sandbox.ringlab({"report", "lesson:nope", "--lang", "ru"});
    CHECK((missing.status == 1 && missing.errors.contains("урок")));
    CHECK(sandbox.ringlab({"lessons", "--lang", "fr"}).status == 2);
}

TEST_CASE("Machine-readable output is the same in every language") {
    const Sandbox sandbox(failureStory);
    for (const char* command : {"report", "locate"}) {
        CHECK(sandbox.ringlab({command, "story.ringlab", "--lang", "ru"}).output ==
              sandbox.ringlab({command, "story.ringlab", "--lang", "en"}).output);
    }
}

TEST_CASE("Each student gets a worksheet of their own, and the answers stand apart", "[tools]") {
    const Sandbox sandbox("");
    REQUIRE(sandbox.ringlab({"worksheet", "-o", "w.pdf", "--variants", "4", "--seed", "7"}).status == 0);
    CHECK(hasPages(sandbox, "w.pdf", 6));
    CHECK(pageText(sandbox, "w.pdf", 2).contains("set 8"));
    CHECK(pageText(sandbox, "w.pdf", 1).mid(40) != pageText(sandbox, "w.pdf", 2).mid(40));
    CHECK_FALSE(pageText(sandbox, "w.pdf", 4).contains("Answer key"));
    CHECK(pageText(sandbox, "w.pdf", 6).contains("Answer key · set 10"));

    REQUIRE(sandbox.ringlab({"worksheet", "-o", "w.pdf", "--answers", "a.pdf", "--seed", "10"}).status == 0);
    CHECK(hasPages(sandbox, "w.pdf", 1));
    CHECK(pageText(sandbox, "a.pdf", 1).startsWith("Answer key · set 10"));
}

TEST_CASE("A question prints positions and gives nothing away; its answer does", "[tools]") {
    const Sandbox sandbox(
        R"("space": 100, "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}],
        "keys": {"count": 28}, "steps": [{"add": {"name": "C", "tokens": [80]}}])");
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "q.pdf", "--layout", "question"}).status == 0);
    const QByteArray question = pageText(sandbox, "q.pdf", 1);
    CHECK(
        (question.contains("C (80)") && question.contains("Which keys move") && !question.contains("moved")));
    for (int key = 0; key < 28; ++key) {
        CHECK(question.contains("key-" + QByteArray::number(key) + ' '));
    }
    CHECK(pageText(sandbox, "q.pdf", 2).contains("moved to it"));
}

TEST_CASE("A handout has a step and its note on each page", "[tools]") {
    const Sandbox sandbox("");
    REQUIRE(sandbox.ringlab({"export", "lesson:partitions", "-o", "h.pdf", "--layout", "handout"}).status ==
            0);
    CHECK(hasPages(sandbox, "h.pdf", 5));
    CHECK(pageText(sandbox, "h.pdf", 2).contains("6 partitions move"));
}

TEST_CASE("A GIF is small, ends on the step's own picture, and has a PNG for each frame", "[tools]") {
    const Sandbox sandbox(failureStory);
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "a.gif"}).status == 0);
    REQUIRE(
        sandbox.ringlab({"export", "story.ringlab", "-o", "f.png", "--frames", "--size", "960x540"}).status ==
        0);
    CHECK(readFile(sandbox.path("a.gif")).size() < 3'000'000);

    QImageReader reader(sandbox.path("a.gif"));
    const int frames = reader.imageCount();
    CHECK(frames == sandbox.files().size() - 2);
    QImage last;
    for (int frame = 0; frame < frames; ++frame) {
        last = reader.read();
    }
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "still.png", "--size", "960x540"}).status == 0);
    const QImage still(sandbox.path("still.png"));
    REQUIRE(last.size() == QSize(960, 540));
    int different = 0;
    for (int row = 0; row < last.height(); ++row) {
        for (int column = 0; column < last.width(); ++column) {
            different +=
                std::abs(qGray(last.pixel(column, row)) - qGray(still.pixel(column, row))) > 16 ? 1 : 0;
        }
    }
    CHECK(different < 50);
}

TEST_CASE("The print theme has no colour") {
    const Sandbox sandbox(failureStory);
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "p.png", "--background", "print"}).status == 0);
    CHECK(QImage(sandbox.path("p.png")).allGray());
}

} // namespace ringlab::test
