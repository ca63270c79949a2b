#include "ui/widgets/export_prompts.h"

#include "core/base/cancellation.h"
#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"

#include <QFileInfo>
#include <QProgressDialog>

namespace ringlab {

bool confirmReplacing(QWidget* parent, const QStringList& files) {
    const auto existing =
        std::ranges::find_if(files, [](const QString& file) { return QFileInfo::exists(file); });
    return existing == files.end() ||
           confirm(parent,
                   Text::tr("This export also writes files that exist already, such as %1. Replace them?")
                       .arg(QFileInfo(*existing).fileName()),
                   Text::tr("Replace"));
}

bool exportWithProgress(QWidget* parent, const std::function<void(const ExportProgress&)>& write) {
    try {
        QProgressDialog dialog(Text::tr("Exporting…"), Text::tr("Cancel"), 0, 1, parent);
        dialog.setWindowModality(Qt::WindowModal);
        dialog.setMinimumDuration(400);
        write([&](std::size_t done, std::size_t total) {
            dialog.setMaximum(static_cast<int>(total));
            dialog.setValue(static_cast<int>(done));
            if (dialog.wasCanceled()) {
                throw Cancelled();
            }
        });
        return true;
    } catch (const Refusal& refusal) {
        showRefusal(parent, Text::tr("The export failed."), refusal);
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace ringlab
