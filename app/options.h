#pragma once

#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/studies/exercise.h"
#include "ui/words/experiment_words.h"

#include <QCommandLineOption>

namespace ringlab {

template <typename Choice>
QStringList namesOf() {
    QStringList names;
    for (const Word<Choice>& word : wordsFor(Choice{})) {
        names.append(QLatin1String(word.text));
    }
    return names;
}

/// Every option of the command line, in the language in use.
struct Options {
    QCommandLineOption help{{QStringLiteral("h"), QStringLiteral("help")}, Text::tr("Shows this help.")};
    QCommandLineOption version{QStringLiteral("version"), Text::tr("Shows the version.")};
    QCommandLineOption language{QStringLiteral("lang"), Text::tr("The language: en, es or ru."),
                                QStringLiteral("CODE")};
    QCommandLineOption step{QStringLiteral("step"),
                            Text::tr("The state after N steps. Default: all of them."), QStringLiteral("N")};
    QCommandLineOption pane{QStringLiteral("pane"), Text::tr("Only pane N of a comparison, from 1."),
                            QStringLiteral("N")};
    QCommandLineOption keys{QStringLiteral("keys"),
                            Text::tr("Your own keys: a list, or a table’s “key” column."),
                            QStringLiteral("FILE")};
    QCommandLineOption keyColumn{QStringLiteral("key-column"),
                                 Text::tr("The heading of the column that holds the keys."),
                                 QStringLiteral("NAME")};
    QCommandLineOption keyType{
        QStringLiteral("key-type"),
        Text::tr("For Cassandra: text, int, bigint, uuid, timeuuid or blob, or several with commas between."),
        QStringLiteral("TYPE")};
    QCommandLineOption nodes{QStringLiteral("nodes"),
                             Text::tr("Your own databases: a list, or a table with a “name” column."),
                             QStringLiteral("FILE")};
    QCommandLineOption replicas{
        QStringLiteral("replicas"),
        Text::tr("The copies of each key; for Cassandra, also by datacenter: dc1:3,dc2:2."),
        QStringLiteral("N")};
    QCommandLineOption output{
        {QStringLiteral("o"), QStringLiteral("output")},
        Text::tr("The file to write, ending in .png, .svg, .pdf, .gif, .csv, .html or .xml."),
        QStringLiteral("OUT")};
    QCommandLineOption size{
        QStringLiteral("size"),
        Text::tr("export, experiment: the pixels. Default: 1920x1080, or 960x540 for a GIF."),
        QStringLiteral("WxH")};
    QCommandLineOption layout{
        QStringLiteral("layout"),
        Text::tr("export: step, before-after, all-steps, each-step, question or handout."),
        QStringLiteral("NAME")};
    QCommandLineOption background{QStringLiteral("background"),
                                  Text::tr("export, experiment: white, transparent, dark or print."),
                                  QStringLiteral("NAME")};
    QCommandLineOption noChart{QStringLiteral("no-chart"), Text::tr("export: leaves the load chart out.")};
    QCommandLineOption lockAxes{QStringLiteral("lock-axes"),
                                Text::tr("export: the same axis for every step.")};
    QCommandLineOption textScale{QStringLiteral("text-scale"),
                                 Text::tr("export: the size of type, from 0.6 to 1.3."), QStringLiteral("X")};
    QCommandLineOption caption{QStringLiteral("caption"), Text::tr("export: your own caption."),
                               QStringLiteral("TEXT")};
    QCommandLineOption find{QStringLiteral("find"),
                            Text::tr("export: draws the lookup of a key. It may be repeated."),
                            QStringLiteral("KEY")};

    QCommandLineOption from{QStringLiteral("from"),
                            Text::tr("locate, export: under Chord, the database at which lookups start."),
                            QStringLiteral("NAME")};
    QCommandLineOption style{QStringLiteral("style"),
                             Text::tr("export: full, or plain for a textbook’s figure."),
                             QStringLiteral("NAME")};
    QCommandLineOption show{
        QStringLiteral("show"),
        Text::tr("export: layers to switch on, with commas between: %1.").arg(namesOf<Layer>().join(u", ")),
        QStringLiteral("LIST")};
    QCommandLineOption hide{QStringLiteral("hide"), Text::tr("export: layers to switch off."),
                            QStringLiteral("LIST")};
    QCommandLineOption frames{QStringLiteral("frames"),
                              Text::tr("export: the animation as numbered PNG files.")};

    QCommandLineOption variants{QStringLiteral("variants"), Text::tr("worksheet: how many different ones."),
                                QStringLiteral("N")};
    QCommandLineOption answers{QStringLiteral("answers"),
                               Text::tr("worksheet: a .pdf or .csv file for the answer key."),
                               QStringLiteral("OUT")};

    QCommandLineOption separate{QStringLiteral("separate"), Text::tr("worksheet: a PDF for each student.")};
    QCommandLineOption kinds{QStringLiteral("kinds"),
                             Text::tr("worksheet, homework: all, or some of these with commas between: %1.")
                                 .arg(namesOf<ExerciseKind>().join(u", ")),
                             QStringLiteral("LIST")};
    QCommandLineOption questions{
        QStringLiteral("questions"),
        Text::tr("worksheet, homework: the questions for each student. Default: one of each kind."),
        QStringLiteral("N")};
    QCommandLineOption title{QStringLiteral("title"), Text::tr("homework: the title that students see."),
                             QStringLiteral("TEXT")};
    QCommandLineOption json{QStringLiteral("json"), Text::tr("check: prints the results as JSON.")};
    QCommandLineOption timeout{
        QStringLiteral("timeout"),
        Text::tr("check: the seconds that each run of the program may take. Default: 10."),
        QStringLiteral("N")};

    QList<QCommandLineOption> forClasses() const {
        return {variants, answers, separate, kinds, questions, title, json, timeout};
    }
    QList<QCommandLineOption> forScenarios() const {
        return {step, pane, keys, keyColumn, keyType, nodes, replicas};
    }
    QList<QCommandLineOption> forFiles() const { return {output, size, background}; }
    QList<QCommandLineOption> forExport() const {
        return {layout, noChart, lockAxes, textScale, caption, find, style, show, hide, frames};
    }

    QList<QCommandLineOption> forCommands() const {
        return QList{from} + forClasses() + forScenarios() + forFiles() + forExport() + forExperiments();
    }

    static QList<QCommandLineOption> forExperiments() {
        QList<QCommandLineOption> options;
        QStringList names;
        for (const Word<ExperimentKind>& word : wordsFor(ExperimentKind{})) {
            for (const ExperimentParameter& parameter : parametersOf(word.choice)) {
                if (const QString name = QLatin1String(parameter.name); !names.contains(name)) {
                    names.append(name);
                    options.append({name,
                                    (name == u"failures" ? Text::tr("experiment, risks: %1.")
                                     : name == u"seed"   ? Text::tr("experiment, worksheet, homework: %1.")
                                                         : Text::tr("experiment: %1."))
                                        .arg(labelOf(word.choice, parameter)),
                                    name == u"system" ? QStringLiteral("NAME") : QStringLiteral("N")});
                }
            }
        }
        return options;
    }
};

} // namespace ringlab
