#include "ui/features/classroom/note_dialog.h"

#include "core/io/annotation_file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/language.h"
#include "ui/words/live_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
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
        resize(640, 520);
        form_->addRow(Text::tr("Lesson title"), title_);
        question_ = addEditor("question", Text::tr("Question"), original_.question,
                              Text::tr("Asked before the outcome is shown"));
        answer_ =
            addEditor("answer", Text::tr("Answer"), original_.answer, Text::tr("Shown with the outcome"));
        lastEdited_ = note_ = addEditor("note", Text::tr("Note"), original_.note, {});
        QPushButton* insert = menuButton("insert", [this](QMenu& menu) { listFigures(menu); });
        insert->setText(Text::tr("Insert a live figure"));
        form_->addRow(QString(), insert);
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
                 {title, annotation.question.in(currentLanguage()), annotation.answer.in(currentLanguage()),
                  annotation.note.in(currentLanguage())}) {
                checkLessonText(text);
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
    QCheckBox* showsKey_ = nullptr;
    std::optional<std::string> key_;
};

} // namespace

void askForNote(QWidget* parent, Workspace& workspace) {
    showDialog(new NoteDialog(parent, workspace));
}

} // namespace ringlab
