#pragma once

#include "ui/export/export_file.h"

#include <QStringList>

namespace ringlab {

enum class Command { Window, Locate, Report, Export, PrintText };

/// What the arguments ask for.
struct Request {
    Command command = Command::Window;
    QString file;
    std::optional<std::size_t> step;
    QString output;
    ExportFormat format = ExportFormat::Png;
    FigureOptions figure;
    /// For PrintText: the help or the version.
    QString text;
};

/// Refuses wrong usage.
Request parseCommandLine(const QStringList& arguments);

/// The commands, a line each.
QString commandSummary();

} // namespace ringlab
