#pragma once

#include "ui/figures/export_file.h"

namespace ringlab {

/// The export settings that are remembered between runs, so that a series of slides matches.
struct ExportPreferences {
    FigureOptions options;
    ExportFormat format = ExportFormat::Png;
    QString folder;

    static ExportPreferences load();
    void save() const;
};

} // namespace ringlab
