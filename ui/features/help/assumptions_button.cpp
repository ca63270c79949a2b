#include "ui/features/help/assumptions_button.h"

#include "core/base/text.h"
#include "ui/features/help/help.h"
#include "ui/widgets/plain_widgets.h"

#include <QPushButton>

namespace ringlab {

QPushButton* assumptionsButton(Workspace& workspace) {
    QPushButton* button = quietButton("assumptions", Text::tr("Assumptions"));
    QObject::connect(button, &QPushButton::clicked, button, [button, &workspace] {
        showAssumptions(button->parentWidget(), workspace.scene()->cluster().settings().mode);
    });
    return button;
}

} // namespace ringlab
