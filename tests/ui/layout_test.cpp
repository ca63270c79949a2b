#include "core/io/report.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "ui/picture/drawing.h"
#include "ui/picture/picture.h"
#include "ui/picture/scene_maker.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPaintEngine>
#include <QRegularExpression>

#include <set>

namespace ringlab::test {

namespace {

struct Written {
    QString text;
    QRectF box;
    Layer layer = Layer::Caption;
};

/// A page that keeps only the text that is drawn on it, with its place and its layer.
class TextRecorder : public QPaintDevice, QPaintEngine {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

    std::vector<Written> written;

private:
    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    int metric(PaintDeviceMetric metric) const override {
        return metric == PdmWidth                    ? size_.width()
               : metric == PdmHeight                 ? size_.height()
               : metric == PdmDevicePixelRatio       ? 1
               : metric == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
                                                     : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    // Only an SVG is told where its layers begin.
    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawRects(const QRectF* /*boxes*/, int /*count*/) override {}
    void drawRects(const QRect* boxes, int /*count*/) override {
        layer_ = boxes->left() < -100'000 ? static_cast<Layer>(boxes->top()) : layer_;
    }
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const double capitals = 0.72 * item.font().pixelSize();
        const QRectF box =
            painter()->transform().mapRect(QRectF(start.x(), start.y() - capitals, item.width(), capitals));
        if (painter()->opacity() > 0 && !painter()->transform().isRotating()) {
            written.push_back({item.text(), box, layer_});
        }
    }

    QSize size_;
    Layer layer_ = Layer::Caption;
};

std::vector<Written> textOf(const ScenePointer& scene, QSize size, const PictureOptions& options = {}) {
    TextRecorder page(size);
    QPainter painter(&page);
    Picture(scene, size, options).paintStill(painter, Theme::light());
    return page.written;
}

void checkLayout(const std::vector<Written>& written, QSize size) {
    for (auto one = written.begin(); one != written.end(); ++one) {
        CAPTURE(one->text);
        CHECK(QRectF(QPointF(), size).contains(one->box));
        // The letters of markers that share a place are hidden under each other, as the markers are.
        const auto other = std::find_if(written.begin(), one, [&](const Written& earlier) {
            return earlier.layer != Layer::Tokens && one->layer != Layer::Tokens &&
                   earlier.box.intersects(grown(one->box, -0.3));
        });
        CHECK((other == one ? QString() : other->text) == QString());
    }
}

void checkNumbers(const std::vector<Written>& written, const Scene& scene) {
    const QJsonObject report = QJsonDocument::fromJson(formatReport(scene.transition)).object();
    const Traits& traits = scene.cluster().traits();
    std::multiset<int> stored;
    for (const auto& node : report[u"nodes"].toArray()) {
        stored.insert(node.toObject()[traits.holdsNoData ? u"keys" : u"copies"].toInt());
    }
    std::multiset<int> sent;
    for (const auto& flow : report[traits.holdsNoData ? u"flows" : u"transfers"].toArray()) {
        sent.insert(flow.toObject()[traits.holdsNoData ? u"keys" : u"copies"].toInt());
    }
    const bool hasColumns = std::ranges::any_of(
        written, [](const Written& one) { return one.text == u"After" || one.text == u"Received"; });
    for (const Written& one : written) {
        const QRegularExpressionMatch number =
            QRegularExpression(QStringLiteral(R"(^(?:.* → .*: )?([\d,]+)$)")).match(one.text);
        std::multiset<int>& reported = one.layer == Layer::Flows ? sent : stored;
        if (number.hasMatch() && (one.layer == Layer::Flows || (one.layer == Layer::Counts && !hasColumns))) {
            CAPTURE(one.text);
            const auto found = reported.find(QLocale().toInt(number.captured(1)));
            REQUIRE(found != reported.end());
            reported.erase(found);
        }
    }
}

} // namespace

TEST_CASE(
    "Under every rule, no label overlaps or is clipped, and every number is one that the report gives") {
    for (unsigned seed = 0; seed < 88; ++seed) {
        SceneMaker maker(randomScenario(seed));
        for (std::size_t step = 0; step <= maker.scenario().steps.size(); ++step) {
            const QSize size = step % 2 == 0 ? QSize(750, 600) : QSize(620, 760);
            CAPTURE(seed, step);
            const ScenePointer scene = maker.scenes(step).front();
            const std::vector<Written> written =
                textOf(scene, size,
                       {.foundKeys =
                            step % 3 == 0 ? std::vector<std::string>{"key-1"} : std::vector<std::string>()});
            REQUIRE(!written.empty());
            checkLayout(written, size);
            checkNumbers(written, *scene);
        }
    }
}

TEST_CASE("The same holds in crowds, and with copies") {
    const int databases = GENERATE(6, 12, 100);
    const int vnodes = GENERATE(1, 16);
    const int copies = GENERATE(1, 3);
    SceneMaker maker(scenarioWith(
        numberedNodes(databases - 1) + R"(, "keys": {"count": 2400}, "vnodes": )" + std::to_string(vnodes) +
        R"(, "replicas": )" + std::to_string(copies) +
        R"(, "steps": [{"add": "new"}, {"fail": "DB 2"}, {"repair": true}, {"remove": "DB 1"}, {"set": {"strategy": "modulo"}}])"));
    for (std::size_t step = 0; step <= maker.scenario().steps.size(); ++step) {
        CAPTURE(databases, vnodes, copies, step);
        const ScenePointer scene = maker.scenes(step).front();
        const std::vector<Written> written = textOf(scene, {750, 600});
        checkLayout(written, {750, 600});
        checkNumbers(written, *scene);
    }
}

TEST_CASE("Nothing flows out of a failed database, and a survivor's count does not rise") {
    const ScenePointer scene = SceneMaker(scenarioWith(failureStory)).scenes(3).front();
    QStringList counts;
    for (const Written& one : textOf(scene, {750, 600})) {
        CHECK(one.layer != Layer::Flows);
        counts << (one.layer == Layer::Counts ? one.text : QString());
    }
    // DB 2 had 84 keys, and is now the owner of 103.
    CHECK((counts.contains(u"84") && counts.contains(u"19 missing") && !counts.contains(u"103")));
}

TEST_CASE("A plain figure prints names and positions, and nothing else") {
    const ScenePointer scene =
        SceneMaker(
            scenarioWith(
                R"("space": 100, "figure": {"style": "plain"}, "keys": {"list": [{"name": "user", "hash": 93}]},
        "nodes": [{"name": "A", "tokens": [0]}, {"name": "B", "tokens": [33]}, {"name": "C", "tokens": [66]}])"))
            .scenes(0)
            .front();
    QStringList texts;
    for (const Written& one : textOf(scene, {700, 700})) {
        texts << one.text;
    }
    texts.sort();
    CHECK(texts.join(u'|') == u"0|33|66|93|A|B|C|positions 0 to 99|user");
}

TEST_CASE("Modulo with a few keys is worked out line by line") {
    const ScenePointer scene =
        SceneMaker(
            scenarioWith(
                R"("strategy": "modulo", "nodes": ["A", "B", "C"], "keys": {"list": [{"name": "k", "hash": 6}]}, "steps": [{"add": "D"}])"))
            .scenes(1)
            .front();
    const std::vector<Written> written = textOf(scene, {750, 600});
    for (const char16_t* text : {u"6 mod 3 = 0", u"6 mod 4 = 2", u"moves"}) {
        CHECK(std::ranges::count(written, QString::fromUtf16(text), &Written::text) == 1);
    }
}

TEST_CASE("A found key's holders are those that have it, not those that stand in for a failed one") {
    SceneMaker maker(
        scenarioWith(R"("space": 100, "replicas": 2, "keys": {"list": [{"name": "k", "hash": 5}]},
        "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}],
        "steps": [{"fail": "B"}, {"repair": true}])"));
    const auto holdersAt = [&](std::size_t step) {
        const ScenePointer scene = maker.scenes(step).front();
        return scene->holdersOf(lookUp(scene->after(), "k"));
    };
    CHECK(holdersAt(1) == std::vector<NodeId>{0, 1});
    CHECK(holdersAt(2) == std::vector<NodeId>{0, 2});
}

TEST_CASE("A repair that finds no copy leaves a hole between the keys too") {
    SceneMaker maker(scenarioWith(R"("space": 100, "keys": {"list": [{"name": "k", "hash": 30}]},
        "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}], "steps": [{"fail": "B"}, {"repair": true}])"));
    const ScenePointer scene = maker.scenes(2).front();
    CHECK(scene->heldAfter.around(20).front().isMissing);
    CHECK(scene->heldAfter.around(40).front().isMissing);
    CHECK_FALSE(scene->heldAfter.around(60).front().isMissing);
}

TEST_CASE("The picture says which database recovered, which is heavier, and which row a found key has") {
    const auto says = [](const std::string& fields, const QString& text, const PictureOptions& options = {}) {
        SceneMaker maker(scenarioWith(fields));
        return std::ranges::count(
                   textOf(maker.scenes(maker.scenario().steps.size()).front(), {900, 700}, options), text,
                   &Written::text) == 1;
    };
    CHECK(says(R"("nodes": ["A", "B"], "steps": [{"fail": "B"}, {"recover": "B"}])",
               QStringLiteral("recovered")));
    CHECK(says(R"("nodes": ["A", {"name": "B", "weight": 2}])", QStringLiteral("weight 2")));
    CHECK(says(R"("strategy": "modulo", "nodes": ["A", "B"], "keys": {"count": 3})", QStringLiteral("alice"),
               {.foundKeys = {"alice"}}));
}

TEST_CASE("A selected database that has not joined yet is left out of a crowd") {
    SceneMaker maker(scenarioWith(numberedNodes(20)));
    const ScenePointer scene = maker.scenes(0).front();
    CHECK(textOf(scene, {900, 700}, {.featured = {20}}).size() == textOf(scene, {900, 700}).size());
}

TEST_CASE("Callouts are all written, clear of every other label, under every rule") {
    for (const Rule* rule : textbookRules()) {
        CAPTURE(rule->profile().id);
        SceneMaker maker(scenarioWith(numberedNodes(5) + R"(, "keys": {"count": 200}, "strategy": ")" +
                                      rule->profile().id + R"(", "steps": [{"add": "new", "marks": [
    {"database": "new", "callout": "has {keys:new}"}, {"key": "key-3", "callout": "<b>this key"}, {"arc": "DB 2", "callout": "that arc"}]}])"));
        const ScenePointer scene = maker.scenes(1).front();
        const std::vector<Written> written = textOf(scene, {750, 600});
        checkLayout(written, {750, 600});
        for (const QString& text : {QStringLiteral("has %1").arg(scene->after().figures.loads[5].keys),
                                    QStringLiteral("<b>this key"), QStringLiteral("that arc")}) {
            CHECK(std::ranges::count(written, text, &Written::text) == 1);
        }
        CHECK(std::ranges::count(textOf(scene, {750, 600}, {.isWithheld = true}), QStringLiteral("that arc"),
                                 &Written::text) == 0);
    }
}

TEST_CASE("Chord's tables and the line of ranges stay readable in crowds") {
    const std::string rule = GENERATE("chord", "ranges");
    const int databases = GENERATE(10, 1000);
    SceneMaker maker(scenarioWith(
        numberedNodes(databases) + R"(, "keys": {"count": 5000}, "replicas": 3, "strategy": ")" + rule +
        R"(", "steps": [{"add": "new"}, {"fail": "DB 2"}, {"find": "key-7", "scan": ["key-1", "key-2"]}])"));
    for (std::size_t step = 0; step <= 3; ++step) {
        for (const QSize size : {QSize(750, 600), QSize(460, 480)}) {
            CAPTURE(rule, databases, step, size.width());
            checkLayout(textOf(maker.scenes(step).front(), size), size);
        }
    }
}

TEST_CASE("On a phone, Chord's ring has the room that its tables would take") {
    SceneMaker maker(scenarioWith(chordPaper + R"(, "steps": [{"find": "K54", "from": "N8"}])"));
    const auto titlesAt = [&](QSize size) {
        return std::ranges::count(textOf(maker.scenes(1).front(), size), QStringLiteral("Fingers of N8"),
                                  &Written::text);
    };
    CHECK(titlesAt({750, 600}) == 1);
    CHECK(titlesAt({460, 495}) == 0);
}

TEST_CASE("Under ranges, a key's holders are numbered as their bands are, and the headline counts true") {
    SceneMaker maker(scenarioWith(
        numberedNodes(30) +
        R"(, "strategy": "ranges", "replicas": 3, "keys": {"count": 3000}, "steps": [{"add": "new"}, {"fail": "DB 1"}])"));
    const ScenePointer join = maker.scenes(1).front();
    REQUIRE(join->after().figures.loads[30].copies < join->transition.copiesSent);
    CHECK_FALSE(join->caption.headline.endsWith(u"to it"));
    const ScenePointer outage = maker.scenes(2).front();
    for (const char* name : {"key-0", "key-00"}) {
        CHECK(outage->holdersOf(lookUp(outage->after(), name)).front() == 0);
    }
}

} // namespace ringlab::test
