#include "ui/features/help/welcome_page.h"

#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringlab {

QWidget* makeWelcomePage(const Next& startLesson, const Next& startPlaying) {
    auto* page = named(new QFrame, "welcome");
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QPushButton* lesson = quietButton("firstLesson", Text::tr("Start the first lesson"));
    QPushButton* play = quietButton("playWithRing", Text::tr("Play with this ring"));
    QObject::connect(lesson, &QPushButton::clicked, page, startLesson);
    QObject::connect(play, &QPushButton::clicked, page, startPlaying);

    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 16, 24, 16);
    column->setSpacing(14);
    column->addStretch(2);
    column->addWidget(styledLabel("title", Text::tr("What is consistent hashing?")));
    column->addWidget(styledLabel(
        "lead",
        Text::tr(
            "Consistent hashing spreads data over several databases so that only a little of it has to move when one of them joins or leaves.")));
    column->addWidget(styledLabel(
        "lead",
        Text::tr(
            "Each dot in the picture is a key, which names one piece of data. A key is stored on the first database that it meets going clockwise round the ring.")));
    column->addSpacing(6);
    column->addWidget(lesson);
    column->addWidget(play);
    column->addStretch(3);
    return page;
}

} // namespace ringlab
