#include "ui/features/files/problem_dialog.h"

#include "core/base/refusal.h"
#include "core/io/problem_text.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/step_words.h"

#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace ringlab {
namespace {

QString summaryOf(const Scenario& problem) {
    constexpr std::size_t mostNamed = 12;
    std::vector<std::string> nodes;
    std::ranges::transform(*problem.nodes, std::back_inserter(nodes), &NodeSpec::name);
    std::vector<std::string> keys;
    std::ranges::transform(problem.keys.listed(), std::back_inserter(keys), &ListedKey::name);
    QStringList parts{settingsText({.rule = problem.settings.rule,
                                    .space = problem.settings.space,
                                    .replicas = problem.settings.replicas}),
                      namesText(nodes, mostNamed),
                      keys.empty() || keys.size() > mostNamed ? keysText(problem.keys.size())
                                                              : namesText(keys, mostNamed)};
    for (const Shared<Step>& step : problem.steps) {
        parts << stepTitle(*step);
    }
    return Text::tr("Understood: %1").arg(parts.join(u" · "));
}

} // namespace

void askForProblemText(QWidget* parent, const QString& text, std::optional<Space> offered,
                       const std::function<void(const Scenario&)>& take) {
    auto* dialog = new FormDialog(parent, Text::tr("Ring from a problem"));
    auto* editor = named(new QPlainTextEdit(text), "text");
    editor->setTabChangesFocus(true);
    editor->setMinimumHeight(90);
    QLabel* reading = named(plainLabel(), "reading");
    reading->setWordWrap(true);
    reading->setAlignment(Qt::AlignTop);
    reading->setMinimumHeight(64);
    dialog->form().addRow(styledLabel(
        "muted",
        Text::tr(
            "Type or paste the problem, for example:\nnodes 1, 8, 14, 21; keys 10, 24, 54\n100 positions; nodes A at 0, B at 33; key K at 93\nnodes A to G; key K at 5; 3 copies\nYou can also say “Chord”, or “20 partitions”.")));
    dialog->form().addRow(editor);
    dialog->form().addRow(reading);
    const auto showReading = [=] {
        try {
            reading->setText(editor->document()->isEmpty()
                                 ? QString()
                                 : summaryOf(parseProblem(editor->toPlainText(), offered)));
        } catch (const Refusal& refusal) {
            reading->setText(Text::tr("Not understood yet: %1.").arg(refusal.cause()));
        }
    };
    QObject::connect(editor, &QPlainTextEdit::textChanged, reading, showReading);
    showReading();
    editor->setFocus();
    dialog->resize(520, 380);
    dialog->ask([=] { take(parseProblem(editor->toPlainText(), offered)); });
}

} // namespace ringlab
