#include "ui/widgets/plain_widgets.h"

#include "core/base/text.h"

#include <QAction>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>

namespace ringlab {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* styledLabel(const char* role, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", QLatin1String(role));
    label->setWordWrap(QLatin1String(role) != QLatin1String("heading"));
    return label;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* quietButton(const char* name, const QString& text, const QString& tip) {
    auto* button = named(new QPushButton(text), name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tip);
    return button;
}

QSpinBox* numberBox(const char* name, int least, int most, int value) {
    auto* box = named(new QSpinBox, name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

void styleAsList(QTableView& table, int rowHeight) {
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setTextElideMode(Qt::ElideMiddle);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setHighlightSections(false);
}

void fitColumns(QTableView& table) {
    table.resizeColumnsToContents();
    // The style's padding is not in a heading's size hint.
    for (int column = 0; column < table.horizontalHeader()->count(); ++column) {
        table.setColumnWidth(column, table.columnWidth(column) + 14);
    }
}

void fillOnOpening(QMenu& menu, const std::function<void(QMenu&)>& fill) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, fill] {
        menu.clear();
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(menu);
    });
}

QPushButton* menuButton(const char* name, const std::function<void(QMenu&)>& fill) {
    QPushButton* button = quietButton(name, {});
    button->setProperty("role", QStringLiteral("menu"));
    button->setMenu(new QMenu(button));
    fillOnOpening(*button->menu(), fill);
    // Qt's own handler runs the menu in a nested event loop.
    QObject::disconnect(button, &QPushButton::pressed, nullptr, nullptr);
    QObject::connect(button, &QPushButton::pressed, button, [button] {
        button->menu()->setNoReplayFor(button);
        button->menu()->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
    QObject::connect(button->menu(), &QMenu::aboutToHide, button, [button] {
        button->setDown(false);
        // The menu has taken the event that says that the pointer left.
        button->setAttribute(Qt::WA_UnderMouse, false);
        button->update();
    });
    return button;
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString tooltipOf(const QStringList& lines) {
    QStringList escaped;
    for (const QString& line : lines) {
        escaped.append(line.toHtmlEscaped());
    }
    const QString first = escaped.takeFirst();
    escaped.prepend(QStringLiteral("<b>%1</b>").arg(first));
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(first.size() > 80 ? u"pre-wrap" : u"pre", escaped.join(u"<br>"));
}

void showExplanation(QWidget* widget, const QHelpEvent& help, const QStringList& lines) {
    QToolTip::showText(help.globalPos(), lines.isEmpty() ? QString() : tooltipOf(lines), widget,
                       QRect(help.pos() - QPoint(6, 6), QSize(12, 12)));
}

QSize roomOnScreen(const QWidget& window) {
    // The frame's true size is not known until the window is shown.
    constexpr QSize frame(8, 44);
    return window.screen()->availableSize() - frame;
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    window.resize(wanted.boundedTo(roomOnScreen(window)));
}

} // namespace ringlab
