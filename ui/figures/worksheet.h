#pragma once

#include "core/base/pieces.h"
#include "ui/figures/drawing_file.h"

namespace ringlab {

struct WorksheetOptions {
    static constexpr int mostVariants = 500;
    static constexpr int largestSeed = 1'000'000;

    /// The set number of the first variant; the rest count on from it.
    int seed = 1;
    int variants = 1;
    QString path;
    /// If this is empty, the answer key follows the exercises in the same file, on pages of its own.
    QString answersPath;
};

/// Writes A4 pages in black and white: one of exercises for each variant, and the answer key.
Pieces worksheetExport(const WorksheetOptions& options);

} // namespace ringlab
