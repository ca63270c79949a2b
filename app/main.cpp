#include "app/command_line.h"
#include "app/input.h"
#include "app/terminal.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/check/check_report.h"
#include "core/io/homework_file.h"
#include "core/io/key_table.h"
#include "core/io/report.h"
#include "core/io/traffic_report.h"
#include "core/placement/fingers.h"
#include "ui/document/lessons.h"
#include "ui/figures/experiment_figure.h"
#include "ui/figures/homework_export.h"
#include "ui/platform/desktop.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFile>
#include <QLoggingCategory>

#include <algorithm>
#include <cstdio>

namespace ringlab {
namespace {

/// Windows and macOS always have a desktop, and their fonts come with it.
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
constexpr bool hasDisplayServer = true;
#else
constexpr bool hasDisplayServer = false;
#endif

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2, CheckFailed = 3 };

void complain(const QString& message) {
    std::fprintf(stderr, "ringlab: %s\n", message.toUtf8().constData());
}

void print(const std::function<void(QIODevice&)>& write) {

    QFile out;
    if (out.open(stdout, QIODevice::WriteOnly)) {
        write(out);
    }
    if (!out.flush() || std::ferror(stdout) != 0) {
        throw Refusal(Text::tr("the output could not be written"));
    }
}

Draft loadAndTell(const Request& request) {
    QStringList notes;
    Draft draft = loadDraft(request, notes);
    std::ranges::for_each(notes, complain);
    return draft;
}

void printResult(const Request& request) {
    if (request.command == Command::PrintText) {
        print([&](QIODevice& out) { out.write(request.text.toUtf8()); });
        return;
    }
    if (request.command == Command::Experiment) {
        print([&](QIODevice& out) { out.write(formatCsv(runExperiment(request.experiment))); });
        return;
    }
    const Draft draft = loadAndTell(request);
    Replay replay(draft.scenario);
    print([&](QIODevice& out) {
        if (request.command == Command::Locate) {
            const std::shared_ptr<const State> state = replay.state(draft.step);
            writeKeyTable(*state, TableFormat::TabSeparated, out, {},
                          request.figure.from ? startOfLookups(*state->cluster, *request.figure.from)
                                              : noNode);
        } else if (request.command == Command::Risks) {
            const std::shared_ptr<const State> state = replay.state(draft.step);
            out.write(formatRisks(*state->cluster, risksOf(*state, request.failures)));
        } else if (request.command == Command::Simulate) {
            writeTrafficReport(draft.scenario, draft.step, out);
        } else {
            out.write(formatReport(replay.transition(draft.step, {}, Urgency::WithoutComparison),
                                   draft.scenario.annotation(draft.step).scan));
        }
    });
}

void grade(const Request& request) {
    const auto marks =
        std::make_shared<const Marks>(markAnswers(loadHomework(request.file), request.answerFiles));
    std::ranges::for_each(marks->passedOver, complain);
    if (marks->sheets.empty()) {
        throw Refusal(Text::tr("there are no answers to this homework among these files"));
    }
    marksExport(marks, request.output).doAll();
    print([&](QIODevice& out) {
        out.write(
            QStringLiteral("%1\n%2\n").arg(markingSummary(*marks), marksFilesText(request.output)).toUtf8());
    });
}

ExitStatus check(const Request& request) {
    const std::vector<CheckResult> results = checkProgram(
        request.program, request.file.isEmpty() ? std::nullopt : std::optional(loadAndTell(request)));
    print([&](QIODevice& out) {
        out.write(request.asJson ? checksAsJson(results) : checksAsText(results).toUtf8());
    });
    return std::ranges::all_of(results, &CheckResult::hasPassed) ? Success : CheckFailed;
}

/// Gives nothing for a command that paints, and so needs more than a core application.
std::optional<ExitStatus> runWithoutPainting(const Request& request) {
    if (request.command == Command::Check) {
        return check(request);
    }
    if (request.command == Command::Grade) {
        grade(request);
    } else if (request.command == Command::Homework) {
        homeworkExport(request.homework, request.output).doAll();
        print([&](QIODevice& out) {
            out.write(Text::tr("Give %1 to your class. Keep %2, which you need to mark the answers.\n")
                          .arg(request.output, homeworkPathBeside(request.output))
                          .toUtf8());
        });
    } else if (request.command != Command::Window && request.output.isEmpty()) {
        printResult(request);
    } else {
        return std::nullopt;
    }
    return Success;
}

/// Qt aborts when it finds no display. With "offscreen" as its last resort, we can explain instead.
bool allowMissingDisplay() {
    if (hasDisplayServer && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        QByteArray platforms = qEnvironmentVariableIsEmpty("DISPLAY") ? "" : "xcb;";
        platforms += qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "" : "wayland;";
        return qputenv("QT_QPA_PLATFORM", platforms + "offscreen");
    }
    return false;
}

int showWindow(const Request& request, bool offscreenMeansNoDisplay) {
    if (offscreenMeansNoDisplay && QGuiApplication::platformName() == u"offscreen") {
        loadAndTell(request);
        throw Refusal(
            Text::tr("there is no display, so the window cannot open. These commands need none:\n%1")
                .arg(commandSummary()));
    }
    MainWindow window;
    window.show();
    const auto goToStep = [&] {
        if (request.step) {
            window.workspace().document().goTo(*request.step, Motion::Still);
        }
    };
    if (!request.keysFile.isEmpty() || !request.nodesFile.isEmpty() || request.settings != SettingsChange{} ||
        request.pane) {
        // It is no longer what the file holds, so Save must not go there unasked.
        window.workspace().document().replace(loadAndTell(request).scenario);
        goToStep();
    } else if (!request.file.isEmpty()) {
        window.files().open(request.file, goToStep);
    } else {
        window.begin();
        goToStep();
    }
    return QApplication::exec();
}

int run(int& argc, char** argv) {
    useTerminal();
    Desktop desktop;
    Request request;
    std::optional<Language> language;
    {
        // The arguments decide whether widgets are needed, and only an application object decodes them
        // portably.
        const QCoreApplication application(argc, argv);
        language = requestedLanguage(QCoreApplication::arguments());
        prepareApplication(language.value_or(systemLanguage()));
        try {
            request = parseCommandLine(QCoreApplication::arguments());
        } catch (const Refusal& refusal) {
            complain(Text::tr("%1\nTry “ringlab --help”.").arg(refusal.message()));
            return WrongUsage;
        }
        if (const std::optional<ExitStatus> status = runWithoutPainting(request)) {
            return *status;
        }
    }
    if (hasDisplayServer && request.command != Command::Window) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns about parts of a desktop that a command has no need of.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    }
    const bool offscreenMeansNoDisplay = allowMissingDisplay();
    const QApplication application(argc, argv);
    loadBundledFonts();
    prepareApplication(
        language.value_or(request.command == Command::Window ? preferences::language() : systemLanguage()));
    if (request.command == Command::Worksheet) {
        worksheetExport(request.worksheet).doAll();
        return Success;
    }
    if (request.command == Command::Export) {
        exportScenario(loadAndTell(request), request.figure, request.format, request.output);
        return Success;
    }
    if (request.command == Command::Experiment) {
        exportExperiment(runExperiment(request.experiment), request.figure.size, request.figure.background,
                         request.format, request.output);
        return Success;
    }
    prepareWidgets();
    return showWindow(request, offscreenMeansNoDisplay);
}

} // namespace
} // namespace ringlab

int main(int argc, char** argv) {
    try {
        return ringlab::run(argc, argv);
    } catch (const std::bad_alloc&) {
        ringlab::complain(ringlab::Text::tr("there is not enough memory for this scenario"));
    } catch (const std::exception& error) {
        ringlab::complain(QString::fromUtf8(error.what()));
    }
    return ringlab::Failure;
}
