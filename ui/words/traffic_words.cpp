#include "ui/words/traffic_words.h"

#include "core/base/text.h"
#include "core/traffic/live_figures.h"
#include "core/traffic/step_traffic.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/rule_words.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace ringlab {
namespace {

QString countAndPart(const RequestCounts& total, std::uint32_t count) {
    return QStringLiteral("%1 (%2)").arg(grouped(count), percentText(total.partOf(count)));
}

/// The outcome for the headline, then sentences for the detail.
QStringList cacheStory(const StepTraffic& traffic, bool haveKeysMoved) {
    if (traffic.total.misses == 0) {
        return {Text::tr("every request is a hit"), haveKeysMoved
                                                        ? Text::tr("Those caches still had them from before.")
                                                        : Text::tr("The origin has nothing to do.")};
    }
    if (traffic.worstMissRate() < 0.01) {
        return {
            Text::tr("nearly every request is a hit"),
            Text::tr("%Ln requests missed and went to the origin.", nullptr, plural(traffic.total.misses))};
    }
    const Tick& last = traffic.ticks.back();
    return {Text::tr("the hit rate drops to %1").arg(percentText(1 - traffic.worstMissRate())),
            Text::tr("%Ln requests missed and went to the origin.", nullptr, plural(traffic.total.misses)),
            Text::tr("The step ends at a hit rate of %1.").arg(percentText(1 - last.partOf(last.misses)))};
}

QStringList sessionStory(const StepTraffic& traffic) {
    return {traffic.loggedOut == 0
                ? Text::tr("nobody is logged out")
                : Text::tr("%Ln users (%1) are logged out", nullptr, plural(traffic.loggedOut))
                      .arg(percentText(1.0 * traffic.loggedOut / traffic.keys)),
            traffic.total.misses == 0
                ? QString()
                : Text::tr("%Ln users signed in again.", nullptr, plural(traffic.total.misses)),
            traffic.total.failed == 0 ? QString()
                                      : Text::tr("Requests that found no server: %1.")
                                            .arg(countAndPart(traffic.total, traffic.total.failed))};
}

QStringList databaseStory(const StepTraffic& traffic, const Transition& transition) {
    const State& state = *transition.after;
    const Cluster& cluster = *state.cluster;
    const Settings& settings = cluster.settings();
    const RequestCounts& total = traffic.total;
    const Tick& last = traffic.ticks.back();
    QStringList story{total.failed > 0
                          ? Text::tr("%1 of requests fail").arg(percentText(total.partOf(total.failed)))
                      : total.stale > 0 ? Text::tr("%Ln reads are stale", nullptr, plural(total.stale))
                                        : Text::tr("every request is served")};
    if (state.figures.notServed > 0) {
        story << Text::tr("%Ln keys cannot be served now.", nullptr, plural(state.figures.notServed));
    }
    if (total.failed > 0 && total.stale > 0) {
        story << Text::tr("Stale reads: %1.").arg(grouped(total.stale));
    }
    if (traffic.bytesToMove > 0 && !transition.before->ledger.waiting.empty()) {
        story << Text::tr("An earlier move goes on.");
    }
    if (traffic.bytesToMove > last.bytesMoved) {
        story << Text::tr("%1 of %2 moved; the old owners still serve the rest.")
                     .arg(bytesText(last.bytesMoved), bytesText(traffic.bytesToMove));
    } else if (traffic.bytesToMove > 0) {
        story << Text::tr("%1 moved meanwhile.").arg(bytesText(traffic.bytesToMove));
    }
    if (last.hintsDelivered > 0) {
        story << Text::tr("%Ln hints were delivered.", nullptr, plural(last.hintsDelivered));
    }
    if (traffic.hintsHeld() > 0) {
        story << Text::tr("%Ln hints are held for nodes that are down.", nullptr,
                          plural(traffic.hintsHeld()));
    }
    if (cluster.traits().hasQuorums && (settings.replicas > 1 || cluster.traits().isSloppy)) {
        story << (cluster.traits().isSloppy
                      ? Text::tr("Sloppy quorums: a read needs %2 of %1 copies, and a write needs %3.")
                      : Text::tr("Strict quorums: a read needs %2 of %1 copies, and a write needs %3."))
                     .arg(grouped(settings.replicas), grouped(traffic.readQuorum),
                          grouped(traffic.writeQuorum));
    }
    return story;
}

} // namespace

QString nameOf(TrafficMode mode) {
    return QStringList{Text::tr("No traffic"), Text::tr("Cache"), Text::tr("Database"),
                       Text::tr("Sessions")}[static_cast<int>(mode)];
}

QString nameOf(Measure measure) {
    return QStringList{Text::tr("Keys"), Text::tr("Copies"), Text::tr("Requests"),
                       Text::tr("Bytes")}[static_cast<int>(measure)];
}

Caption trafficCaption(const PlayedStep& transition, const Caption& plain) {
    const StepTraffic& traffic = *transition.traffic();
    const Cluster& cluster = *transition.after->cluster;
    const Settings& settings = cluster.settings();
    if (traffic.total.requests == 0) {
        return {plain.headline, Text::tr("There are no keys to ask for."), plain.event};
    }
    QStringList story = traffic.mode == TrafficMode::Cache      ? cacheStory(traffic, transition.moved > 0)
                        : traffic.mode == TrafficMode::Sessions ? sessionStory(traffic)
                                                                : databaseStory(traffic, transition);
    QString outcome = story.takeFirst();
    if (transition.after->placement->isDown()) {
        story << ruleRemark(transition);
    }
    // A database that is leaving may be the last one up.
    if (cluster.liveCount() == 0 && traffic.total.failed + traffic.total.misses == traffic.total.requests) {
        outcome = Text::tr("no [database] is up");
        story = QStringList{traffic.mode == TrafficMode::Cache ? Text::tr("Every request goes to the origin.")
                                                               : Text::tr("Every request fails.")};
    } else if (transition.moved > 0 && (traffic.mode != TrafficMode::Database || traffic.bytesToMove > 0)) {
        story.prepend(Text::tr("%Ln keys have a new owner.", nullptr, plural(transition.moved)));
    }
    const auto [hottest, factor] = hottestNode(transition);
    const auto leadWith = [&](const QString& headline) {
        // Harm is still told when something else takes the headline.
        if (traffic.total.failed + traffic.total.stale + traffic.total.misses + traffic.loggedOut > 0) {
            story.prepend(outcome.left(1).toUpper() + outcome.mid(1) + u'.');
        }
        outcome = headline;
    };
    if (!traffic.overloaded.empty()) {
        leadWith(Text::tr("%1 are overloaded", nullptr, plural(traffic.overloaded.size()))
                     .arg(nodesText(cluster, traffic.overloaded)));
    } else if (transition.after->measure() == Measure::Requests && hottest != noNode) {
        leadWith(Text::tr("%1 gets %2 its fair share of requests")
                     .arg(nodeName(cluster, hottest), factorText(factor)));
    } else if ((settings.skew > 0 || !settings.hotKey.empty()) && hottest != noNode) {
        story << Text::tr("The busiest, %1, gets %2 its fair share of requests.")
                     .arg(nodeName(cluster, hottest), factorText(factor));
    }
    if (!settings.hotKey.empty() && transition.after->keys->set().find(settings.hotKey)) {
        story.prepend(
            Text::tr("%1 draws %2 of the requests.").arg(quote(settings.hotKey), percentText(hotShare)));
    }
    story.removeAll(QString());
    const QString event = transition.step ? plain.event : nameOf(traffic.mode);
    return {Text::tr("%1: %2").arg(event, outcome), story.join(u' '), event};
}

QStringList trafficSettingsText(const SettingsChange& change) {
    QStringList parts;
    if (change.mode) {
        parts << nameOf(*change.mode);
    }
    if (change.skew) {
        parts << Text::tr("Skew %1").arg(weightText(*change.skew));
    }
    if (change.hotKey) {
        parts << (change.hotKey->empty() ? Text::tr("No hot key")
                                         : Text::tr("%1 is hot").arg(quote(*change.hotKey)));
    }
    if (change.newest) {
        parts << (*change.newest ? Text::tr("Requests for the newest keys")
                                 : Text::tr("Requests for all keys"));
    }
    for (const auto& [letter, quorum] : {std::pair(u'R', change.readQuorum), {u'W', change.writeQuorum}}) {
        if (quorum) {
            parts << QStringLiteral("%1 = %2").arg(QChar(letter),
                                                   quorum == 0U ? Text::tr("majority") : grouped(*quorum));
        }
    }
    if (change.sloppy) {
        parts << (!*change.sloppy   ? Text::tr("The usual quorums")
                  : **change.sloppy ? Text::tr("Sloppy quorums")
                                    : Text::tr("Strict quorums"));
    }
    if (change.capacity) {
        parts << (change.capacity == 0 ? Text::tr("No capacity limit")
                                       : Text::tr("Capacity %1").arg(factorText(*change.capacity)));
    }
    if (change.requests || change.writes || change.bandwidth || change.trafficSeed) {
        parts << Text::tr("Other traffic");
    }
    return parts;
}

std::vector<std::pair<QString, QString>> trafficAssumptions(TrafficMode mode) {
    std::vector<std::pair<QString, QString>> rows{
        {Text::tr("Time"),
         Text::tr(
             "A step lasts 10 simulated seconds, and its change comes at its start. Requests take no time, and every client learns of a change at once.")},
        {Text::tr("Requests"),
         Text::tr(
             "They are drawn at random from a seed, the same ones for every strategy. With skew, the first keys are the popular ones. A hot key takes 30% of all.")}};
    if (mode == TrafficMode::Cache) {
        rows.insert(
            rows.end(),
            {{Text::tr("Cache"),
              Text::tr(
                  "Caches start warm, never evict, and are only read. A cache that lacks a key fetches it from the origin, once. One that fails comes back empty.")},
             {Text::tr("Copies"),
              Text::tr(
                  "A request goes to any one live copy. Under bounded loads with skew or a hot key, it walks past a [database] that is full of requests.")}});
    } else if (mode == TrafficMode::Sessions) {
        rows.emplace_back(
            Text::tr("Sessions"),
            Text::tr(
                "Each key is a user with a session on one server. Sent to another, the user is logged out, and signs in at the next request."));
    } else {
        rows.insert(
            rows.end(),
            {{Text::tr("Moving"),
              Text::tr(
                  "A key is 1 MB, unless it states its size. The same copies are sent as without traffic, but one key at a time. The old holders serve a key until it arrives, with its latest writes. A repair makes new copies, which then count for quorums.")},
             {Text::tr("Quorums"),
              Text::tr(
                  "Requests go to the [databases] on which a key is placed. A write goes to all of them that hold the key, and needs W answers. A read asks R of them, takes the newest answer and brings the others up to date. A stale read misses a write that succeeded.")},
             {Text::tr("No quorums"),
              Text::tr(
                  "Some real systems have none, and so show no quorum sliders. There, any live copy serves, and a node that comes back catches up first.")},
             {Text::tr("Hints"),
              Text::tr(
                  "With sloppy quorums, the next live node stands in for a holder that is down. It holds each write as a hint, and delivers it within 5 seconds of both being up. A repair brings all live holders up to date.")}});
    }
    rows.emplace_back(
        Text::tr("Capacity"),
        Text::tr(
            "A multiple of a [database]’s fair load when the traffic began. One that gets more in the last step fails, as a new step. In a comparison it is only marked."));
    return rows;
}

} // namespace ringlab
