#include "core/base/refusal.h"
#include "core/io/opening.h"
#include "core/io/scenario_file.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QRegularExpression>

namespace ringlab::test {
namespace {

QByteArray linkTo(const QByteArray& packed) {
    return "scenario=" + packed.toBase64(QByteArray::Base64UrlEncoding);
}

QString whyRefused(const QByteArray& link) {
    try {
        parseOpening(link);
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

} // namespace

TEST_CASE("A link names a lesson and a step") {
    CHECK(formatOpening({.lesson = QStringLiteral("modulo"), .step = 2}) == "lesson=modulo&step=2");
    const Opening opening = parseOpening("utm_source=mail&step=2&lesson=add%2Dremove");
    CHECK(opening.lesson == QStringLiteral("add-remove"));
    CHECK(opening.step == 2);
    CHECK_FALSE(opening.scenario);
}

TEST_CASE("A scenario travels whole in a link, as letters and digits") {
    const Scenario scenario =
        scenarioWith(R"("nodes": ["</script>", "<!-- & # é"], "steps": [{"add": "база"}])");
    const QByteArray link = formatOpening({.scenario = scenario});
    CHECK(
        QString::fromLatin1(link).contains(QRegularExpression(QStringLiteral("^scenario=[A-Za-z0-9_-]+$"))));
    CHECK(parseOpening(link).scenario == scenario);
}

TEST_CASE("A link has the limits of a file, and a damaged one is refused") {
    const QByteArray good = qCompress(fileWith(numberedNodes(3)));
    CHECK(whyRefused(linkTo(good)).isEmpty());
    CHECK(whyRefused(linkTo(good.chopped(5))).contains(u"damaged"));
    CHECK(whyRefused("scenario=").contains(u"damaged"));
    CHECK(whyRefused("step=-1").contains(u"whole number"));
    CHECK(whyRefused(linkTo(qCompress(fileWith(R"("keys": {"count": 10000001})")))).contains(u"10,000,000"));
    // The first four bytes state the size.
    CHECK(whyRefused(linkTo("\x7F\xFF\xFF\xFF" + good.mid(4))).contains(u"256 MiB"));
    CHECK(
        whyRefused(linkTo(good.left(4) + qCompress(QByteArray(1'000'000, ' ')).mid(4))).contains(u"damaged"));
}

TEST_CASE("A page that is exported again keeps only its latest opening") {
    const QByteArray blank = R"(<p><script id="opening" type="text/plain"></script><script>go()</script>)";
    const QByteArray first = pageOpeningOn(blank, {.lesson = QStringLiteral("modulo")});
    CHECK(pageOpeningOn(first, {.step = 3}) ==
          R"(<p><script id="opening" type="text/plain">step=3</script><script>go()</script>)");
    CHECK_THROWS_AS(pageOpeningOn("<p>", {}), Refusal);
}

} // namespace ringlab::test
