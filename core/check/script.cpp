#include "core/check/script.h"

#include "core/base/lines.h"
#include "core/base/text.h"

namespace ringlab {
namespace {

/// A program's own text must not steer the terminal that shows the report.
QString lastWordsOf(const QByteArray& errors) {
    QStringList lines = QString::fromUtf8(errors).trimmed().split(u'\n');
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - 4));
    for (QString& line : lines) {
        line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
        line.truncate(160);
    }
    return lines.join(u'\n');
}

QString troubleWith(const ProgramRun& run, const Program& program) {
    switch (run.end) {
    case ProgramRun::End::NotStarted:
        return Text::
            tr("%1 could not be started (%2). Give the whole command, such as “python3 ring.py” or “./ring”.")
                .arg(quote(program.command.value(0).toStdString()), QString::fromUtf8(run.errors));
    case ProgramRun::End::TimedOut:
        return Text::
            tr("The program was stopped after %1 s. It must end when its input ends. Look for a loop that never finishes.")
                .arg(program.timeLimit.count());
    case ProgramRun::End::Flooded:
        return Text::tr("The program was stopped because it printed more than %1 MB.")
            .arg(Program::mostOutputMegabytes);
    default:
        break;
    }
    if (run.end == ProgramRun::End::Finished && run.status == 0) {
        return {};
    }
    const QString ending = run.end == ProgramRun::End::Crashed
                               ? Text::tr("The program crashed.")
                               : Text::tr("The program ended with status %1 instead of 0.").arg(run.status);
    return run.errors.trimmed().isEmpty()
               ? ending
               : ending + u' ' + Text::tr("Its last error lines were:") + u'\n' + lastWordsOf(run.errors);
}

} // namespace

std::set<std::string> Script::membersAfter(std::size_t changeCount) const {
    std::set<std::string> members;
    for (const Change& change : std::span(changes).first(changeCount)) {
        if (change.joins) {
            members.insert(change.name);
        } else {
            members.erase(change.name);
        }
    }
    return members;
}

Script Script::start(std::size_t changeCount, std::size_t askingCount) const {
    Script shorter = *this;
    shorter.changes.resize(changeCount);
    for (std::size_t index = 0; index < changeCount; ++index) {
        shorter.changes[index].asks = index + askingCount >= changeCount && !membersAfter(index + 1).empty();
    }
    return shorter;
}

Script Script::without(const std::string& name) const {
    Script smaller = *this;
    std::erase_if(smaller.changes, [&](const Change& change) { return change.name == name; });
    return smaller;
}

QByteArray Script::text() const {
    std::string asking;
    for (const std::string& key : keys) {
        asking.append("get ").append(key).append("\n");
    }
    std::string all;
    for (const Change& change : changes) {
        all.append(change.joins ? "add " : "remove ")
            .append(change.name)
            .append("\n")
            .append(change.asks ? asking : "");
    }
    return QByteArray::fromStdString(all);
}

Scenario Script::asScenario(const Settings& settings) const {
    std::vector<ListedKey> listed;
    listed.reserve(keys.size());
    for (const std::string& key : keys) {
        listed.push_back({key});
    }
    Scenario scenario{.settings = settings, .keys = KeySet(std::move(listed), 0)};
    for (const Change& change : changes) {
        const Step step = change.joins ? Step(joining({change.name}))
                                       : Step(StatusStep{StatusChange::Remove, {change.name}});
        scenario.steps.emplace_back(step);
    }
    return scenario;
}

Transcript play(const Program& program, const Script& script, const Cancellation& cancellation) {
    Transcript transcript{script, runWithInput(program, script.text(), cancellation)};
    transcript.trouble = troubleWith(transcript.run, program);
    if (!transcript.trouble.isEmpty()) {
        return transcript;
    }
    const std::size_t asked =
        script.keys.size() * static_cast<std::size_t>(std::ranges::count_if(script.changes, &Change::asks));
    Owners lines;
    std::size_t printed = 0;
    forEachLine(viewOf(transcript.run.output), [&](std::size_t number, std::string_view line) {
        if (number <= asked) {
            lines.emplace_back(trimmed(line));
        }
        // Blank lines after the last answer do no harm.
        printed = number <= asked || !trimmed(line).empty() ? number : printed;
        return true;
    });
    if (printed != asked) {
        transcript.trouble =
            Text::tr(
                "The program must print one line for each “get”, and nothing else. Lines expected: %1. Lines printed: %2. Send any other output to standard error.")
                .arg(grouped(asked), grouped(printed));
        return transcript;
    }
    auto next = lines.begin();
    for (const Change& change : script.changes) {
        const auto first = std::exchange(next, next + (change.asks ? std::ssize(script.keys) : 0));
        transcript.rounds.emplace_back(first, next);
    }
    return transcript;
}

} // namespace ringlab
