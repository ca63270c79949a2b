#include "ui/words/exercise_words.h"

#include "core/placement/fingers.h"
#include "core/placement/key_ranges.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/answer_words.h"
#include "ui/words/caption.h"

#include <cmath>

namespace ringlab {
namespace {

QString placed(const Cluster& cluster, const Token& token) {
    return Text::tr("%1 at %2").arg(tokenName(cluster, token), grouped(token.position));
}

QString subjectOf(const Exercise& exercise) {
    return nodesText(*exercise.outcome.after->cluster, exercise.outcome.subjects);
}

Position newToken(const Exercise& exercise) {
    return exercise.outcome.after->cluster->node(exercise.outcome.subjects.front()).pinned.front();
}

/// The stretch of the earlier ring in which the new token lands: the tokens before and after it.
std::pair<Token, Token> neighbours(const Exercise& exercise) {
    const TokenRing& ring = *exercise.outcome.before->placement->tokens();
    const std::size_t next = ring.firstMet(newToken(exercise));
    return {ring.all()[(next + ring.all().size() - 1) % ring.all().size()], ring.all()[next]};
}

QString keyOf(const Exercise& exercise) {
    return toQString(exercise.subject.find.value());
}

QString markedName(const Exercise& exercise) {
    return toQString(exercise.subject.marks.front().name);
}

NodeId originOf(const Exercise& exercise) {
    return exercise.outcome.after->cluster->find(exercise.subject.from.value()).value();
}

/// Sentences about each key of an exercise, from its lookups before and after the step.
QString forEachKey(const Exercise& exercise,
                   const std::function<QString(const Lookup&, const Lookup&)>& sentence) {
    QStringList sentences;
    for (const ListedKey& key : exercise.scenario.keys.listed()) {
        sentences << sentence(lookUp(*exercise.outcome.before, key.name),
                              lookUp(*exercise.outcome.after, key.name));
    }
    return sentences.join(u' ');
}

QString moduloReason(const Exercise& exercise) {
    return forEachKey(exercise, [&](const Lookup& was, const Lookup& now) {
        const auto sum = [](const State& state, const Lookup& key) {
            return QStringLiteral("%1 mod %2 = %3")
                .arg(key.position)
                .arg(state.cluster->liveCount())
                .arg(key.route.buckets.back());
        };
        return (was.route.nodes == now.route.nodes ? Text::tr("For %1, %2 and %3, so it stays.")
                                                   : Text::tr("For %1, %2 but %3, so it moves."))
            .arg(toQString(now.name), sum(*exercise.outcome.before, was), sum(*exercise.outcome.after, now));
    });
}

QString quorumReason(const Exercise& exercise) {
    const Cluster& cluster = *exercise.outcome.after->cluster;
    return forEachKey(exercise, [&](const Lookup& was, const Lookup&) {
        const auto live =
            std::ranges::count_if(was.holders, [&](NodeId node) { return cluster.isLive(node); });
        return Text::tr("The copies of %1 are on %2, with %3 of them live.")
            .arg(toQString(was.name), nodesText(cluster, was.route.nodes), QString::number(live));
    });
}

QString shareReason(const Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    const std::span<const Token> tokens = state.placement->tokens()->all();
    QStringList sentences;
    QStringList lengths;
    Position previous = tokens.back().position;
    for (const Token& token : tokens) {
        if (nodeName(*state.cluster, token.node) == markedName(exercise)) {
            lengths << grouped(state.cluster->settings().space.minus(token.position, previous));
            sentences << Text::tr("The arc after %1 and up to %2 has length %3.")
                             .arg(grouped(previous), grouped(token.position), lengths.back());
        }
        previous = token.position;
    }
    return Text::tr("%1 Together that is %2 = %3.")
        .arg(sentences.join(u' '), lengths.join(u" + "), answerOf(exercise));
}

QString chordReason(const Exercise& exercise) {
    const Cluster& cluster = *exercise.outcome.after->cluster;
    const Fingers& fingers = *exercise.outcome.after->placement->fingers();
    const auto fingerText = [&](NodeId node, std::size_t row) {
        const Finger finger = fingers.tableOf(node)[row];
        return Text::
            tr("Finger %1 of %2 starts at (%3 + %4) mod 64 = %5, and the first database from there is %6.")
                .arg(grouped(row + 1), nodeName(cluster, node), grouped(fingers.positionOf(node)),
                     grouped(Position{1} << row), grouped(finger.start), nodeName(cluster, finger.node));
    };
    if (exercise.kind == ExerciseKind::Finger) {
        return fingerText(originOf(exercise), exercise.row);
    }
    QStringList sentences;
    const std::vector<Hop> hops = fingers.route(
        originOf(exercise), lookUp(*exercise.outcome.after, exercise.subject.find.value()).position);
    for (const Hop& hop : hops) {
        sentences << (&hop == &hops.back()
                          ? Text::tr("The next database after %1 is %2, which owns %3.")
                          : Text::tr("Of the fingers of %1, %2 comes closest to %3 without passing it."))
                         .arg(nodeName(cluster, hop.from), nodeName(cluster, hop.to), keyOf(exercise));
    }
    return sentences.join(u' ');
}

/// Each range from one to another, with its owner.
QString rangesText(const State& state, std::size_t first, std::size_t last) {
    QStringList sentences;
    for (std::size_t range = first; range <= last; ++range) {
        sentences << Text::tr("%1 has the keys %2.")
                         .arg(nodeName(*state.cluster, state.placement->ranges()[range].nodes.front()),
                              rangeText(state.placement->ranges(), range));
    }
    return sentences.join(u' ');
}

QString scanReason(const Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    const Scan& scan = exercise.subject.scan.value();
    return Text::tr("The query touches these ranges.") + u' ' +
           rangesText(state, rangeOf(state.placement->ranges(), scan.from),
                      rangeOf(state.placement->ranges(), scan.to));
}

QStringList rulesOf(ExerciseKind kind) {
    const QString positions =
        Text::tr("The ring has positions 0 to 99. The numbers in brackets are positions.");
    const QString owner =
        Text::tr("A key belongs to the first marker at or after its position, clockwise. After 99 comes 0.");
    const QString markers = Text::tr("Markers with the same letter are virtual nodes of one database.");
    const QString copies = Text::tr("Further copies go to the next different databases clockwise.");
    const QString fingers = Text::tr(
        "A Chord ring has only the positions 0 to 63, and the number in a name is its position. Fingers 1 to 6 of a database start 1, 2, 4, 8, 16 and 32 positions ahead of it. Each finger is the first database at or after its start.");
    switch (kind) {
    case ExerciseKind::Failure:
        return {positions, owner, markers, Text::tr("A crossed marker has failed.")};
    case ExerciseKind::Copies:
        return {positions, owner, markers, copies};
    case ExerciseKind::VirtualNodes:
        return {positions, owner, markers};
    case ExerciseKind::Quorum:
        return {
            positions, owner, copies, Text::tr("A crossed marker has failed."),
            Text::tr(
                "In a strict quorum, only the databases that had a key’s copies before the failure can answer.")};
    case ExerciseKind::Modulo:
        return {Text::tr(
            "Under modulo, a key’s hash is divided by the number of databases. Remainder 0 means A, remainder 1 means B, and so on.")};
    case ExerciseKind::Finger:
        return {fingers};
    case ExerciseKind::Route:
        return {
            Text::tr(
                "A Chord database passes a lookup to the next database if that one owns the key. Otherwise it passes the lookup to its finger that is closest before the key."),
            fingers, Text::tr("A key’s owner is the first database at or after the key.")};
    case ExerciseKind::Ranges:
        return {Text::tr(
            "Key ranges keep the keys in alphabetical order. A range begins with the key that is written at its left edge.")};
    default:
        return {positions, owner};
    }
}

QString failureReason(const Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    QStringList sentences;
    for (const Token& token : state.placement->tokens()->all()) {
        if (state.cluster->isFailed(token.node)) {
            const Token heir = state.placement->route(token.position, std::nullopt).tokens.front();
            sentences << Text::tr("After %1, the next live virtual node is %2.")
                             .arg(placed(*state.cluster, token), placed(*state.cluster, heir));
        }
    }
    return sentences.join(u' ');
}

} // namespace

QString homeworkTitle(const Homework& homework) {
    return homework.title.empty() ? Text::tr("Homework on consistent hashing") : toQString(homework.title);
}

QString nameOf(ExerciseKind kind) {
    const std::array names{Text::tr("The owner of a key"),
                           Text::tr("A database joins"),
                           Text::tr("A database fails"),
                           Text::tr("Where the copies are"),
                           Text::tr("The best new position"),
                           Text::tr("Modulo"),
                           Text::tr("Virtual nodes"),
                           Text::tr("Quorums"),
                           Text::tr("Chord fingers"),
                           Text::tr("Chord routes"),
                           Text::tr("Key ranges")};
    return names[static_cast<std::size_t>(kind)];
}

QStringList exerciseRules(const std::vector<ExerciseKind>& kinds) {
    QStringList rules;
    for (const ExerciseKind kind : kinds) {
        rules << rulesOf(kind);
    }
    rules.removeDuplicates();
    return rules;
}

QString setupOf(const Exercise& exercise) {
    const State& state =
        exercise.kind == ExerciseKind::NewToken ? *exercise.outcome.before : *exercise.outcome.after;
    if (exercise.kind == ExerciseKind::Ranges) {
        return rangesText(state, 0, state.placement->ranges().size() - 1);
    }
    QStringList keys;
    for (const ListedKey& key : exercise.scenario.keys.listed()) {
        keys << withPosition(toQString(key.name), *state.cluster, lookUp(state, key.name).position);
    }
    if (exercise.kind == ExerciseKind::Modulo) {
        return Text::tr("The keys and their hashes are %1.").arg(keys.join(u", "));
    }
    QStringList tokens;
    for (const Token& token : state.placement->tokens()->all()) {
        tokens << withPosition(nodeName(*state.cluster, token.node), *state.cluster, token.position);
    }
    return (keys.isEmpty() ? Text::tr("Clockwise, the ring has %1.").arg(tokens.join(u", "))
                           : Text::tr("Clockwise, the ring has %1. It has these keys: %2.")
                                 .arg(tokens.join(u", "), keys.join(u", ")));
}

QString questionOf(const Exercise& exercise) {
    switch (exercise.kind) {
    case ExerciseKind::Owner:
        return Text::tr("Which database owns the key %1?").arg(keyOf(exercise));
    case ExerciseKind::Join:
        return Text::tr("%1 has just joined, at position %2. Which keys move?")
            .arg(subjectOf(exercise), grouped(newToken(exercise)));
    case ExerciseKind::Failure:
        return Text::tr("%1 has just failed. Which databases take over its ranges?").arg(subjectOf(exercise));
    case ExerciseKind::Copies:
        return Text::tr("Each key has three copies, on different databases. Which hold the key %1?")
            .arg(keyOf(exercise));
    case ExerciseKind::Modulo:
        return Text::tr(
                   "Under modulo, %1 joins, so the hashes are divided by %2 instead of %3. Which keys move?")
            .arg(subjectOf(exercise), grouped(exercise.outcome.after->cluster->liveCount()),
                 grouped(exercise.outcome.before->cluster->liveCount()));
    case ExerciseKind::VirtualNodes:
        return Text::tr("How many of the 100 positions does %1 own, with its three virtual nodes together?")
            .arg(markedName(exercise));
    case ExerciseKind::Quorum:
        return Text::
            tr("A read needs a strict quorum of two of a key’s three copies. %1 have failed. Which keys cannot be read?")
                .arg(subjectOf(exercise));
    case ExerciseKind::Finger:
        return Text::tr("In this Chord ring, which database is finger %1 of %2?")
            .arg(grouped(exercise.row + 1), toQString(exercise.subject.from.value()));
    case ExerciseKind::Route:
        return Text::
            tr("In this Chord ring, %1 looks up %2. Which databases is the lookup passed to, the owner included?")
                .arg(toQString(exercise.subject.from.value()), keyOf(exercise));
    case ExerciseKind::Ranges:
        return Text::tr(
                   "A query wants every key from “%1” to “%2”, both included. Which databases must it ask?")
            .arg(toQString(exercise.subject.scan.value().from), toQString(exercise.subject.scan.value().to));
    case ExerciseKind::NewToken:
        break;
    }
    return Text::tr(
        "Where would you put one new database, so that the largest share of the ring is as small as it can be?");
}

QString answerOf(const Exercise& exercise) {
    const AnswerKey& answer = exercise.answer;
    if (answer.form == AnswerForm::Place) {
        return Text::tr("Any position from %1 to %2")
            .arg(answer.number - answer.margin)
            .arg(answer.number + answer.margin);
    }
    return takesNames(answer.form) ? listedNames(answer.names) : numberText(answer.number);
}

QString reasonFor(const Exercise& exercise) {
    const Cluster& cluster = *exercise.outcome.after->cluster;
    switch (exercise.kind) {
    case ExerciseKind::Failure:
        return failureReason(exercise);
    case ExerciseKind::Modulo:
        return moduloReason(exercise);
    case ExerciseKind::VirtualNodes:
        return shareReason(exercise);
    case ExerciseKind::Quorum:
        return quorumReason(exercise);
    case ExerciseKind::Finger:
    case ExerciseKind::Route:
        return chordReason(exercise);
    case ExerciseKind::Ranges:
        return scanReason(exercise);
    default:
        break;
    }
    if (exercise.subject.find) {
        const Lookup lookup = lookUp(*exercise.outcome.after, *exercise.subject.find);
        QStringList stops;
        for (const Token& token : lookup.route.tokens) {
            stops << placed(cluster, token);
        }
        return (exercise.kind == ExerciseKind::Owner
                    ? Text::tr("Clockwise from %1, the first database is %2.")
                    : Text::tr("Clockwise from %1, skipping databases already met: %2."))
            .arg(grouped(lookup.position), stops.join(u", "));
    }
    const auto [previous, next] = neighbours(exercise);
    if (exercise.kind == ExerciseKind::Join) {
        return Text::
            tr("The newcomer takes the positions after %1, up to its own %2, from %3. No other key moves.")
                .arg(placed(cluster, previous), grouped(newToken(exercise)), nodeName(cluster, next.node));
    }
    const auto largest = [](const State& state) {
        return grouped(std::llround(100 * std::ranges::max(state.placement->shares().value())));
    };
    return Text::
        tr("The longest arc runs from %1 to %2, and has length %3. A new database at one of the right positions cuts it in two, and leaves no arc on the ring longer than %4. No other position does better.")
            .arg(placed(cluster, previous), placed(cluster, next), largest(*exercise.outcome.before),
                 largest(*exercise.outcome.after));
}

bool hasKeyListing(const Transition& transition) {
    return transition.after->keys->size() > 0 && transition.after->keys->size() <= mostNamedKeys;
}

QString questionAbout(const Transition& transition) {
    const bool namesKeys = hasKeyListing(transition);
    if (!transition.step) {
        return namesKeys ? Text::tr("Which database owns each key?")
                         : Text::tr("Which database owns each stretch of the ring?");
    }
    return (namesKeys ? Text::tr("%1. Which keys move, and where to?")
                      : Text::tr("%1. Which stretches of the ring change owner?"))
        .arg(captionFor(transition).event);
}

} // namespace ringlab
