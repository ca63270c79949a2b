#include "app/command_line.h"

#include "app/class_options.h"
#include "app/option_values.h"
#include "app/options.h"
#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/typed_values.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/risks.h"
#include "ui/document/lessons.h"
#include "ui/words/experiment_words.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace ringlab {
namespace {

/// The words are in the order of the enum's values, the default first.
template <typename Choice>
Choice choiceOf(const QCommandLineParser& parser, const QCommandLineOption& option, const QString& words) {
    const qsizetype index =
        parser.isSet(option) ? words.split(QStringLiteral(", ")).indexOf(parser.value(option)) : 0;
    if (index < 0) {
        throw badValue(parser, option, Text::tr("one of %1").arg(words));
    }
    return static_cast<Choice>(index);
}

Layers layersOf(const QCommandLineParser& parser, const Options& options) {
    Layers layers;
    if (parser.isSet(options.style)) {
        layers.style = choiceOf<FigureStyle>(parser, options.style, QStringLiteral("full, plain"));
    }
    if (parser.isSet(options.caption) && parser.value(options.caption).trimmed().isEmpty()) {
        layers.switched[Layer::Caption] = false;
    }
    for (const QCommandLineOption* option : {&options.show, &options.hide}) {
        for (const QString& name : parser.values(*option).join(u',').split(u',', Qt::SkipEmptyParts)) {
            const qsizetype index = namesOf<Layer>().indexOf(name.trimmed());
            if (index < 0) {
                throw Refusal(Text::tr("%1 is not a layer. These are: %2")
                                  .arg(quote(name.toStdString()), namesOf<Layer>().join(u", ")));
            }
            layers.switched[wordsFor(Layer{})[static_cast<std::size_t>(index)].choice] =
                option == &options.show;
        }
    }
    return layers;
}

FigureOptions figureOptions(const QCommandLineParser& parser, const Options& options) {
    FigureOptions figure{.layout = choiceOf<FigureLayout>(
                             parser, options.layout,
                             QStringLiteral("step, before-after, all-steps, each-step, question, handout")),
                         .background = choiceOf<Background>(
                             parser, options.background, QStringLiteral("white, transparent, dark, print")),
                         .withChart = !parser.isSet(options.noChart),
                         .lockAxes = parser.isSet(options.lockAxes),
                         .caption = parser.value(options.caption)};
    if (parser.isSet(options.size)) {
        const QStringList sides = parser.value(options.size).toLower().replace(u'×', u'x').split(u'x');
        figure.size = {sides.value(0).toInt(), sides.value(1).toInt()};
        if (sides.size() != 2 ||
            std::min(figure.size.width(), figure.size.height()) < Drawing::smallestSide ||
            std::max(figure.size.width(), figure.size.height()) > Drawing::largestSide) {
            throw badValue(parser, options.size,
                           Text::tr("like 1920x1080, with sides from %1 to %2")
                               .arg(grouped(Drawing::smallestSide), grouped(Drawing::largestSide)));
        }
    }
    if (parser.isSet(options.textScale)) {
        figure.textScale = parser.value(options.textScale).toDouble();
        if (!(figure.textScale >= FigureOptions::smallestTextScale &&
              figure.textScale <= FigureOptions::largestTextScale)) {
            throw badValue(parser, options.textScale, Text::tr("a number from 0.6 to 1.3"));
        }
    }
    for (const QString& key : parser.values(options.find)) {
        checkPrintable(figure.foundKeys.emplace_back(key.toStdString()), limits::keyBytes);
    }
    figure.layers = layersOf(parser, options);
    return figure;
}

SettingsChange copiesOf(const QCommandLineParser& parser, const QCommandLineOption& option) {
    const Option& byDatacenter = optionByName("datacenters");
    if (!parser.value(option).contains(u':')) {
        return {.replicas = wholeNumber(parser, option, 1, limits::nodes),
                .options = {{&byDatacenter, byDatacenter.usual}}};
    }
    return {.replicas = 1, .options = {{&byDatacenter, parseDatacenters(parser.value(option))}}};
}

QString experimentList() {
    QString list;
    for (const Word<ExperimentKind>& word : wordsFor(ExperimentKind{})) {
        list += QStringLiteral("%1\t%2\n").arg(QLatin1String(word.text), wordsOf(word.choice).question);
    }
    return list;
}

QString systemNames() {
    QStringList names;
    for (const Rule* system : realSystems()) {
        names.append(QLatin1String(system->profile().id));
    }
    return names.join(u", ");
}

ExperimentSetup experimentSetup(const QCommandLineParser& parser, const QString& name) {
    const auto kinds = wordsFor(ExperimentKind{});
    const auto word = std::ranges::find_if(
        kinds, [&](const Word<ExperimentKind>& one) { return name == QLatin1String(one.text); });
    if (word == kinds.end()) {
        throw Refusal(Text::tr("%1 is not an experiment. These are:\n%2")
                          .arg(quote(name.toStdString()), experimentList().trimmed()));
    }
    ExperimentSetup setup = usualSetup(word->choice);
    const std::vector<ExperimentParameter> parameters = parametersOf(word->choice);
    for (const QCommandLineOption& option : Options::forExperiments()) {
        const auto parameter = std::ranges::find_if(parameters, [&](const ExperimentParameter& one) {
            return option.names().back() == QLatin1String(one.name);
        });
        if (parameter == parameters.end()) {
            refuseAnyOf(parser, {option});
        } else if (parser.isSet(option)) {
            setup.*parameter->field = parameter->field == &ExperimentSetup::system
                                          ? choiceOf<int>(parser, option, systemNames())
                                          : wholeNumber(parser, option, parameter->least, parameter->most);
        }
    }
    return setup;
}

QString lessonList() {
    QString list;
    for (const QString& id : lessonIds()) {
        list += QStringLiteral("%1\t%2\n").arg(id, lessonTitle(id));
    }
    return list;
}

void readOutput(const QCommandLineParser& parser, const Options& options, Request& request) {
    const std::optional<ExportFormat> format = formatByEnding(request.output);
    if (!format || ((format == ExportFormat::Gif || format == ExportFormat::WebPage) &&
                    request.command == Command::Experiment)) {
        throw Refusal(Text::tr(
            "this needs -o and a file that ends in .png, .svg, .pdf or .csv (or .gif or .html, for export)"));
    }
    if (parser.isSet(options.frames) && format != ExportFormat::Png) {
        throw Refusal(Text::tr("--frames needs a file that ends in .png"));
    }
    request.format = parser.isSet(options.frames) ? ExportFormat::PngFrames : *format;
    request.figure = figureOptions(parser, options);
    if (format == ExportFormat::Gif && !parser.isSet(options.size)) {
        request.figure.size = gifSize;
    }
    checkLayout(request.format, request.figure.layout);
}

/// Takes the command's name off the front of the words, if it is there.
Command takeCommand(QStringList& words) {
    for (const auto& [name, command] :
         {std::pair(u"locate", Command::Locate), std::pair(u"report", Command::Report),
          std::pair(u"risks", Command::Risks), std::pair(u"simulate", Command::Simulate),
          std::pair(u"export", Command::Export), std::pair(u"experiment", Command::Experiment)}) {
        if (words.value(0) == name) {
            words.removeFirst();
            if (words.size() != 1 && command != Command::Experiment) {
                throw Refusal(Text::tr("%1 takes one scenario file").arg(QStringView(name)));
            }
            return command;
        }
    }

    const QString first = words.value(0);
    if (words.size() > 1 || !(first.isEmpty() || first.contains(u'.') || first.startsWith(lessonPrefix) ||
                              QFileInfo::exists(first))) {
        throw Refusal(Text::tr("%1 is not a command").arg(quote(first.toStdString())));
    }
    return Command::Window;
}

} // namespace

QString commandSummary() {
    return Text::tr("  locate FILE         every key's position, owner and copies\n"
                    "  report FILE         the figures of a step, as JSON\n"
                    "  risks FILE          which databases must not fail together, as JSON\n"
                    "  simulate FILE       what happens to requests in each step, as JSON\n"
                    "  export FILE -o OUT  a picture (.png, .svg, .pdf, .gif), a .csv or an .html\n"
                    "  experiment [NAME]   seeded trials, as CSV or with -o as a picture; alone, a list\n"
                    "  lessons             the built-in lessons\n"
                    "  worksheet -o OUT    exercises and their answer key, as a PDF or for Moodle\n"
                    "  homework -o OUT     a web page that gives each student their own exercises\n"
                    "  grade HOMEWORK ANSWERS… -o OUT   marks the students' answer files\n"
                    "  check [FILE] -- COMMAND…         checks a student's program\n"
                    "  starter LANGUAGE    a skeleton of such a program, in python, java or cpp");
}

std::optional<Language> requestedLanguage(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(Options().language);
    // The other options are unknown to this parser, which goes on past them.
    static_cast<void>(parser.parse(arguments));
    return languageByCode(parser.value(Options().language));
}

Request parseCommandLine(const QStringList& arguments) {
    const Options options;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr(
            "Ringlab teaches consistent hashing. Without a command it opens the window.\n\nCommands:\n%1")
            .arg(commandSummary()));
    parser.addOptions(QList{options.help, options.version, options.language} + options.forCommands());
    parser.addPositionalArgument(
        QStringLiteral("FILE"),
        Text::tr(
            "A scenario (.ringlab), lesson:ID, or the saved output of “nodetool ring” or “redis-cli cluster nodes”."),
        Text::tr("[COMMAND] [FILE]"));
    if (!parser.parse(arguments)) {
        throw Refusal(parser.errorText());
    }
    if (parser.isSet(options.help)) {
        return {.command = Command::PrintText, .text = parser.helpText()};
    }
    if (parser.isSet(options.version)) {
        return {.command = Command::PrintText,
                .text = QStringLiteral("Ringlab %1\n").arg(QCoreApplication::applicationVersion())};
    }

    QStringList words = parser.positionalArguments();
    if (parser.isSet(options.language) && !requestedLanguage(arguments)) {
        throw badValue(parser, options.language, Text::tr("one of %1").arg(u"en, es, ru"));
    }
    if (words == QStringList{QStringLiteral("lessons")}) {
        refuseAnyOf(parser, options.forCommands());
        return {.command = Command::PrintText, .text = lessonList()};
    }
    const qsizetype dashes = arguments.indexOf(QStringLiteral("--"));
    if (const std::optional<Request> forClass =
            classRequest(parser, options, words, dashes < 0 ? QStringList() : arguments.mid(dashes + 1))) {
        return *forClass;
    }
    Request request{.command = takeCommand(words), .output = parser.value(options.output)};
    if (request.command != Command::Locate && request.command != Command::Export) {
        refuseAnyOf(parser, {options.from});
    }

    refuseAnyOf(parser, options.forClasses());
    const bool isExperiment = request.command == Command::Experiment;
    if (isExperiment && words.isEmpty()) {
        refuseAnyOf(parser, options.forCommands());
        return {.command = Command::PrintText, .text = experimentList()};
    }
    QList<QCommandLineOption> foreign = isExperiment ? options.forScenarios() : Options::forExperiments();
    if (const QCommandLineOption failures(QStringLiteral("failures"));
        request.command == Command::Risks && parser.isSet(failures)) {
        request.failures = wholeNumber(parser, failures, 1, mostFailures);
        foreign.removeIf(
            [&](const QCommandLineOption& option) { return option.names() == failures.names(); });
    }
    refuseAnyOf(parser, foreign);
    if (request.command != Command::Export) {
        refuseAnyOf(parser, isExperiment && parser.isSet(options.output)
                                ? options.forExport()
                                : options.forExport() + options.forFiles());
    }
    if (isExperiment) {
        request.experiment = experimentSetup(parser, words.join(u' '));
    } else {
        request.file = words.value(0);
    }
    request.keysFile = parser.value(options.keys);
    request.nodesFile = parser.value(options.nodes);
    if (parser.isSet(options.replicas)) {
        request.settings = copiesOf(parser, options.replicas);
    }
    if (parser.isSet(options.keyType)) {
        request.settings.options[&optionByName("key_type")] =
            parser.value(options.keyType).toLower().toStdString();
    }
    request.keyColumn = parser.value(options.keyColumn);
    if (parser.isSet(options.keyColumn) && request.keysFile.isEmpty()) {
        throw Refusal(Text::tr("--key-column needs --keys"));
    }
    if (parser.isSet(options.step)) {
        request.step = wholeNumber(parser, options.step, 0, limits::steps);
    }
    if (parser.isSet(options.pane)) {
        request.pane = wholeNumber(parser, options.pane, 1, limits::panes);
    }
    if (request.command == Command::Export || parser.isSet(options.output)) {
        readOutput(parser, options, request);
    }
    if (parser.isSet(options.from)) {
        request.figure.from = parser.value(options.from).toStdString();
    }
    return request;
}

} // namespace ringlab
