#include "tests/support/scenarios.h"
#include "ui/document/lessons.h"
#include "ui/picture/picture.h"
#include "ui/picture/scene_maker.h"
#include "ui/picture/text_drawing.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QDir>
#include <QPainter>

#include <cstdio>

namespace ringlab::test {

namespace {

constexpr QSize frameSize(750, 600);
constexpr int columns = 3;
constexpr int framesPerSheet = 9;
constexpr int titleHeight = 22;

struct Shot {
    QString title;
    ScenePointer scene;
    PictureOptions options;
};

/// Writes NAME-1.png, NAME-2.png and so on.
void writeSheets(const QString& path, const std::vector<Shot>& shots) {
    for (std::size_t first = 0; first < shots.size(); first += framesPerSheet) {
        const auto count = static_cast<int>(std::min<std::size_t>(framesPerSheet, shots.size() - first));
        const QSize cell = frameSize + QSize(2, titleHeight);
        QImage sheet(columns * cell.width(), (count + columns - 1) / columns * cell.height(),
                     QImage::Format_RGB32);
        sheet.fill(Theme::light().border);
        QPainter painter(&sheet);
        for (int index = 0; index < count; ++index) {
            const Shot& shot = shots[first + static_cast<std::size_t>(index)];
            painter.resetTransform();
            const int row = index / columns;
            painter.translate(index % columns * cell.width(), row * cell.height());
            drawLabel(painter, QRectF(6, 0, frameSize.width(), titleHeight), shot.title, pictureFont(14),
                      Qt::black, Qt::AlignLeft);
            painter.translate(0, titleHeight);
            painter.fillRect(QRect({}, frameSize), Qt::white);
            Picture(shot.scene, frameSize, shot.options)
                .paintDirectly(painter, {.time = shot.options.isWithheld ? Beats::ends.front() : 1});
        }
        const QString file = QStringLiteral("%1-%2.png").arg(path).arg(first / framesPerSheet + 1);
        if (!sheet.save(file)) {
            throw std::runtime_error(file.toStdString() + " cannot be written");
        }
    }
}

void writeLessons(const QDir& folder) {
    std::vector<Shot> told;
    std::vector<Shot> asked;
    std::vector<Shot> cold;
    for (const QString& id : lessonIds()) {
        SceneMaker maker(loadLesson(id));
        for (std::size_t step = 0; step <= maker.scenario().steps.size(); ++step) {
            const ScenePointer scene = maker.scenes(step).front();
            const QString title = QStringLiteral("%1, step %2").arg(id).arg(step);
            told.push_back({title, scene});
            cold.push_back({QString::number(cold.size() + 1), scene, {.caption = Caption{}}});
            if (!scene->annotation.question.isEmpty()) {
                asked.push_back({title, scene, {.isNeutral = scene->asksAboutOwners(), .isWithheld = true}});
            }
        }
    }
    writeSheets(folder.filePath(QStringLiteral("lessons")), told);
    writeSheets(folder.filePath(QStringLiteral("questions")), asked);
    writeSheets(folder.filePath(QStringLiteral("uncaptioned")), cold);
}

void writeCases(const QDir& folder) {
    for (const auto& [databases, keys] : {std::pair(3, 240), {12, 2400}, {100, 100'000}, {1000, 1'000'000}}) {
        std::vector<Shot> shots;
        for (const int copies : {1, 3}) {
            for (const int vnodes : {1, 16, 256}) {
                // After the join there are as many as the sheet's name says, and three copies have room to be
                // repaired.
                const std::string last = "DB " + std::to_string(databases + (databases == 3 ? 1 : 0));
                SceneMaker maker(
                    scenarioWith(numberedNodes(std::max(3, databases - 1)) + R"(, "keys": {"count": )" +
                                 std::to_string(keys) + R"(}, "replicas": )" + std::to_string(copies) +
                                 R"(, "vnodes": )" + std::to_string(vnodes) + R"(, "steps": [{"add": ")" +
                                 last + R"("}, {"fail": "DB 2"}, {"repair": true}])"));
                for (std::size_t step = 1; step <= 3; ++step) {
                    shots.push_back({QStringLiteral("virtual nodes: %1, copies: %2").arg(vnodes).arg(copies),
                                     maker.scenes(step).front()});
                }
            }
        }
        writeSheets(folder.filePath(QStringLiteral("%1-databases").arg(databases)), shots);
    }
}

} // namespace

} // namespace ringlab::test

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    ringlab::loadBundledFonts();
    ringlab::prepareApplication(
        ringlab::languageByCode(arguments.value(2)).value_or(ringlab::languages.front()));
    const QDir folder(arguments.value(1));
    try {
        folder.mkpath(QStringLiteral("."));
        ringlab::test::writeLessons(folder);
        ringlab::test::writeCases(folder);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    std::printf("The sheets are in %s\n", qPrintable(folder.absolutePath()));
    return 0;
}
