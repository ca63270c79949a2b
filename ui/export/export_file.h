#pragma once

#include "core/scenario/editing.h"
#include "ui/export/figure.h"

#include <QStringList>

#include <functional>

namespace ringlab {

/// The files that an export writes: the path itself, or one for each step, numbered before the ending.
QStringList exportedFiles(const QString& path, ExportFormat format, FigureLayout layout,
                          std::size_t stepCount);

/// Writes a figure, or a table of the keys (of a comparison's first pane). With a file for each step, a PDF
/// has a page for each instead. Before each step of such a series it calls progress(step), which may throw
/// Cancelled.
void exportScenario(
    const Draft& draft, const FigureOptions& options, ExportFormat format, const QString& path,
    const std::function<void(std::size_t)>& progress = [](std::size_t) {});

} // namespace ringlab
