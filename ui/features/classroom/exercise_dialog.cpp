#include "ui/features/classroom/exercise_dialog.h"

#include "core/base/text.h"
#include "ui/figures/exercise_picture.h"
#include "ui/figures/worksheet.h"
#include "ui/picture/drawing.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/exercise_words.h"

#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace ringlab {

namespace {

constexpr int sideWidth = 360;

} // namespace

class ExerciseDialog::Board : public QWidget {
public:
    Board(ExerciseDialog& dialog, const Theme& theme) : dialog_(dialog), theme_(theme) {
        // On a small screen the question goes below it or, if that is wider than it is high, beside it.
        const QSize room = roomOnScreen(dialog);
        const int widest = room.width() - 20 - (room.width() > room.height() ? sideWidth : 0);
        setMinimumSize(QSize(520, 440).scaled(
            QSize(520, 440).boundedTo({std::max(widest, 200), room.height()}), Qt::KeepAspectRatio));
    }

    double scale() const { return std::min(width() / 560.0, height() / 480.0); }
    Picture picture() const {
        return exercisePicture(dialog_.exercise_, QSizeF(size()) / scale(), dialog_.isChecked_);
    }
    QPointF pointOf(const Picture& shown, Position position) const {
        return shown.ring()->pointAt(dialog_.exercise_.scenario.settings.space.turnOf(position),
                                     shown.ring()->radius());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Exercise& exercise = dialog_.exercise_;
        const Picture shown = picture();
        const bool picksDatabases =
            exercise.kind != ExerciseKind::Join && exercise.kind != ExerciseKind::NewToken;
        Frame frame{.theme = &theme_};
        if (picksDatabases) {
            frame.selected = {dialog_.given_.begin(), dialog_.given_.end()};
        }
        QPainter painter(this);
        painter.fillRect(rect(), theme_.background);
        painter.scale(scale(), scale());
        shown.paintDirectly(painter, frame);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const std::uint32_t choice : dialog_.given_) {
            if (exercise.kind == ExerciseKind::NewToken) {
                drawDiamond(painter, pointOf(shown, choice), 11, theme_.accent, theme_.background);
            } else if (const std::optional<QPointF> dot =
                           picksDatabases ? std::nullopt
                                          : shown.pointOfKey(exercise.outcome.after->keys->rankOf(choice))) {
                painter.setPen(QPen(theme_.accent, 2.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawEllipse(*dot, 9, 9);
            }
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const Exercise& exercise = dialog_.exercise_;
        const Picture shown = picture();
        const QPointF point = event->position() / scale();
        const Hit hit = shown.hitAt(point).value_or(Hit{});
        if (exercise.kind == ExerciseKind::NewToken) {
            dialog_.toggle(static_cast<std::uint32_t>(
                exercise.scenario.settings.space.nearest(shown.ring()->placeAt(point))));
        } else if (exercise.kind == ExerciseKind::Join && hit.key) {
            dialog_.toggle(exercise.outcome.after->keys->id(*hit.key));
        } else if (exercise.kind != ExerciseKind::Join && hit.token) {
            dialog_.toggle(hit.token->node);
        }
    }

private:
    ExerciseDialog& dialog_;
    const Theme& theme_;
};

ExerciseDialog::ExerciseDialog(const Theme& theme, QWidget* parent)
    : QDialog(parent), board_(new Board(*this, theme)), side_(new QScrollArea),
      seed_(numberBox("seed", 0, WorksheetOptions::largestSeed, 1)),
      question_(named(styledLabel("question"), "question")), hint_(styledLabel("muted")),
      choices_(new QWidget), choiceGrid_(new QGridLayout(choices_)),
      verdict_(named(styledLabel("question"), "verdict")), reason_(named(styledLabel("reason"), "reason")),
      score_(styledLabel("muted")), onward_(named(new QPushButton, "onward")) {
    setWindowTitle(Text::tr("Exercises"));
    resizeWithinScreen(*this, {1100, 660});
    choiceGrid_->setContentsMargins({});
    onward_->setAutoDefault(false);
    auto* close = new QPushButton(Text::tr("Close"));
    close->setAutoDefault(false);
    auto* set = new QFormLayout;
    set->addRow(Text::tr("Set number"), seed_);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(12);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{score_, question_, hint_, choices_, onward_, verdict_, reason_}) {
        column->addWidget(widget);
    }
    column->addStretch();
    column->addLayout(set);
    column->addWidget(close);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(board_, 1);
    // Its text changes length with each question, so it scrolls where it must.
    side_->setWidget(side);
    side_->setWidgetResizable(true);
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    side_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QSize room = roomOnScreen(*this);
    side_->setFixedWidth(room.width() < 2 * sideWidth && room.height() > room.width() ? room.width()
                                                                                      : sideWidth);
    side_->setMinimumHeight(std::clamp(room.height() - board_->minimumHeight(), 0, 380));
    row->addWidget(side_);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(onward_, &QPushButton::clicked, this, &ExerciseDialog::checkOrMoveOn);
    // Queued, because the click that ends the typing may be on a choice which the new set replaces.
    connect(
        seed_, &QSpinBox::valueChanged, this,
        [this] {
            kind_ = tried_ = right_ = 0;
            pose();
        },
        Qt::QueuedConnection);
    pose();
}

QPoint ExerciseDialog::pointOf(Position position) const {
    return board_->mapTo(this, (board_->pointOf(board_->picture(), position) * board_->scale()).toPoint());
}

void ExerciseDialog::pose() {
    exercise_ = makeExercise(static_cast<ExerciseKind>(kind_), static_cast<std::uint64_t>(seed_->value()));
    given_.clear();
    isChecked_ = false;
    question_->setText(questionOf(exercise_));
    hint_->setText(exercise_.kind == ExerciseKind::NewToken ? Text::tr("Click a place on the ring.")
                   : exercise_.kind == ExerciseKind::Join   ? Text::tr("Click the keys.")
                                                            : Text::tr("Click the markers on the ring."));
    addChoices();
    showState();
    side_->ensureVisible(0, 0);
}

void ExerciseDialog::addChoices() {
    choices_->setEnabled(true);
    qDeleteAll(choices_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QWidget* previous = nullptr;
    const auto add = [&](QWidget* choice, int index) {
        choiceGrid_->addWidget(choice, index / 4, index % 4);
        choice->show();
        if (previous == nullptr) {
            choice->setFocus();
        }
        setTabOrder(previous != nullptr ? previous : seed_, choice);
        setTabOrder(choice, onward_);
        previous = choice;
    };
    if (exercise_.kind == ExerciseKind::NewToken) {
        QSpinBox* position =
            numberBox("position", -1, static_cast<int>(exercise_.scenario.settings.space.last()), -1);
        position->setSpecialValueText(Text::tr("Position"));
        position->setKeyboardTracking(true);
        connect(position, &QSpinBox::valueChanged, this,
                [this](int value) { toggle(static_cast<std::uint32_t>(std::max(value, 0))); });
        add(position, 0);
        position->selectAll();
        return;
    }
    const bool picksKeys = exercise_.kind == ExerciseKind::Join;
    const Cluster& cluster = *exercise_.outcome.after->cluster;
    for (std::uint32_t id = 0; id < (picksKeys ? exercise_.scenario.keys.size() : cluster.idCount()); ++id) {
        auto* button =
            new QPushButton(toQString(picksKeys ? exercise_.scenario.keys.name(id) : cluster.node(id).name));
        button->setCheckable(true);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, id] { toggle(id); });
        add(button, static_cast<int>(id));
    }
}

void ExerciseDialog::toggle(std::uint32_t choice) {
    if (isChecked_) {
        return;
    }
    if (exercise_.kind == ExerciseKind::Owner || exercise_.kind == ExerciseKind::NewToken) {
        given_ = {choice};
    } else if (given_.erase(choice) == 0) {
        given_.insert(choice);
    }
    showState();
}

void ExerciseDialog::checkOrMoveOn() {
    if (!isChecked_) {
        isChecked_ = true;
        ++tried_;
        right_ += exercise_.isRight(given_) ? 1 : 0;
        onward_->setFocus();
        showState();
    } else if (++kind_ < exerciseKindCount) {
        pose();
    } else {
        seed_->setValue(seed_->value() % seed_->maximum() + 1);
    }
}

void ExerciseDialog::showState() {
    std::uint32_t id = 0;
    for (QPushButton* button : choices_->findChildren<QPushButton*>()) {
        button->setChecked(given_.contains(id++));
    }
    if (auto* position = choices_->findChild<QSpinBox*>();
        position != nullptr && !given_.empty() && position->value() != static_cast<int>(*given_.begin())) {
        position->setValue(static_cast<int>(*given_.begin()));
    }
    choices_->setEnabled(!isChecked_);
    onward_->setEnabled(isChecked_ || !given_.empty());
    const bool isOver = isChecked_ && kind_ + 1 == exerciseKindCount;
    onward_->setText(isOver ? Text::tr("Next set") : isChecked_ ? Text::tr("Next") : Text::tr("Check"));
    onward_->setDefault(true);
    score_->setText(
        isOver ? Text::tr("Set %1 is finished. Right: %2 of %3")
                     .arg(QString::number(seed_->value()), grouped(right_), grouped(tried_))
               : Text::tr("Question %1 of %2 · Right so far: %3 of %4")
                     .arg(grouped(kind_ + 1), grouped(exerciseKindCount), grouped(right_), grouped(tried_)));
    verdict_->setText(!isChecked_ ? QString()
                                  : (exercise_.isRight(given_) ? Text::tr("Right: %1.")
                                                               : Text::tr("Not quite. The answer: %1."))
                                        .arg(answerOf(exercise_)));
    reason_->setText(isChecked_ ? reasonFor(exercise_) : exerciseRules().join(u' '));
    board_->update();
}

} // namespace ringlab
