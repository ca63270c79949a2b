#pragma once

#include "core/model/editing.h"
#include "ui/figures/figure.h"

#include <QStringList>

namespace ringlab {

/// Refuses a layout that makes no sense in a format.
void checkLayout(ExportFormat format, FigureLayout layout);

/// The files that an export writes: the path itself, or several with a suffix before the ending.
QStringList exportedFiles(const Draft& draft, FigureLayout layout, ExportFormat format, const QString& path);

/// Writes figures, an animation, or a table of the keys (of a comparison's first pane).
/// Where other formats would have several files, a PDF has pages.
void exportScenario(
    const Draft& draft, const FigureOptions& options, ExportFormat format, const QString& path,
    const ExportProgress& progress = [](std::size_t, std::size_t) {},
    const std::shared_ptr<const State>& lent = nullptr);

} // namespace ringlab
