#include "ui/features/keys/find_panel.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/document/commands.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/explanations.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace ringlab {

namespace {

/// A hash of 128 bits is wider than the panel.
QString breakable(QString line) {
    return line.replace(QRegularExpression(QStringLiteral(R"(([\da-f]{22})(?=[\da-f]))")),
                        QStringLiteral("\\1\u200B"));
}

} // namespace

FindPanel::FindPanel(Workspace& workspace)
    : workspace_(workspace), name_(named(new QLineEdit, "findKey")), steps_(named(new QLabel, "lookup")) {
    name_->setPlaceholderText(Text::tr("Any name, such as alice"));
    name_->setAccessibleName(Text::tr("Find a key"));
    name_->setClearButtonEnabled(true);
    name_->setMaxLength(limits::keyBytes);
    steps_->setTextFormat(Qt::RichText);
    steps_->setAlignment(Qt::AlignTop);
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    steps_->setWordWrap(true);
    setFocusProxy(name_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(styledLabel("heading", Text::tr("Find a key")));
    layout->addWidget(name_);
    hot_ = quietButton("hot", {});
    connect(hot_, &QPushButton::clicked, this, [this] {
        Commands(workspace_)
            .toggleHot(
                workspace_.attention().foundKey().value_or(workspace_.scene()->cluster().settings().hotKey));
    });
    layout->addWidget(hot_);
    layout->addWidget(steps_, 1);

    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        try {
            checkPrintable(text.toStdString(), limits::keyBytes);
            workspace_.attention().findKey(text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
        } catch (const Refusal& refusal) {
            workspace_.attention().findKey(std::nullopt);
            steps_->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()).toHtmlEscaped());
        }
    });
    connect(&workspace.attention(), &Attention::viewChanged, this, &FindPanel::showLookup);
    connect(&workspace.attention(), &Attention::activePaneChanged, this, &FindPanel::showLookup);
    connect(&workspace.player(), &Player::sceneChanged, this, &FindPanel::showLookup);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this,
            [this] { steps_->setEnabled(!workspace_.evaluator().isStale()); });
    showLookup();
}

void FindPanel::showLookup() {
    const std::optional<std::string> key = workspace_.attention().foundKey();
    if (const QString shown = toQString(key.value_or("")); shown != name_->text()) {
        name_->setText(shown);
    }
    const Cluster& cluster = workspace_.scene()->cluster();
    const std::string& hotKey = cluster.settings().hotKey;
    hot_->setVisible((key || !hotKey.empty()) && cluster.traits().hasTraffic);
    hot_->setText(key.value_or(hotKey) == hotKey ? Text::tr("Cool the hot key down")
                                                 : Text::tr("Make this key hot"));
    QString rows;
    if (key && !workspace_.presenter().isWithheld) {
        const State& state = workspace_.scene()->after();
        if (workspace_.isComparing()) {
            rows = QStringLiteral("<tr><td colspan='2'><i>%1</i></td></tr>")
                       .arg(workspace_.scene()->title.toHtmlEscaped());
        }
        int number = 0;
        const Lookup lookup = lookUp(state, *key);
        QStringList lines = explainLookup(state, lookup);
        const std::vector<NodeId>& selected = workspace_.attention().selection();
        if (const NodeId from = workspace_.scene()->origin(selected);
            from != noNode && lookup.refusal.isEmpty()) {
            lines += explainHops(cluster, from, workspace_.scene()->hopsTo(lookup, selected));
        }
        for (const QString& line : lines) {
            rows +=
                QStringLiteral("<tr><td><b>%1</b>&nbsp;</td><td style='white-space:pre-wrap'>%2</td></tr>")
                    .arg(QString::number(++number), breakable(line).toHtmlEscaped());
        }
    }
    steps_->setText(key ? QStringLiteral("<table cellspacing='2'>%1</table>").arg(rows) : QString());
}

void FindPanel::startTyping() {
    name_->setFocus();
    name_->selectAll();
}

} // namespace ringlab
