#include "ui/features/keys/keys_dialog.h"

#include "core/base/refusal.h"
#include "core/io/typed_keys.h"
#include "core/words/numbers.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ringlab {

void askForKeys(QWidget* parent, Workspace& workspace, Commands& commands) {
    const KeySet keys = workspace.document().scenario().keys;
    // A text box cannot hold a large import without stalling.
    if (constexpr std::size_t mostEditable = 20'000; keys.listed().size() > mostEditable) {
        confirm(parent,
                Text::tr("%Ln keys are too many to edit here. Remove them?", nullptr,
                         plural(keys.listed().size())),
                Text::tr("Remove"), [&commands, keys] { commands.replaceKeys(keys.withListed({})); });
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Your keys"));
    dialog->resize(420, 440);
    auto* editor = new QPlainTextEdit(formatTypedKeys(keys));
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    editor->moveCursor(QTextCursor::End);
    auto* keepGenerated =
        new QCheckBox(Text::tr("Keep the %Ln generated keys too", nullptr, plural(keys.generated())));
    keepGenerated->setChecked(true);
    QLabel* problem = named(styledLabel("problem"), "problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(
        styledLabel("muted", Text::tr("Type or paste one key a line. Up to 30 are named on the ring.")));
    layout->addWidget(editor);
    layout->addWidget(keepGenerated);
    auto* times = named(new QCheckBox(Text::tr("Generated keys are times, a minute apart")), "times");
    times->setChecked(keys.names() == KeyNames::Times);
    layout->addWidget(times);
    times->setVisible(keys.generated() > 0);
    layout->addWidget(problem);
    layout->addWidget(buttons);
    keepGenerated->setVisible(keys.generated() > 0);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &workspace, &commands] {
        try {
            // toPlainText() would turn a no-break space in a key into a plain one, and so change its hash.
            const QString text = editor->document()
                                     ->toRawText()
                                     .replace(QChar::ParagraphSeparator, u'\n')
                                     .replace(QChar::LineSeparator, u'\n');
            const TypedKeys typed =
                parseTypedKeys(text, keys, keepGenerated->isChecked() ? keys.generated() : 0);
            commands.replaceKeys({typed.keys.listed(), typed.keys.generated(),
                                  times->isChecked() ? KeyNames::Times : KeyNames::Numbers});
            if (typed.repeats > 0) {
                Q_EMIT workspace.message(Text::tr("%Ln lines repeated a key; each key counts once.", nullptr,
                                                  plural(typed.repeats)));
            }
            dialog->accept();
        } catch (const Refusal& refusal) {
            problem->setText(Text::tr("Not accepted: %1.").arg(refusal.message()));
        }
    });
    showDialog(dialog);
}

} // namespace ringlab
