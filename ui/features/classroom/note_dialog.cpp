#include "ui/features/classroom/note_dialog.h"

#include "core/io/annotation_file.h"
#include "core/traffic/live_figures.h"
#include "ui/features/classroom/prediction_dialog.h"
#include "ui/features/stage/layer_menu.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/language.h"
#include "ui/words/live_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ringlab {
namespace {

class NoteDialog : public QDialog {
public:
    NoteDialog(QWidget* parent, Workspace& workspace)
        : QDialog(parent), workspace_(workspace),
          scene_(workspace.evaluator().scenes()[workspace.activePane()]),
          original_(workspace.document().scenario().annotation(workspace.document().step())),
          form_(new QFormLayout(this)),
          title_(named(new QLineEdit(toQString(workspace.document().scenario().title.in(currentLanguage()))),
                       "title")),
          preview_(named(styledLabel("muted"), "noteText")),
          problem_(named(styledLabel("problem"), "problem")) {
        setWindowTitle(Text::tr("Note and question"));
        resize(640, 600);
        form_->addRow(Text::tr("Lesson title"), title_);
        headline_ = named(new QLineEdit(toQString(original_.headline.in(currentLanguage()))), "headline");
        headline_->setPlaceholderText(original_.headline.isEmpty() ? scene_->caption.headline : QString());
        form_->addRow(Text::tr("Headline"), headline_);
        question_ = addEditor("question", Text::tr("Question"), original_.question,
                              Text::tr("Asked before the outcome is shown"));
        addPredictionRow();
        answer_ =
            addEditor("answer", Text::tr("Answer"), original_.answer, Text::tr("Shown with the outcome"));
        lastEdited_ = note_ = addEditor("note", Text::tr("Note"), original_.note, {});
        QPushButton* insert = menuButton("insert", [this](QMenu& menu) { listFigures(menu); });
        insert->setText(Text::tr("Insert a live figure"));
        form_->addRow(QString(), insert);
        addPictureRow();
        key_ = workspace.attention().foundKey() ? workspace.attention().foundKey() : original_.find;
        if (key_) {
            showsKey_ = new QCheckBox(withoutMnemonics(Text::tr("Show the lookup of %1").arg(quote(*key_))));
            showsKey_->setChecked(original_.find.has_value());
            form_->addRow(QString(), showsKey_);
        }
        form_->addRow(Text::tr("Reads as"), preview_);
        form_->addRow(problem_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &NoteDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
            lastEdited_ = now == question_ ? question_
                          : now == answer_ ? answer_
                          : now == note_   ? note_
                                           : lastEdited_;
        });
        form_->addRow(buttons);
        note_->setFocus();
        showPreview();
    }

    // The focus changes once more while the base class is destroyed.
    ~NoteDialog() override { qApp->disconnect(this); }

private:
    QPlainTextEdit* addEditor(const char* name, const QString& label, const LocalText& text,
                              const QString& hint) {
        auto* editor = named(new QPlainTextEdit(toQString(text.in(currentLanguage()))), name);
        editor->setTabChangesFocus(true);
        editor->setPlaceholderText(hint);
        editor->setMinimumHeight(56);
        connect(editor, &QPlainTextEdit::textChanged, this, &NoteDialog::showPreview);
        form_->addRow(label, editor);
        return editor;
    }

    void addPredictionRow() {
        auto* button = named(new QPushButton, "predict");
        button->setAutoDefault(false);
        const auto take = [this, button](const std::optional<Prediction>& prediction) {
            prediction_ = prediction;
            button->setText(withoutMnemonics(predictionSummary(prediction)) + u'…');
        };
        take(original_.prediction);
        connect(button, &QPushButton::clicked, this,
                [this, take] { askForPrediction(this, scene_, prediction_, take); });
        form_->addRow(Text::tr("Students predict"), button);
    }

    void addPictureRow() {
        layers_ = original_.layers;
        sketch_ = named(new QComboBox, "sketch");
        sketch_->addItems({Text::tr("The rule’s own picture"), Text::tr("Clients, servers and [databases]"),
                           Text::tr("Positions on a line"), Text::tr("A line that bends into a ring"),
                           Text::tr("Remainders, key by key"), Text::tr("A write and a read on the copies")});
        sketch_->setCurrentIndex(original_.sketch ? static_cast<int>(*original_.sketch) + 1 : 0);
        QPushButton* layers = menuButton("stepLayers", [this](QMenu& menu) {
            fillLayerMenu(menu, *scene_,
                          layersOf(*scene_, workspace_.document().scenario().layers.with(layers_)),
                          [this](const Layers& change) { layers_ = layers_.with(change); });
            menu.addSeparator();
            connect(menu.addAction(Text::tr("The same as in the other steps")), &QAction::triggered, this,
                    [this] { layers_ = {}; });
        });
        layers->setText(Text::tr("This step’s layers"));
        auto* row = new QHBoxLayout;
        row->addWidget(sketch_, 1);
        row->addWidget(layers);
        form_->addRow(Text::tr("Picture"), row);
    }

    void listFigures(QMenu& menu) {
        const Cluster& cluster = scene_->cluster();
        const NodeId database =
            firstOf(workspace_.attention().selection().empty() ? cluster.members()
                                                               : workspace_.attention().selection());
        for (const Placeholder& placeholder : placeholders()) {
            QString text = QLatin1String(placeholder.name);
            if (placeholder.subject == Placeholder::Subject::Database) {
                text += u':' + (database < cluster.idCount() ? toQString(cluster.node(database).name)
                                                             : QStringLiteral("DB 1"));
            } else if (placeholder.subject == Placeholder::Subject::Key) {
                text += u':' + toQString(key_.value_or("key-0"));
            }
            connect(menu.addAction(placeholder.meaning), &QAction::triggered, this, [this, text] {
                lastEdited_->insertPlainText(u'{' + text + u'}');
                lastEdited_->setFocus();
            });
        }
    }

    Annotation typed() const {
        Annotation annotation = original_;
        for (const auto& [text, editor] : {std::pair(&annotation.question, question_),
                                           {&annotation.answer, answer_},
                                           {&annotation.note, note_}}) {
            text->set(currentLanguage(), editor->toPlainText().trimmed().replace(u'\t', u' ').toStdString());
        }
        annotation.find = showsKey_ != nullptr && showsKey_->isChecked() ? key_ : std::nullopt;
        annotation.headline.set(currentLanguage(), headline_->text().trimmed().toStdString());
        annotation.sketch = sketch_->currentIndex() == 0
                                ? std::nullopt
                                : std::optional(static_cast<Sketch>(sketch_->currentIndex() - 1));
        annotation.layers = layers_;
        annotation.prediction = annotation.question.isEmpty() ? std::nullopt : prediction_;
        if (layers_.isPlain() && !annotation.headline.isEmpty()) {
            annotation.layers.switched.try_emplace(Layer::Caption, true);
        }
        if (const NodeId from = scene_->origin(workspace_.attention().selection());
            annotation.find && from != noNode) {
            annotation.from = scene_->cluster().node(from).name;
        }
        return annotation;
    }

    void showPreview() {
        const Annotation annotation = typed();
        QStringList parts;
        for (const LocalText* text : {&annotation.question, &annotation.answer, &annotation.note}) {
            parts << liveText(*text, scene_->transition);
        }
        preview_->setText(parts.join(u'\n').trimmed());
    }

    void apply() {
        const Annotation annotation = typed();
        const std::string title = title_->text().trimmed().toStdString();
        try {
            for (const std::string& text :
                 {title, annotation.headline.in(currentLanguage()), annotation.question.in(currentLanguage()),
                  annotation.answer.in(currentLanguage()), annotation.note.in(currentLanguage())}) {
                checkLessonText(text);
            }
            if (prediction_ != original_.prediction && annotation.prediction != prediction_) {
                throw Refusal(Text::tr("students can answer only where there is a question"));
            }
            workspace_.document().edit(
                windowTitle(),
                [&](Draft draft) {
                    draft.scenario.title.set(currentLanguage(), title);
                    return withAnnotation(std::move(draft), annotation);
                },
                Motion::Still);
            accept();
        } catch (const Refusal& refusal) {
            problem_->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()));
        }
    }

    Workspace& workspace_;
    ScenePointer scene_;
    Annotation original_;
    QFormLayout* form_;
    QLineEdit* title_;
    QLabel* preview_;
    QLabel* problem_;
    QPlainTextEdit* question_ = nullptr;
    QPlainTextEdit* answer_ = nullptr;
    QPlainTextEdit* note_ = nullptr;
    QPlainTextEdit* lastEdited_ = nullptr;
    QLineEdit* headline_ = nullptr;
    QComboBox* sketch_ = nullptr;
    Layers layers_;
    std::optional<Prediction> prediction_;
    QCheckBox* showsKey_ = nullptr;
    std::optional<std::string> key_;
};

} // namespace

void askForNote(QWidget* parent, Workspace& workspace) {
    showDialog(new NoteDialog(parent, workspace));
}

} // namespace ringlab
