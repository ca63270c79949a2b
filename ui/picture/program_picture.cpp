#include "ui/picture/program_picture.h"

#include "core/base/text.h"
#include "core/ledger/replay.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/paragraphs.h"
#include "ui/picture/text_drawing.h"

#include <QPainter>

#include <numeric>

namespace ringlab {
namespace {

constexpr double titlesHeight = 64;

bool isAboutChange(Check check, const Example& example) {
    return check == Check::Join || check == Check::Leave ||
           (check == Check::Members && !example.change().joins);
}

/// The first few, and among them the one that the words name.
std::vector<std::size_t> keysToShow(const Example& example) {
    std::vector<std::size_t> keys(std::min<std::size_t>(16, example.owners.size()));
    std::iota(keys.begin(), keys.end(), 0);
    if (!example.wrong.empty()) {
        keys.back() = std::max(keys.back(), example.wrong.front());
    }
    return keys;
}

ScenePointer ringScene(Check check, const Example& example, const Settings& scenarios) {
    Script script = example.script;
    // Few enough to be drawn one by one, unless it is their balance that matters.
    script.keys.resize(
        std::min<std::size_t>(script.keys.size(), check == Check::Balance ? script.keys.size() : 120));
    const Settings settings = check == Check::Exact
                                  ? scenarios
                                  : changed(defaultSettings, {.vnodes = check == Check::Balance ? 100 : 6});
    const Transition step = Replay(script.asScenario(settings)).transition(script.changes.size());
    return std::make_shared<const Scene>(isAboutChange(check, example) ? step : stillTransition(step.after));
}

} // namespace

ProgramPicture::ProgramPicture(const CheckResult& result, const Settings& settings, QSizeF size)
    : check_(result.check), example_(result.example.value()), keys_(keysToShow(example_)),
      scene_(ringScene(check_, example_, settings)), half_(size.width() / 2, size.height()),
      ring_(scene_, half_ - QSizeF(0, titlesHeight),
            {.foundKeys = check_ == Check::Exact ? example_.forOneKey().keys : std::vector<std::string>(),
             .caption = Caption{},
             .layers = {.switched = {
                            {Layer::Databases, false}, {Layer::Flows, false}, {Layer::TokenNames, false}}}}) {
    for (const std::string& member : example_.script.membersAfter(example_.script.changes.size())) {
        rows_.push_back({member});
    }
    for (const std::size_t key : keys_) {
        const auto row = std::ranges::find(rows_, example_.owners[key], &Row::owner);
        (row != rows_.end() ? *row : rows_.emplace_back(example_.owners[key])).keys.push_back(key);
    }
    if (rows_.size() > 10) {
        std::erase_if(rows_, [](const Row& row) { return row.keys.empty(); });
    }
}

QString ProgramPicture::ringRemark() const {
    if (isAboutChange(check_, example_)) {
        return (example_.change().joins ? Text::tr("Every key that moves goes to %1.")
                                        : Text::tr("Only the keys of %1 move."))
            .arg(shortened(example_.change().name));
    }
    if (check_ == Check::Balance) {
        return Text::tr("The busiest database has %1 its fair share.")
            .arg(factorText(scene_->after().figures.imbalance.value_or(1)));
    }
    return check_ == Check::Exact ? Text::tr("It follows the scenario’s rule.")
                                  : Text::tr("Each key has one owner, the same in every run.");
}

QString ProgramPicture::headline() const {
    if (check_ == Check::Balance) {
        return Text::tr("The percentages count all %1 keys.").arg(grouped(example_.owners.size()));
    }
    const auto wrong = std::ranges::count_if(
        keys_, [&](std::size_t key) { return std::ranges::binary_search(example_.wrong, key); });
    if (wrong == 0) {
        return Text::tr("No key moved wrongly.");
    }
    return (check_ == Check::Members
                ? Text::tr("The crossed keys belong to no current database: %1 of these %2.")
            : check_ == Check::Exact
                ? Text::tr("The crossed keys have another owner under the rule: %1 of these %2.")
            : isAboutChange(check_, example_)
                ? Text::tr("The crossed keys moved, but should have stayed: %1 of these %2.")
                : Text::tr("The crossed keys had another owner in the other run: %1 of these %2."))
        .arg(wrong)
        .arg(keys_.size());
}

void ProgramPicture::paintKey(QPainter& painter, const QRectF& box, std::size_t key,
                              const Theme& theme) const {
    const bool isWrong = std::ranges::binary_search(example_.wrong, key);
    const bool differs = !example_.earlier.empty() && example_.earlier[key] != example_.owners[key];
    const QColor color = isWrong ? theme.danger : theme.text;
    painter.setPen(QPen(differs || isWrong ? color : theme.border, isWrong ? 2 : 1));
    painter.setBrush(isWrong ? mix(theme.background, theme.danger, 0.1) : theme.background);
    painter.drawRoundedRect(box, 6, 6);
    const QRectF words = box.adjusted(isWrong ? 17 : 3, 2, -3, -2);
    const auto write = [&](const QRectF& place, const QString& text, QFont::Weight weight) {
        const QFont font =
            fontFitting(text, place.width(), qRound(std::min(14.0, box.height() * 0.38)), 8, weight);
        drawLabel(painter, place, elided(text, font, place.width() + 1), font, color);
    };
    write(words.adjusted(0, 0, 0, differs ? -words.height() / 2 : 0), shortened(example_.script.keys[key]),
          QFont::DemiBold);
    if (differs) {
        write(words.adjusted(0, words.height() / 2, 0, 0),
              (check_ == Check::Exact ? Text::tr("rule: %1") : Text::tr("was on %1"))
                  .arg(shortened(example_.earlier[key])),
              QFont::Normal);
    }
    if (isWrong) {
        drawCross(painter, {box.left() + 11, box.center().y()}, 4, color);
    }
}

void ProgramPicture::paintRows(QPainter& painter, const QRectF& area, const Theme& theme) const {
    constexpr double nameWidth = 96;
    const auto columns = static_cast<std::size_t>(std::max(1.0, (area.width() - nameWidth) / 84));
    const auto linesOf = [&](const Row& row) {
        return std::max<std::size_t>(1, (row.keys.size() + columns - 1) / columns);
    };
    std::size_t lineCount = 0;
    for (const Row& row : rows_) {
        lineCount += linesOf(row);
    }
    const QSizeF cell((area.width() - nameWidth) / static_cast<double>(columns),
                      std::min(46.0, area.height() / static_cast<double>(lineCount)));
    double top = area.top();
    for (const Row& row : rows_) {
        painter.fillRect(QRectF(area.left(), top, area.width(), 1), theme.border);
        const std::optional<NodeId> node = scene_->cluster().find(row.owner);
        const QRectF head(area.left(), top, nameWidth - 6, cell.height());
        if (node) {
            drawBadge(painter, {head.left() + 14, head.center().y()}, std::min(13.0, cell.height() * 0.42),
                      scene_->marks[*node], theme.nodeColor(*node), false, theme);
        }
        const QString name =
            !node ? quote(row.owner)
            : check_ == Check::Balance
                ? percentText(static_cast<double>(std::ranges::count(example_.owners, row.owner)) /
                              static_cast<double>(example_.owners.size()))
            : scene_->marks[*node] == toQString(row.owner) ? QString()
                                                           : shortened(row.owner);
        const QRectF place = head.adjusted(node ? 33 : 0, 0, 0, 0);
        drawLabel(painter, place, elided(name, pictureFont(14), place.width()), pictureFont(14),
                  node ? theme.text : theme.danger, Qt::AlignLeft);
        for (std::size_t index = 0; index < row.keys.size(); ++index) {
            const std::size_t line = index / columns;
            const QPointF corner(area.left() + nameWidth +
                                     static_cast<double>(index % columns) * cell.width(),
                                 top + static_cast<double>(line) * cell.height());
            paintKey(painter, QRectF(corner, cell).adjusted(0, 4, -5, -3), row.keys[index], theme);
        }
        top += static_cast<double>(linesOf(row)) * cell.height();
    }
}

void ProgramPicture::paint(QPainter& painter, const Theme& theme) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF heading(12, 8, half_.width() - 24, titlesHeight - 10);
    const QString name = shortened(example_.change().name);
    const QString title =
        example_.change().joins ? Text::tr("%2, after %1 joins") : Text::tr("%2, after %1 leaves");
    const auto titled = [&](const QString& side) {
        return isAboutChange(check_, example_) ? title.arg(name, side) : side;
    };
    Paragraphs({{titled(Text::tr("A correct ring")), Paragraph::Tone::Strong},
                {ringRemark(), Paragraph::Tone::Muted}},
               heading, 17)
        .paint(painter, theme);
    Paragraphs(
        {{titled(Text::tr("The program")), Paragraph::Tone::Strong}, {headline(), Paragraph::Tone::Muted}},
        heading.translated(half_.width(), 0), 17)
        .paint(painter, theme);
    paintRows(
        painter,
        QRectF(half_.width() + 12, titlesHeight + 4, half_.width() - 24, half_.height() - titlesHeight - 12),
        theme);
    painter.fillRect(QRectF(half_.width(), 10, 1, half_.height() - 20), theme.border);
    painter.translate(0, titlesHeight);
    ring_.paintStill(painter, theme);
}

} // namespace ringlab
