#include "ui/words/exercise_words.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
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

QStringList exerciseRules() {
    return {
        Text::tr("The ring has positions 0 to 99. The numbers in brackets are positions."),
        Text::tr("A key belongs to the first marker at or after its position, clockwise. After 99 comes 0."),
        Text::tr(
            "Markers with the same letter are virtual nodes of one database. A crossed marker has failed, and keys pass over it."),
        Text::tr("Further copies go to the next different databases clockwise.")};
}

QString questionOf(const Exercise& exercise) {
    switch (exercise.kind) {
    case ExerciseKind::Owner:
        return Text::tr("Which database owns the key %1?").arg(toQString(exercise.key));
    case ExerciseKind::Join:
        return Text::tr("%1 has just joined, at position %2. Which keys move?")
            .arg(subjectOf(exercise), grouped(newToken(exercise)));
    case ExerciseKind::Failure:
        return Text::tr("%1 has just failed. Which databases take over its ranges?").arg(subjectOf(exercise));
    case ExerciseKind::Copies:
        return Text::tr("Each key has three copies, on different databases. Which hold the key %1?")
            .arg(toQString(exercise.key));
    case ExerciseKind::NewToken:
        break;
    }
    return Text::tr(
        "Where would you put one new database, so that the largest share of the ring is as small as it can be?");
}

QString answerOf(const Exercise& exercise) {
    if (exercise.kind == ExerciseKind::NewToken) {
        return Text::tr("Any position from %1 to %2")
            .arg(grouped(*exercise.answer.begin()), grouped(*exercise.answer.rbegin()));
    }
    QStringList names;
    for (const std::uint32_t id : exercise.answer) {
        names << (exercise.kind == ExerciseKind::Join ? toQString(exercise.scenario.keys.name(id))
                                                      : nodeName(*exercise.outcome.after->cluster, id));
    }
    return names.join(u", ");
}

QString reasonFor(const Exercise& exercise) {
    const Cluster& cluster = *exercise.outcome.after->cluster;
    if (exercise.kind == ExerciseKind::Failure) {
        return failureReason(exercise);
    }
    if (!exercise.key.empty()) {
        const Lookup lookup = lookUp(*exercise.outcome.after, exercise.key);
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
        tr("The longest arc runs from %1 to %2, and has length %3. Splitting it there brings the longest down to %4.")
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
