#pragma once

#include "core/check/program.h"
#include "core/studies/experiment.h"
#include "core/studies/homework.h"
#include "ui/figures/export_file.h"
#include "ui/figures/worksheet.h"
#include "ui/words/language.h"

#include <QStringList>

namespace ringlab {

enum class Command {
    Window,
    Locate,
    Report,
    Risks,
    Simulate,
    Export,
    Experiment,
    Worksheet,
    Homework,
    Grade,
    Check,
    PrintText
};

/// What the arguments ask for.
struct Request {
    Command command = Command::Window;
    QString file;
    QString keysFile;
    QString nodesFile;
    QString keyColumn;
    /// From --replicas and --key-type.
    SettingsChange settings;
    /// For risks: how many nodes fail together.
    int failures = 2;
    std::optional<std::size_t> step;
    /// From 1.
    std::optional<std::size_t> pane;
    ExperimentSetup experiment;
    WorksheetOptions worksheet;
    QString output;
    ExportFormat format = ExportFormat::Png;
    FigureOptions figure;
    /// For PrintText: the help, the version or a list.
    QString text;
    Homework homework;
    QStringList answerFiles;
    Program program;
    bool asJson = false;
};

/// The one that --lang names, if it is there and known. It is needed before anything else is worded.
std::optional<Language> requestedLanguage(const QStringList& arguments);

/// Refuses wrong usage.
Request parseCommandLine(const QStringList& arguments);

/// The commands, a line each.
QString commandSummary();

} // namespace ringlab
