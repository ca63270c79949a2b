#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "ui/charts/history_chart.h"
#include "ui/charts/load_chart.h"
#include "ui/features/stage/field_cache.h"
#include "ui/figures/figure.h"
#include "ui/picture/drawing.h"
#include "ui/picture/picture.h"
#include "ui/picture/scene_maker.h"
#include "ui/picture/text_drawing.h"

#include <numbers>
#include <random>

namespace ringlab::test {
namespace {

ScenePointer sceneOf(const std::string& fields) {
    const Scenario scenario = scenarioWith(fields);
    return SceneMaker(scenario).scenes(scenario.steps.size()).front();
}

QImage rendered(const Picture& picture, QSize size, double time) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    picture.paintDirectly(painter, {.time = time});
    return image;
}

} // namespace

TEST_CASE("Spots spread round a circle keep their order and never overlap") {
    constexpr double circle = 2 * std::numbers::pi;
    std::mt19937 dice(3);
    for (int round = 0; round < 300; ++round) {
        std::vector<Spot> spots(2 + dice() % 20);
        for (Spot& spot : spots) {
            // Bunched round the top, where the circle is cut open.
            spot = {std::fmod(circle - 1 + static_cast<double>(dice() % 2000) / 1000, circle), 0.25};
        }
        std::ranges::sort(spots, {}, &Spot::wanted);
        std::vector<double> places = spreadRoundCircle(spots);
        places.push_back(places.front() + circle);
        for (std::size_t index = 0; index < spots.size(); ++index) {
            REQUIRE(places[index + 1] - places[index] > 0.25 - 1e-9);
        }
    }
}

TEST_CASE("Labels and databases stay apart and inside the picture") {
    const int databases = GENERATE(0, 1, 3, 12, 100);
    const int vnodes = GENERATE(1, 4, 100);
    const QSize size = GENERATE(QSize(680, 560), QSize(1100, 950));
    CAPTURE(databases, vnodes, size.width());
    const ScenePointer scene =
        sceneOf(numberedNodes(databases) + R"(, "keys": {"count": 25}, "vnodes": )" + std::to_string(vnodes) +
                R"(, "steps": [{"add": "a rather long name for a database"}])");
    const Picture picture(scene, size, {.foundKeys = {"alice"}});
    std::vector<QRectF> boxes = picture.labelBoxes();
    for (const NodeId node : scene->nodesInvolved()) {
        if (const std::optional<QRectF> box = picture.databaseBox(node)) {
            // A cylinder's corners are round.
            boxes.push_back(grown(*box, -3));
        }
    }
    REQUIRE_FALSE(boxes.empty());
    for (auto box = boxes.begin(); box != boxes.end(); ++box) {
        CHECK(QRectF(QPointF(), size).contains(*box));
        CHECK(std::none_of(boxes.begin(), box, [&](const QRectF& other) { return other.intersects(*box); }));
    }
}

TEST_CASE("Without a caption, the legend names a change of rule") {
    SceneMaker maker(scenarioWith(numberedNodes(3) + R"(, "steps": [{"set": {"strategy": "jump"}}])"));
    const auto svgOf = [&](bool hasCaption) {
        return toSvg(Figure(maker, 1, {.layers = {.switched = {{Layer::Caption, hasCaption}}}}));
    };
    CHECK(svgOf(false).contains("now: Jump hash"));
    CHECK_FALSE(svgOf(true).contains("now: Jump hash"));
}

TEST_CASE("A look fades into another as Qt would blend them") {
    // An odd number of pixels, since they are mixed in fours.
    const QSize size(501, 451);
    FieldCache fields(std::make_shared<PendingPicture>(
                          sceneOf(numberedNodes(3) + R"(, "steps": [{"add": "D"}])"), size, PictureOptions{}),
                      {size}, {});
    QImage expected = fields.image(Look::Before).copy();
    QPainter painter(&expected);
    painter.setOpacity(0.25);
    painter.drawImage(0, 0, fields.image(Look::After));
    painter.end();
    QImage mixed = fields.image(Look::Before);
    mixInto(mixed, mixed, fields.image(Look::After), 0.25);
    CHECK(mixed != fields.image(Look::Before));
    CHECK(std::ranges::equal(std::span(mixed.constBits(), mixed.sizeInBytes()),
                             std::span(expected.constBits(), expected.sizeInBytes()),
                             [](int one, int other) { return std::abs(one - other) <= 2; }));
}

TEST_CASE("An arc has its owner's colour, before and after a step") {
    const QSize size(800, 800);
    const bool clockwise = GENERATE(true, false);
    const Picture picture(
        sceneOf(std::string(R"("space": 100, "direction": ")") + (clockwise ? "" : "counter") + R"(clockwise",
        "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}],
        "steps": [{"remove": "B"}], "figure": {"hide": ["marks"]})"),
        size, {});
    const auto colorAt = [&](double turn, double time) {
        return rendered(picture, size, time)
            .pixelColor(picture.ring()->pointAt(turn, picture.ring()->radius()).toPoint());
    };
    const double arcOfB = clockwise ? 0.3 : 0.7;
    CHECK(colorAt(arcOfB, 0) == Theme::light().nodeColor(1));
    CHECK(colorAt(arcOfB, 1) == Theme::light().nodeColor(clockwise ? 2 : 0));
    CHECK(colorAt(0.99, 1) == Theme::light().nodeColor(clockwise ? 0 : 2));
}

TEST_CASE("Any step of any scenario can be drawn and pointed at") {
    const QSize size(640, 560);
    for (unsigned seed = 0; seed < 24; ++seed) {
        Replay replay(randomScenario(seed));
        for (std::size_t step = 0; step <= replay.scenario().steps.size(); ++step) {
            CAPTURE(seed, step);
            const auto scene = std::make_shared<const Scene>(replay.transition(step));
            const Picture picture(scene, size,
                                  {.zoom = step % 3 == 0 ? Zoom{0.9, 0.4} : Zoom{}, .foundKeys = {"key-1"}});
            QImage image = rendered(picture, size, static_cast<double>(step % 5) / 4);
            REQUIRE_FALSE(image.allGray());
            for (int x = 0; x < size.width(); x += 7) {
                const std::optional<Hit> hit = picture.hitAt(QPointF(x, 300));
                REQUIRE((!hit || !hit->explanation.isEmpty()));
            }
            QPainter painter(&image);
            makeLoadChart(scene)->paint(painter, {320, 240}, {});
            HistoryChart(loadHistoryAround(replay, *scene, replay.scenario().steps.size(), {}), step)
                .paint(painter, {320, 240}, {});
        }
    }
}

TEST_CASE("A comparison's legend names only what its charts draw") {
    const auto symbolsOf = [](const std::string& fields) {
        std::vector<Symbol> symbols;
        for (const LegendEntry& entry :
             sharedLoadLegend({sceneOf(fields + R"(, "keys": {"count": 1000})")})) {
            symbols.push_back(entry.symbol);
        }
        return symbols;
    };
    const std::string join = R"(, "steps": [{"add": "new"}])";
    CHECK(symbolsOf(numberedNodes(3) + join) == std::vector{Symbol::Line, Symbol::Diamond, Symbol::Outline});
    CHECK(symbolsOf(numberedNodes(50) + join) == std::vector{Symbol::Line, Symbol::DashedLine});
    CHECK(symbolsOf(numberedNodes(3) + R"(, "strategy": "rendezvous")") == std::vector{Symbol::Line});
}

TEST_CASE("Text has a contrast of 4.5 to 1 in both themes") {
    for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
        for (const QColor& ground : {theme->background, theme->panel, theme->control, theme->selection}) {
            for (const QColor& ink : {theme->text, theme->mutedText, theme->danger, theme->accent}) {
                CHECK(contrast(ink, ground) >= 4.5);
            }
        }
        for (NodeId node = 0; node < 100; ++node) {
            CHECK(contrast(textColorOn(theme->nodeColor(node)), theme->nodeColor(node)) >= 4.5);
        }
    }
    CHECK(contrast(Qt::black, Qt::white) == Approx(21));
}

TEST_CASE("Each copy is a band in its holder's colour, and a failure leaves a hole in it") {
    const QSize size(800, 800);
    const std::string ring =
        R"("space": 100, "replicas": 3, "keys": {"count": 200}, "figure": {"hide": ["marks"]}, "nodes": [{"name": "A", "tokens": [10]},
        {"name": "B", "tokens": [30]}, {"name": "C", "tokens": [55]}, {"name": "D", "tokens": [80]}], "steps": [)";
    // The colours met on the way inward at position 20, other than the ground.
    const auto bandsAfter = [&](const std::string& steps) {
        const Picture picture(sceneOf(ring + steps + "]"), size, {});
        const QImage image = rendered(picture, size, 1);
        std::string names;
        for (int depth = -4; depth < 38; ++depth) {
            const QColor color =
                image.pixelColor(picture.ring()->pointAt(0.2, picture.ring()->radius() - depth).toPoint());
            for (NodeId node = 0; node < 4; ++node) {
                if (const char name = static_cast<char>('A' + node);
                    color == Theme::light().nodeColor(node) && !names.ends_with(name)) {
                    names += name;
                }
            }
        }
        return names;
    };
    CHECK(bandsAfter("") == "BCD");
    CHECK(bandsAfter(R"({"fail": "C"})") == "BD");
    CHECK(bandsAfter(R"({"fail": "C"}, {"repair": true})") == "BDA");
}

TEST_CASE("A marker stands at its token, even in a clump") {
    const Picture picture(
        sceneOf(
            R"("space": 1000, "nodes": [{"name": "A", "tokens": [250, 251, 252, 253, 254, 255]}, {"name": "B", "tokens": [700]}])"),
        QSize(800, 800), {});
    for (int position = 0; position < 1000; position += 5) {
        const std::optional<Hit> hit =
            picture.hitAt(picture.ring()->pointAt(position / 1000.0, picture.ring()->radius() + 9));
        CHECK((!hit || !hit->token || std::abs(static_cast<int>(hit->token->position) - position) < 10));
    }
}

TEST_CASE("No two of the first three dozen databases have nearly the same colour") {
    for (NodeId node = 0; node < 36; ++node) {
        for (NodeId other = 0; other < node; ++other) {
            const QColor one = Theme::light().nodeColor(node);
            const QColor two = Theme::light().nodeColor(other);
            CHECK(std::hypot(one.red() - two.red(), one.green() - two.green(), one.blue() - two.blue()) > 30);
        }
    }
}

TEST_CASE("No text in no room gets the smallest type") {
    CHECK(fontFitting({}, -5, 14, 9, QFont::Normal).pixelSize() == 9);
}

} // namespace ringlab::test
