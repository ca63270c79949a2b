#include "app/command_line.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace ringlab {
namespace {

struct Options {
    QCommandLineOption help{{QStringLiteral("h"), QStringLiteral("help")}, Text::tr("Shows this help.")};
    QCommandLineOption version{QStringLiteral("version"), Text::tr("Shows the version.")};
    QCommandLineOption step{QStringLiteral("step"),
                            Text::tr("The state after N steps. Default: all of them."), QStringLiteral("N")};
    QCommandLineOption output{{QStringLiteral("o"), QStringLiteral("output")},
                              Text::tr("export: the file to write, ending in .png, .svg, .pdf or .csv."),
                              QStringLiteral("OUT")};
    QCommandLineOption size{QStringLiteral("size"), Text::tr("export: the pixels. Default: 1920x1080."),
                            QStringLiteral("WxH")};
    QCommandLineOption layout{QStringLiteral("layout"),
                              Text::tr("export: step, before-after, all-steps or each-step."),
                              QStringLiteral("NAME")};
    QCommandLineOption background{QStringLiteral("background"),
                                  Text::tr("export: white, transparent or dark."), QStringLiteral("NAME")};
    QCommandLineOption noChart{QStringLiteral("no-chart"), Text::tr("export: leaves the load chart out.")};
    QCommandLineOption lockAxes{QStringLiteral("lock-axes"),
                                Text::tr("export: the same axis for every step.")};
    QCommandLineOption textScale{QStringLiteral("text-scale"),
                                 Text::tr("export: the size of type, from 0.6 to 1.3."), QStringLiteral("X")};
    QCommandLineOption caption{QStringLiteral("caption"), Text::tr("export: your own caption."),
                               QStringLiteral("TEXT")};
    QCommandLineOption find{QStringLiteral("find"), Text::tr("export: draws the lookup of a key."),
                            QStringLiteral("KEY")};

    QList<QCommandLineOption> forExport() const {
        return {output, size, layout, background, noChart, lockAxes, textScale, caption, find};
    }
};

Refusal badValue(const QCommandLineParser& parser, const QCommandLineOption& option, const QString& wanted) {
    return Refusal(Text::tr("--%1 must be %2, not %3")
                       .arg(option.names().back(), wanted, quote(parser.value(option).toStdString())));
}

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

FigureOptions figureOptions(const QCommandLineParser& parser, const Options& options) {
    FigureOptions figure{
        .layout = choiceOf<FigureLayout>(parser, options.layout,
                                         QStringLiteral("step, before-after, all-steps, each-step")),
        .background = choiceOf<FigureBackground>(parser, options.background,
                                                 QStringLiteral("white, transparent, dark")),
        .withChart = !parser.isSet(options.noChart),
        .lockAxes = parser.isSet(options.lockAxes),
        .caption = parser.value(options.caption)};
    if (parser.isSet(options.size)) {
        const QStringList sides = parser.value(options.size).toLower().replace(u'×', u'x').split(u'x');
        figure.size = {sides.value(0).toInt(), sides.value(1).toInt()};
        if (sides.size() != 2 ||
            std::min(figure.size.width(), figure.size.height()) < FigureOptions::smallestSide ||
            std::max(figure.size.width(), figure.size.height()) > FigureOptions::largestSide) {
            throw badValue(
                parser, options.size,
                Text::tr("like 1920x1080, with sides from %1 to %2")
                    .arg(grouped(FigureOptions::smallestSide), grouped(FigureOptions::largestSide)));
        }
    }
    if (parser.isSet(options.textScale)) {
        figure.textScale = parser.value(options.textScale).toDouble();
        if (!(figure.textScale >= FigureOptions::smallestTextScale &&
              figure.textScale <= FigureOptions::largestTextScale)) {
            throw badValue(parser, options.textScale, Text::tr("a number from 0.6 to 1.3"));
        }
    }
    if (parser.isSet(options.find)) {
        figure.foundKey = parser.value(options.find).toStdString();
        checkPrintable(*figure.foundKey, limits::keyBytes);
    }
    return figure;
}

void readCommand(QStringList words, Request& request) {
    const QString first = words.value(0);
    for (const auto& [name, command] :
         {std::pair(u"locate", Command::Locate), std::pair(u"report", Command::Report),
          std::pair(u"export", Command::Export)}) {
        if (first == name) {
            request.command = command;
            words.removeFirst();
        }
    }
    if (request.command != Command::Window && words.size() != 1) {
        throw Refusal(Text::tr("%1 takes one scenario file").arg(first));
    }
    const bool looksLikeFile = first.isEmpty() || first.contains(u'.') || QFileInfo::exists(first);
    if (request.command == Command::Window && (words.size() > 1 || !looksLikeFile)) {
        throw Refusal(Text::tr("%1 is not a command").arg(quote(first.toStdString())));
    }
    request.file = words.value(0);
}

} // namespace

QString commandSummary() {
    return Text::tr("  locate FILE         every key's position, owner and copies\n"
                    "  report FILE         the figures of a step, as JSON\n"
                    "  export FILE -o OUT  a picture (.png, .svg, .pdf) or a table (.csv)");
}

Request parseCommandLine(const QStringList& arguments) {
    const Options options;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr(
            "Ringlab teaches consistent hashing. Without a command it opens the window.\n\nCommands:\n%1")
            .arg(commandSummary()));
    parser.addOptions(QList{options.help, options.version, options.step} + options.forExport());
    parser.addPositionalArgument(QStringLiteral("FILE"), Text::tr("A scenario (.ringlab)."),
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

    Request request;
    readCommand(parser.positionalArguments(), request);
    if (parser.isSet(options.step)) {
        bool isNumber = false;
        request.step = parser.value(options.step).toUInt(&isNumber);
        if (!isNumber) {
            throw badValue(parser, options.step, Text::tr("a whole number from 0"));
        }
    }
    if (request.command != Command::Export) {
        for (const QCommandLineOption& option : options.forExport()) {
            if (parser.isSet(option)) {
                throw Refusal(Text::tr("--%1 goes with the export command").arg(option.names().back()));
            }
        }
        return request;
    }
    request.output = parser.value(options.output);
    const std::optional<ExportFormat> format = formatByEnding(request.output);
    if (!format) {
        throw Refusal(Text::tr("export needs -o and a file that ends in .png, .svg, .pdf or .csv"));
    }
    request.format = *format;
    request.figure = figureOptions(parser, options);
    return request;
}

} // namespace ringlab
