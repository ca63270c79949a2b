#include "app/class_options.h"

#include "app/option_values.h"
#include "core/base/limits.h"
#include "core/io/file_io.h"

#include <QFile>

#include <ranges>

namespace ringlab {
namespace {

struct ClassOptions {
    const QCommandLineParser& parser;
    const Options& options;
    QCommandLineOption seed{QStringLiteral("seed")};

    void allowOnly(const QList<QCommandLineOption>& allowed) const {
        QList<QCommandLineOption> others = options.forCommands();
        others.removeIf([&](const QCommandLineOption& option) {
            return std::ranges::contains(allowed, option.names(), &QCommandLineOption::names);
        });
        refuseAnyOf(parser, others);
    }

    std::optional<int> number(const QCommandLineOption& option, int least, int most) const {
        return parser.isSet(option) ? std::optional(wholeNumber(parser, option, least, most)) : std::nullopt;
    }

    ExercisePlan plan() const {
        const QStringList names = parser.values(options.kinds).join(u',').split(u',', Qt::SkipEmptyParts);
        ExercisePlan made = !parser.isSet(options.kinds)                  ? ExercisePlan()
                            : names == QStringList{QStringLiteral("all")} ? ExercisePlan::ofEveryKind()
                                                                          : ExercisePlan{{}};
        for (const QString& name : made.kinds.empty() ? names : QStringList()) {
            const qsizetype index = namesOf<ExerciseKind>().indexOf(name.trimmed());
            if (index < 0) {
                throw Refusal(Text::tr("%1 is not a kind of question. These are: %2")
                                  .arg(quote(name.toStdString()), namesOf<ExerciseKind>().join(u", ")));
            }
            made.kinds.push_back(static_cast<ExerciseKind>(index));
        }
        made.count = std::min(made.kinds.size(), limits::questions);
        if (const std::optional<int> count = number(options.questions, 1, limits::questions)) {
            made.count = static_cast<std::size_t>(*count);
        }
        if (!parser.isSet(options.kinds)) {
            made.kinds.resize(std::min(made.kinds.size(), made.count));
        }
        return checkedPlan(made.kinds, made.count);
    }

    Request worksheet() const {
        using Form = WorksheetOptions::Form;
        allowOnly({options.output, options.variants, options.answers, options.kinds, options.questions,
                   options.separate, seed});
        const QString path = parser.value(options.output);
        const bool isMoodle = path.endsWith(u".xml", Qt::CaseInsensitive);
        const WorksheetOptions made{number(seed, 0, WorksheetOptions::largestSeed).value_or(1),
                                    number(options.variants, 1, WorksheetOptions::mostVariants).value_or(1),
                                    plan(),
                                    isMoodle                         ? Form::Moodle
                                    : parser.isSet(options.separate) ? Form::PdfEach
                                                                     : Form::OnePdf,
                                    path,
                                    parser.isSet(options.separate) && !parser.isSet(options.answers)
                                        ? withSuffix(path, QStringLiteral("answers"))
                                        : parser.value(options.answers)};
        if (formatByEnding(path) != ExportFormat::Pdf && (!isMoodle || parser.isSet(options.separate))) {
            throw Refusal(
                Text::tr("worksheet needs -o and a file that ends in .pdf or, without --separate, in .xml"));
        }
        const std::optional<ExportFormat> key = formatByEnding(made.answersPath);
        if (parser.isSet(options.answers) &&
            ((key != ExportFormat::Pdf && key != ExportFormat::Csv) ||
             std::ranges::any_of(std::views::iota(0, made.variants), [&](int variant) {
                 return realPathOf(made.pathOf(variant)) == realPathOf(made.answersPath);
             }))) {
            throw Refusal(Text::tr("--answers needs a file of its own that ends in .pdf or .csv"));
        }
        return {.command = Command::Worksheet, .worksheet = made, .output = path};
    }

    Request homework() const {
        allowOnly({options.output, options.kinds, options.questions, options.title, seed});
        if (formatByEnding(parser.value(options.output)) != ExportFormat::WebPage) {
            throw Refusal(Text::tr("homework needs -o and a file that ends in .html"));
        }
        const std::optional<int> chosenSeed = number(seed, 0, WorksheetOptions::largestSeed);
        const Homework made{chosenSeed ? homeworkId(chosenSeed) : std::string(),
                            parser.value(options.title).trimmed().toStdString(), plan()};
        checkPrintable(made.title, limits::nameBytes);
        return {.command = Command::Homework, .output = parser.value(options.output), .homework = made};
    }

    Request grade(const QStringList& files) const {
        allowOnly({options.output});
        if (files.size() < 2 || formatByEnding(parser.value(options.output)) != ExportFormat::Csv) {
            throw Refusal(Text::tr(
                "grade needs the .homework file, the answer files or their folder, and -o with a file that ends in .csv"));
        }
        return {.command = Command::Grade,
                .file = files.front(),
                .output = parser.value(options.output),
                .answerFiles = files.mid(1)};
    }

    Request starter(const QStringList& languages) const {
        allowOnly({});
        QFile skeleton(
            QStringLiteral(":/starters/%1.txt")
                .arg(languages.join(u' ').toLower().replace(QStringLiteral("c++"), QStringLiteral("cpp"))));
        if (!skeleton.open(QIODevice::ReadOnly)) {
            throw Refusal(Text::tr("starter needs a language: python, java or cpp"));
        }
        return {.command = Command::PrintText, .text = QString::fromUtf8(skeleton.readAll())};
    }

    Request check(const QStringList& files, const QStringList& program) const {
        allowOnly({options.json, options.timeout});
        if (program.isEmpty() || files.size() > 1) {
            throw Refusal(Text::tr(
                "check needs “--” and then the command that runs the program, as in: ringlab check -- python3 ring.py"));
        }
        Request request{.command = Command::Check,
                        .file = files.value(0),
                        .program = {program},
                        .asJson = parser.isSet(options.json)};
        if (const std::optional<int> seconds = number(options.timeout, 1, Program::mostSeconds)) {
            request.program.timeLimit = std::chrono::seconds(*seconds);
        }
        return request;
    }
};

} // namespace

std::optional<Request> classRequest(const QCommandLineParser& parser, const Options& options,
                                    QStringList words, const QStringList& program) {
    const ClassOptions given{parser, options};
    if (words == QStringList{QStringLiteral("worksheet")}) {
        return given.worksheet();
    }
    if (words == QStringList{QStringLiteral("homework")}) {
        return given.homework();
    }
    const QString name = words.isEmpty() ? QString() : words.takeFirst();
    if (name == u"grade") {
        return given.grade(words);
    }
    if (name == u"starter") {
        return given.starter(words);
    }
    if (name == u"check") {
        return given.check(words.mid(0, words.size() - program.size()), program);
    }
    return std::nullopt;
}

} // namespace ringlab
