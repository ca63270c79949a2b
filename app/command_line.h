#pragma once

#include "core/experiments/experiment.h"
#include "ui/export/export_file.h"

#include <QStringList>

namespace ringlab {

enum class Command { Window, Locate, Report, Export, Experiment, PrintText };

/// What the arguments ask for.
struct Request {
    Command command = Command::Window;
    QString file;
    std::optional<std::size_t> step;
    /// From 1.
    std::optional<std::size_t> pane;
    ExperimentSetup experiment;
    QString output;
    ExportFormat format = ExportFormat::Png;
    FigureOptions figure;
    /// For PrintText: the help, the version or the list of experiments.
    QString text;
};

/// Refuses wrong usage.
Request parseCommandLine(const QStringList& arguments);

/// The commands, a line each.
QString commandSummary();

} // namespace ringlab
