#include "core/io/opening.h"
#include "tests/app/sandbox.h"
#include "tests/support/answer_sheets.h"
#include "tests/support/catch.h"
#include "ui/figures/homework_export.h"
#include "ui/platform/desktop.h"

#include <QImage>
#include <QXmlStreamReader>

namespace ringlab::test {
namespace {

class WithSmallPage : public Desktop {
public:
    QByteArray webPage() const override { return R"(<script id="opening" type="text/plain"></script>)"; }
};

struct MoodleQuestion {
    QString type;
    QString html;
    QImage picture;
    /// By answer.
    std::map<QString, double> fractions;
};

std::vector<MoodleQuestion> moodleQuestionsIn(const QByteArray& file) {
    std::vector<MoodleQuestion> questions;
    QXmlStreamReader xml(file);
    const auto firstText = [&] {
        xml.readNextStartElement();
        return xml.readElementText();
    };
    while (!xml.atEnd()) {
        const QString name =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (name == u"question") {
            questions.push_back({xml.attributes().value(QLatin1String("type")).toString()});
        } else if (name == u"questiontext") {
            questions.back().html = firstText();
        } else if (name == u"file") {
            questions.back().picture =
                QImage::fromData(QByteArray::fromBase64(xml.readElementText().toLatin1()));
        } else if (name == u"answer") {
            const double fraction = xml.attributes().value(QLatin1String("fraction")).toDouble();
            questions.back().fractions[firstText()] = fraction;
        }
    }
    REQUIRE_FALSE(xml.hasError());
    return questions;
}

} // namespace

TEST_CASE("A folder of answers is marked, and files that cannot be are listed") {
    const Sandbox sandbox("");
    const Homework homework{"7", "Week 3", {}};
    createFile(sandbox.path("w.homework"), formatHomework(homework));
    QDir().mkpath(sandbox.path("in/upload"));
    createFile(sandbox.path("in/a.answers"), answerFile(homework, "student 1", 4, 200));
    createFile(sandbox.path("in/b.answers"), answerFile(homework, "STUDENT  1", 5, 100));
    createFile(sandbox.path("in/upload/renamed.txt"),
               "\xEF\xBB\xBF" + answerFile(homework, "=1+1,\"x\"/../Ж", 2).replace("\n", "\r\n"));
    createFile(sandbox.path("in/cut.answers"), answerFile(homework, "student 3", 5).chopped(20));
    createFile(sandbox.path("in/other.answers"), answerFile({"8", {}, {}}, "student 4", 5));
    createFile(sandbox.path("in/essay.pdf"), "%PDF-1.4");

    // The second time, the first results lie among the answers.
    for (int run = 0; run < 2; ++run) {
        const Outcome outcome = sandbox.ringlab({"grade", "w.homework", "in", "-o", "in/marks.csv"});
        CAPTURE(outcome.errors);
        REQUIRE(outcome.status == 0);
        CHECK(
            outcome.output.startsWith("Students marked: 2. Files not marked: 4. The hardest was question 5"));
        for (const char* line :
             {"b.answers: repeated", "cut.answers: ", "other.answers: these are answers to another homework",
              "essay.pdf: this is not a Ringlab answer file"}) {
            CHECK(outcome.errors.contains(line));
        }
    }
    const QByteArrayList rows = readFile(sandbox.path("in/marks.csv")).split('\n');
    CHECK(rows[0].startsWith("\xEF\xBB\xBFstudent,score,out_of,q1,"));
    CHECK(rows[1].startsWith("\"'=1+1,\"\"x\"\"/../Ж\",2,5,1,1,0,0,0,"));
    CHECK(rows[2].startsWith("\"student 1\",4,5,1,1,1,1,0,\"a.answers\""));
    CHECK(readFile(sandbox.path("in/marks-questions.csv")).contains("\n3,failure,1,0,1\n"));
    CHECK(readFile(sandbox.path("in/marks-feedback/feedback-1-1-x-Ж.txt")).contains("Score: 2 of 5"));
    CHECK(readFile(sandbox.path("in/marks-feedback/feedback-student-1.txt"))
              .contains("You gave no answer.\nThe answer: Any position from"));
    CHECK(sandbox.ringlab({"grade", "w.homework", "in/essay.pdf", "-o", "none.csv"}).status == 1);
    CHECK(refusalOf([] {
              parseHomework(R"({"ringlab_homework": 1, "id": "7", "questions": 5})");
          }).contains(u"kinds"));
    CHECK(sandbox.ringlab({"grade", "in/a.answers", "in", "-o", "none.csv"})
              .errors.contains("not a homework file"));
}

TEST_CASE("Answers that are copied under another name are marked against that name's exercises") {
    const Sandbox sandbox("");
    const Homework homework{"7", {}, ExercisePlan::ofEveryKind()};
    createFile(sandbox.path("own"), answerFile(homework, "one", 11));
    createFile(sandbox.path("copy"), answerFile(homework, "one", 11).replace("\"one\"", "\"two\""));
    const Marks marks = markAnswers(homework, {sandbox.path("own"), sandbox.path("copy")});
    CHECK(marks.sheets.at(0).score() == 11);
    CHECK(marks.sheets.at(1).score() < 5);
}

TEST_CASE("Making homework again never loses the file that marks the earlier answers") {
    const WithSmallPage desktop;
    const Sandbox sandbox("");
    const Homework wanted{{}, "</script>", {}};
    homeworkExport(wanted, sandbox.path("w.html")).doAll();
    const QByteArray page = readFile(sandbox.path("w.html"));
    CHECK(page.count("</script>") == 1);
    CHECK(parseOpening(page.mid(page.indexOf('>') + 1).chopped(9)).homework ==
          parseHomework(readFile(sandbox.path("w.homework"))));

    homeworkExport(wanted, sandbox.path("w.html")).doAll();
    CHECK(refusalOf([&] {
              homeworkExport({{}, "Other", {}}, sandbox.path("w.html")).doAll();
          }).contains(u"needed to mark"));
    CHECK(readFile(sandbox.path("w.html")) == page);
    homeworkExport(wanted, sandbox.path("next.html")).doAll();
    CHECK(readFile(sandbox.path("next.html")) != page);
}

TEST_CASE("A Moodle quiz has a picture for each question, and only marks that Moodle allows") {
    const Sandbox sandbox("");
    REQUIRE(sandbox
                .ringlab(
                    {"worksheet", "-o", "q.xml", "--kinds", "all", "--variants", "3", "--answers", "key.csv"})
                .status == 0);
    const QByteArray key = readFile(sandbox.path("key.csv"));
    CHECK(key.count('\n') == 1 + 33);
    std::vector<MoodleQuestion> questions = moodleQuestionsIn(readFile(sandbox.path("q.xml")));
    CHECK(std::erase_if(questions, [](const MoodleQuestion& one) { return one.type == u"category"; }) == 11);
    REQUIRE(questions.size() == 33);
    for (const MoodleQuestion& question : questions) {
        CHECK((!question.picture.isNull() && question.html.contains(u"src=\"@@PLUGINFILE@@/picture.png\"")));
        double earned = 0;
        for (const auto& [answer, fraction] : question.fractions) {
            // Its list has 1/q for each q up to 10.
            CHECK((fraction == 0 ||
                   std::abs(std::abs(fraction) - 100 / std::round(100 / std::abs(fraction))) < 0.001));
            CHECK((fraction == 0 || std::abs(fraction) >= 10));
            earned += std::max(0.0, fraction);
        }
        CHECK(earned == Approx(100).margin(0.01));
    }
    // Set 1 has D at 76, just after the key at 73.
    CHECK(questions.front().fractions.at(QStringLiteral("D")) == 100);
    CHECK(key.contains("\n1,1,owner,\"D\","));
}

TEST_CASE("Each student can have a PDF of their own") {
    const Sandbox sandbox("");
    REQUIRE(sandbox
                .ringlab({"worksheet", "-o", "w.pdf", "--separate", "--variants", "2", "--seed", "9",
                          "--kinds", "modulo,routes", "--questions", "6"})
                .status == 0);
    CHECK(sandbox.files().join(u' ') == u"story.ringlab w-09.pdf w-10.pdf w-answers.pdf");
    for (const char* wrong : {"--kinds=nope", "--kinds=", "--questions=51", "--answers=w.pdf", "--json"}) {
        CHECK(sandbox.ringlab({"worksheet", "-o", "w.pdf", wrong}).status == 2);
    }
}

} // namespace ringlab::test
