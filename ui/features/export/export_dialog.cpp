#include "ui/features/export/export_dialog.h"

#include "core/base/refusal.h"
#include "core/words/numbers.h"
#include "ui/features/stage/layer_menu.h"
#include "ui/figures/handout_page.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace ringlab {
namespace {

constexpr QSize previewSize(720, 460);
constexpr QSize previewMargin(16, 16);

QComboBox* makeChoice(const char* name, const QStringList& items, int current) {
    auto* box = named(new QComboBox, name);
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

bool goTogether(const ExportPreferences& choices) {
    try {
        checkLayout(choices.format, choices.options.layout);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

QPixmap onCheckerboard(const QImage& image) {
    constexpr int square = 10;
    QPixmap pixmap(image.size());
    pixmap.fill(Qt::white);
    QPainter painter(&pixmap);
    for (int row = 0; row * square < image.height(); ++row) {
        for (int column = row % 2; column * square < image.width(); column += 2) {
            painter.fillRect(column * square, row * square, square, square, QColor(0xECEEF1));
        }
    }
    painter.drawImage(0, 0, image);
    return pixmap;
}

void copyToClipboard(const Figure& figure) {
    auto data = std::make_unique<QMimeData>();
    data->setImageData(figure.toImage());
    if (platform().takesVectorsOnClipboard()) {
        data->setData(QStringLiteral("image/svg+xml"), toSvg(figure));
    }
    QGuiApplication::clipboard()->setMimeData(data.release());
}

FigureOptions withViewOf(Workspace& workspace, FigureOptions options) {
    options.zoom = workspace.attention().view().zoom;
    options.foundKeys = workspace.attention().view().foundKeys;
    const Cluster& cluster = workspace.document().cluster();
    if (const NodeId selected = firstOf(workspace.attention().selection());
        selected != noNode && cluster.traits().hasFingers) {
        options.from = cluster.node(selected).name;
    }
    return options;
}

} // namespace

void copyFigure(Workspace& workspace, QWidget* parent) {
    FigureOptions options = withViewOf(workspace, ExportPreferences::load().options);
    options.layout = FigureLayout::OneStep;
    const auto figure = std::make_shared<std::optional<Figure>>();
    const auto make = [=, &maker = workspace.evaluator().maker(),
                       step = workspace.document().step()](std::size_t, const Cancellation& cancellation) {
        figure->emplace(maker, step, options, cancellation);
    };
    waitForExport(
        parent, {1, make, [figure](std::size_t) { copyToClipboard(figure->value()); }},
        [&workspace] { Q_EMIT workspace.message(Text::tr("The picture is on the clipboard.")); },
        &workspace.evaluator().worker());
}

ExportDialog::ExportDialog(Workspace& workspace, QString name, QWidget* parent)
    : QDialog(parent), workspace_(workspace), commands_(workspace), draft_(workspace.document().draft()),
      name_(std::move(name)), preferences_(ExportPreferences::load()),
      preview_(named(plainLabel(), "preview")), progress_(progressBar([this] { return worker_.progress(); })),
      copy_(named(new QPushButton(Text::tr("Copy")), "copy")),
      save_(named(new QPushButton(Text::tr("Save…")), "save")), worker_(&workspace.evaluator().worker()) {
    setWindowTitle(Text::tr("Export"));
    preferences_.options = withViewOf(workspace, preferences_.options);
    // On a narrow screen, the form goes below it.
    const int widest = roomOnScreen(*this).width() - 44;
    constexpr QSize whole = previewSize + previewMargin;
    preview_->setFixedSize(whole * std::min(1.0, static_cast<double>(widest) / whole.width()));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(copy_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::AcceptRole);
    save_->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, &ExportDialog::save);
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(&worker_, &BackgroundWorker::failed, this, &ExportDialog::showProblem);

    auto* side = new QVBoxLayout;
    side->addLayout(makeForm());
    side->addStretch();
    side->addWidget(progress_);
    side->addWidget(buttons);
    auto* columns = new QHBoxLayout(this);
    columns->setSizeConstraint(QLayout::SetFixedSize);
    columns->setSpacing(16);
    columns->addWidget(preview_);
    columns->addLayout(side);
    readForm();
}

QFormLayout* ExportDialog::makeForm() {
    const FigureOptions& options = preferences_.options;
    format_ = makeChoice("format",
                         {nameOf(ExportFormat::Png), nameOf(ExportFormat::Svg), nameOf(ExportFormat::Pdf),
                          nameOf(ExportFormat::Csv), nameOf(ExportFormat::Gif),
                          nameOf(ExportFormat::PngFrames), nameOf(ExportFormat::WebPage)},
                         static_cast<int>(preferences_.format));
    layout_ = makeChoice("layout",
                         {Text::tr("This step"), Text::tr("Before and after"), Text::tr("Every step, in one"),
                          Text::tr("Every step, a file or page each"), Text::tr("Question and answer"),
                          Text::tr("Handout with notes")},
                         draft_.scenario.steps.empty() || !draft_.scenario.panes.empty()
                             ? 0
                             : static_cast<int>(options.layout));
    background_ = makeChoice(
        "background",
        {Text::tr("White"), Text::tr("Transparent"), Text::tr("Dark"), Text::tr("White, no colour")},
        static_cast<int>(options.background));
    sizePreset_ = named(new QComboBox, "sizePreset");
    sizePreset_->setPlaceholderText(Text::tr("Your own"));
    for (const auto& [text, size] :
         {std::pair(Text::tr("Slide, 16:9"), QSize(1920, 1080)),
          std::pair(Text::tr("Slide, 4:3"), QSize(1600, 1200)),
          std::pair(Text::tr("Slide, 4K"), QSize(3840, 2160)),
          std::pair(Text::tr("Small, for a GIF"), gifSize), std::pair(Text::tr("Square"), QSize(1400, 1400)),
          std::pair(Text::tr("Page, upright"), QSize(1240, 1754))}) {
        sizePreset_->addItem(text, size);
    }
    width_ = numberBox("width", Drawing::smallestSide, Drawing::largestSide, options.size.width());
    height_ = numberBox("height", Drawing::smallestSide, Drawing::largestSide, options.size.height());
    textScale_ = numberBox("textScale", qRound(100 * FigureOptions::smallestTextScale),
                           qRound(100 * FigureOptions::largestTextScale), qRound(100 * options.textScale));
    textScale_->setSingleStep(10);
    textScale_->setSuffix(QLocale().percent());
    caption_ = named(new QLineEdit(options.caption), "caption");
    caption_->setPlaceholderText(Text::tr("Written from the figures"));
    caption_->setClearButtonEnabled(true);
    caption_->setMaxLength(200);
    withChart_ = named(new QCheckBox(Text::tr("Include the load chart")), "withChart");
    withChart_->setChecked(options.withChart);
    lockAxes_ = named(new QCheckBox(Text::tr("Same axis for every step")), "lockAxes");
    lockAxes_->setChecked(options.lockAxes);

    for (QComboBox* box : {format_, layout_, background_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::readForm);
    }
    for (QSpinBox* box : {width_, height_, textScale_}) {
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::readForm);
    }
    for (QCheckBox* box : {withChart_, lockAxes_}) {
        connect(box, &QCheckBox::toggled, this, &ExportDialog::readForm);
    }
    // A choice brings along what it needs.
    connect(layout_, &QComboBox::activated, this, [this](int layout) {
        if (static_cast<FigureLayout>(layout) == FigureLayout::Handout) {
            format_->setCurrentIndex(static_cast<int>(ExportFormat::Pdf));
        }
        if (!goTogether(preferences_)) {
            format_->setCurrentIndex(static_cast<int>(ExportFormat::Png));
        }
    });
    connect(format_, &QComboBox::activated, this, [this](int format) {
        if (!goTogether(preferences_)) {
            layout_->setCurrentIndex(static_cast<int>(FigureLayout::OneStep));
        }
        if (static_cast<ExportFormat>(format) == ExportFormat::Gif &&
            preferences_.options.size == FigureOptions{}.size) {
            width_->setValue(gifSize.width());
            height_->setValue(gifSize.height());
        }
    });
    connect(caption_, &QLineEdit::textChanged, this, &ExportDialog::readForm);
    connect(sizePreset_, &QComboBox::activated, this, [this] {
        const QSize size = sizePreset_->currentData().toSize();
        width_->setValue(size.width());
        height_->setValue(size.height());
    });

    auto* pixels = new QHBoxLayout;
    pixels->addWidget(width_, 1);
    pixels->addWidget(plainLabel(QStringLiteral("×")));
    pixels->addWidget(height_, 1);
    auto* form = new QFormLayout;
    form->setSpacing(9);
    form->addRow(Text::tr("Format"), format_);
    form->addRow(Text::tr("Show"), layout_);
    form->addRow(Text::tr("Size"), sizePreset_);
    form->addRow(Text::tr("Pixels"), pixels);
    form->addRow(Text::tr("Background"), background_);
    form->addRow(Text::tr("Text size"), textScale_);
    form->addRow(Text::tr("Caption"), caption_);
    QPushButton* layers =
        menuButton("layers", [this](QMenu& menu) { fillLayerMenu(menu, workspace_, commands_); });
    layers->setText(Text::tr("Style and layers"));
    layers->setAutoDefault(false);
    connect(&workspace_.document(), &Document::changed, this, &ExportDialog::readForm);
    form->addRow(QString(), layers);
    form->addRow(QString(), withChart_);
    form->addRow(QString(), lockAxes_);
    return form;
}

void ExportDialog::readForm() {
    draft_ = workspace_.document().draft();
    FigureOptions& options = preferences_.options;
    preferences_.format = static_cast<ExportFormat>(format_->currentIndex());
    if (preferences_.format == ExportFormat::WebPage && workspace_.document().hasScript()) {
        // A later step would open with its question answered.
        draft_.step = 0;
    }
    const bool isFigure = isPicture(preferences_.format);
    options.layout = isFigure ? static_cast<FigureLayout>(layout_->currentIndex()) : FigureLayout::OneStep;
    options.background = static_cast<Background>(background_->currentIndex());
    options.size = {width_->value(), height_->value()};
    options.textScale = textScale_->value() / 100.0;
    options.caption = caption_->text();
    options.withChart = withChart_->isChecked();
    options.lockAxes = lockAxes_->isChecked();
    sizePreset_->setCurrentIndex(sizePreset_->findData(options.size));
    for (QWidget* widget : std::initializer_list<QWidget*>{layout_, background_, textScale_, caption_}) {
        widget->setEnabled(isFigure);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{sizePreset_, width_, height_}) {
        widget->setEnabled(isFigure && options.layout != FigureLayout::Handout);
    }
    withChart_->setEnabled(isFigure && draft_.scenario.layers.shows(Layer::Chart) &&
                           options.layout != FigureLayout::QuestionAndAnswer);
    lockAxes_->setEnabled(isFigure && options.withChart);

    figure_.reset();
    worker_.start(
        [this, options, format = preferences_.format, step = draft_.step](const Cancellation& cancellation) {
            checkLayout(format, options.layout);
            return [this, figure = Figure(workspace_.evaluator().maker(), step,
                                          optionsForFormat(options, format), cancellation)] {
                figure_ = figure;
                figure_->showMoment(1, preferences_.options.layout == FigureLayout::QuestionAndAnswer);
                showPreview();
            };
        },
        std::chrono::milliseconds(60));
    if (worker_.isBusy()) {
        showProblem(Text::tr("Working…"));
        progress_->show();
    }
}

void ExportDialog::showPreview() {
    progress_->hide();
    save_->setEnabled(true);
    copy_->setEnabled(isPicture(preferences_.format));
    if (preferences_.format == ExportFormat::WebPage) {
        const std::size_t step = firstStepOfPage(draft_);
        preview_->setText(
            Text::tr(
                "One file that holds all of Ringlab and this scenario. Students open it in a browser, with no installing and no network.") +
            u'\n' +
            (step == 0 ? Text::tr("It opens at the start.") : Text::tr("It opens at step %1.").arg(step)));
        return;
    }
    if (preferences_.format == ExportFormat::Csv) {
        preview_->setText(Text::tr(
            "A table with a row for each of the %Ln keys: its name, position, owner and further copies.",
            nullptr, plural(draft_.scenario.keys.size())));
        return;
    }
    const HandoutPage page(figure_.value(), draft_.scenario);
    const Drawing& drawing = preferences_.options.layout == FigureLayout::Handout
                                 ? static_cast<const Drawing&>(page)
                                 : figure_.value();
    const QSizeF size = drawing.size();
    const QSize room = preview_->size() - previewMargin;
    const double scale = std::min(room.width() / size.width(), room.height() / size.height());
    QPixmap pixmap = onCheckerboard(drawing.toImage(scale * devicePixelRatioF()));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(pixmap);
}

void ExportDialog::showProblem(const QString& message) {
    progress_->hide();
    preview_->setText(message);
    save_->setEnabled(false);
    copy_->setEnabled(false);
}

void ExportDialog::save() {
    platform().askWhereToSave(this, Text::tr("Export"), QDir(preferences_.folder).filePath(name_),
                              format_->currentText(), endingOf(preferences_.format),
                              [this](const QString& path) { saveTo(path); });
}

void ExportDialog::saveTo(const QString& path) {
    const ExportFormat format = path.endsWith(endingOf(preferences_.format))
                                    ? preferences_.format
                                    : formatByEnding(path).value_or(preferences_.format);
    const QStringList files = exportedFiles(draft_, preferences_.options.layout, format, path);
    const auto done = [this, path, files] {
        preferences_.folder = QFileInfo(path).absolutePath();
        const QString first = QFileInfo(files.front()).fileName();
        finishWith(files.size() == 1
                       ? Text::tr("Exported %1.").arg(first)
                       : Text::tr("Exported %1 to %2.").arg(first, QFileInfo(files.back()).fileName()));
    };
    confirmReplacing(this, files.front() == path ? QStringList() : files, [=, this] {
        Evaluator& evaluator = workspace_.evaluator();
        waitForExport(this,
                      scenarioExport(evaluator.maker(), draft_, preferences_.options, format, path,
                                     workspace_.activePane()),
                      done, &evaluator.worker());
    });
}

void ExportDialog::copy() {
    waitForExport(this, {.finish = [this](std::size_t) { copyToClipboard(figure_.value()); }},
                  [this] { finishWith(Text::tr("The picture is on the clipboard.")); });
}

void ExportDialog::finishWith(const QString& message) {
    preferences_.save();
    Q_EMIT workspace_.message(message);
    accept();
}

} // namespace ringlab
