#pragma once

#include "core/base/pieces.h"
#include "core/studies/exercise.h"

#include <QStringList>

namespace ringlab {

struct WorksheetOptions {
    enum class Form { OnePdf, PdfEach, Moodle };

    static constexpr int mostVariants = 500;
    static constexpr int largestSeed = 1'000'000;

    /// The set number of the first variant; the rest count on from it.
    int seed = 1;
    int variants = 1;
    ExercisePlan plan;
    Form form = Form::OnePdf;
    QString path;
    /// A PDF or a CSV. If this is empty, one PDF has the answer key at its end, and the other forms have
    /// none.
    QString answersPath;

    /// Where a variant is written.
    QString pathOf(int variant) const;
    QStringList files() const;
};

/// Writes each variant's exercises, as A4 pages in black and white or for Moodle, and the answer key.
Pieces worksheetExport(const WorksheetOptions& options);

} // namespace ringlab
