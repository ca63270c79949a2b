#pragma once

#include "core/base/pieces.h"
#include "core/model/editing.h"
#include "ui/figures/figure.h"

#include <QStringList>

namespace ringlab {

/// Refuses a layout that makes no sense in a format.
void checkLayout(ExportFormat format, FigureLayout layout);

/// The files that an export writes: the path itself, or several with a suffix before the ending.
QStringList exportedFiles(const Draft& draft, FigureLayout layout, ExportFormat format, const QString& path);

/// A web page opens at the step on show, except that a lesson played to its end starts again.
std::size_t firstStepOfPage(const Draft& draft);

/// Writes figures or an animation of the maker's scenario, or a table of the keys in one of its panes. Where
/// other formats would have several files, a PDF has pages. The maker must outlive the work.
Pieces scenarioExport(SceneMaker& maker, const Draft& draft, const FigureOptions& options,
                      ExportFormat format, const QString& path, std::size_t pane = 0);
/// The same, all at once.
void exportScenario(const Draft& draft, const FigureOptions& options, ExportFormat format,
                    const QString& path);

} // namespace ringlab
