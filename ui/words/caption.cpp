#include "ui/words/caption.h"

#include "core/base/overloaded.h"
#include "core/studies/evenness.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/rule_words.h"
#include "ui/words/step_words.h"
#include "ui/words/traffic_words.h"

namespace ringlab {
namespace {

class Narrator {
public:
    explicit Narrator(const PlayedStep& transition)
        : transition_(transition), cluster_(*transition.after->cluster), was_(transition.before->figures),
          now_(transition.after->figures), keyCount_(transition.after->keys->size()),
          subjectCount_(plural(transition.subjects.size())),
          countsCopies_(transition.after->measure() != Measure::Keys && transition.after->copies() > 1) {}

    Caption start() const {
        QStringList detail;
        QString headline;
        QString aside;
        if (cluster_.liveCount() == 0) {
            headline = cluster_.memberCount() == 0 ? Text::tr("There are no [databases]")
                                                   : Text::tr("No [database] is live");
            detail.append(keyCount_ == 0
                              ? Text::tr("Add a [database] and some keys to begin.")
                              : Text::tr("%Ln keys have no owner. Add a [database], or recover one.", nullptr,
                                         plural(keyCount_)));
        } else {
            // A real system's failed nodes keep their place.
            const std::size_t sharers =
                cluster_.rule().isRealSystem() ? cluster_.memberCount() : cluster_.liveCount();
            headline = Text::tr(cluster_.rule().profile().node.sharing, nullptr, plural(sharers))
                           .arg(keysText(keyCount_));
            if (const std::size_t copies = std::min<std::size_t>(cluster_.settings().replicas, sharers);
                copies > 1) {
                headline = Text::tr("%1, with %Ln copies of each", nullptr, plural(copies)).arg(headline);
            }
            if (cluster_.rule().isRealSystem()) {
                headline = Text::tr("%1: %2").arg(cluster_.rule().name(), headline);
            }
            detail << standingHarm(true, true) << shortOfCopies() << ruleSentence(cluster_)
                   << ruleRemark(transition_) << unmetWishes(*transition_.after);
            aside = balance();
        }
        return {headline, joined({joined(detail), aside}, false), headline, aside};
    }

    /// Another design is a fresh start, under the name of what is different.
    Caption cut(const Step& step) const {
        Caption caption = start();
        caption.event = std::holds_alternative<SetStep>(step) ? event(step) : stepTitle(step);
        if (!cluster_.rule().isRealSystem()) {
            caption.headline = Text::tr("%1: %2").arg(caption.event, caption.headline);
        }
        return caption;
    }

    Caption step(const Step& step) const {
        const bool isOutage = isStatusStep(step, StatusChange::Fail);
        const bool leadsWithLost = now_.lost > was_.lost;
        const bool nothingServed = now_.unavailable > 0 && now_.unavailable + now_.lost == keyCount_;
        const bool isDown = transition_.after->placement->isDown() && keyCount_ > 0;
        const bool leadsWithUnavailable =
            !leadsWithLost && (isDown || now_.unavailable > was_.unavailable || nothingServed);
        QString outcome = movement(step);
        if (leadsWithLost) {
            outcome = Text::tr("%1 are lost for good", nullptr, plural(now_.lost - was_.lost))
                          .arg(ofAll(now_.lost - was_.lost));
        } else if (leadsWithUnavailable) {
            outcome = isDown ? Text::tr("the cluster is down, so no key is served") : unavailability();
        } else if (isOutage && now_.misrouted > 0) {
            outcome = Text::tr("%1 are looked for in the wrong place", nullptr, plural(now_.misrouted))
                          .arg(ofAll(now_.misrouted));
        } else if (isOutage && keyCount_ > 0) {
            outcome = harmlessOutage();
        }

        // It may speak of the keys in the headline as "they".
        QString lead;
        QStringList detail{standingHarm(!leadsWithLost, !leadsWithUnavailable)};
        if (cluster_.liveCount() == 0) {
            detail << Text::tr("With no live [database], keys have no owner.");
            if (isStatusStep(step, StatusChange::Remove) && transition_.before->cluster->liveCount() > 0) {
                detail << Text::tr("The data handed over waits for the next live [database].");
            }
        } else if (isOutage) {
            detail << (isDown ? QString() : rerouting()) << shortOfCopies()
                   << (transition_.copiesSent > 0                ? copiesSent(step)
                       : cluster_.traits().holdsNoData || isDown ? QString()
                                                                 : Text::tr("No data moves."));
        } else {
            detail.prepend(leadsWithLost ? Text::tr("No other [database] had a copy.") : QString());
            lead = sourcesAndTargets();
            detail << relief() << copiesSent(step) << ignoredChange(step) << unmetWishes(*transition_.after);
        }
        detail << bytesSent() << ruleRemark(transition_);
        const QString compared = comparison(isOutage);
        const QString aside = compared.isEmpty() && !isOutage ? balance() : compared;
        return {Text::tr("%1: %2").arg(event(step), outcome), joined({lead, joined(detail), aside}, false),
                event(step), aside};
    }

private:
    /// Sentences that begin with a number go first, so that "DB 5. 227 keys" cannot be read as one number.
    static QString joined(QStringList sentences, bool mayReorder = true) {
        sentences.removeAll(QString());
        std::stable_partition(sentences.begin(), sentences.end(), [=](const QString& sentence) {
            return mayReorder && sentence.front().isDigit();
        });
        return sentences.join(u' ');
    }

    QString bytesSent() const {
        return transition_.after->measure() == Measure::Bytes && transition_.copiesSent > 0
                   ? Text::tr("The step sent %1 of data.").arg(bytesText(transition_.bytesSent()))
                   : QString();
    }

    QString harmlessOutage() const {
        if (now_.lost + now_.unavailable > 0) {
            return Text::tr("no further key became unreadable");
        }
        // Where quorums are the rule, one copy may not be enough to serve a key.
        const bool needsQuorum = cluster_.rule().isRealSystem() && cluster_.traits().quorums != Quorums::None;
        return needsQuorum ? Text::tr("every key still has a live copy")
                           : Text::tr("every key can still be read");
    }

    /// "33 of 240 keys (14%)"
    QString ofAll(std::uint32_t count) const {
        return Text::tr("%1 of %Ln keys (%2)", nullptr, plural(keyCount_))
            .arg(grouped(count), percentText(static_cast<double>(count) / keyCount_));
    }

    std::uint64_t storedCopies() const {
        std::uint64_t copies = 0;
        for (NodeId node = 0; node < now_.loads.size(); ++node) {
            copies += cluster_.isUp(node) ? now_.loads[node].copies : 0;
        }
        return copies;
    }

    QString subjects() const { return nodesText(cluster_, transition_.subjects); }

    bool allFlows(NodeId Flow::* end) const {
        return std::ranges::all_of(transition_.flows, [&](const Flow& flow) {
            return std::ranges::binary_search(transition_.subjects, flow.*end);
        });
    }

    QString event(const Step& step) const {
        return std::visit(
            Overloaded{
                [&](const AddStep&) { return Text::tr("%1 joined", nullptr, subjectCount_).arg(subjects()); },
                [&](const StatusStep& status) { return statusEvent(status); },
                [&](const EditStep& edited) { return editEvent(edited); },
                [](const SetStep& set) { return settingsText(set.change); },
                [](const RangeStep& range) {
                    return range.splits() ? Text::tr("A range was split at %1").arg(quote(range.key))
                                          : Text::tr("%1 took over the range that holds %2")
                                                .arg(shortened(range.to), quote(range.key));
                },
                [](const RepairStep&) { return Text::tr("Repair"); },
                [](const PauseStep&) { return QString(); }},
            step);
    }

    QString statusEvent(const StatusStep& step) const {
        const int count = step.rack.empty() ? subjectCount_ : 1;
        const QString who = step.rack.empty() ? subjects() : Text::tr("Rack %1").arg(shortened(step.rack));
        switch (step.change) {
        case StatusChange::Fail:
            return Text::tr("%1 failed", nullptr, count).arg(who);
        case StatusChange::Recover:
            return Text::tr("%1 recovered", nullptr, count).arg(who);
        case StatusChange::Remove:
            break;
        }
        return Text::tr("%1 were removed", nullptr, count).arg(who);
    }

    QString editEvent(const EditStep& step) const {
        const NodeEdit& first = step.edits.front();
        if (first.weight && step.edits.size() == 1) {
            return Text::tr("%1 now has weight %2").arg(subjects(), weightText(*first.weight));
        }
        if (first.weight) {
            return Text::tr("%1 were reweighted", nullptr, subjectCount_).arg(subjects());
        }
        if (first.releasesTokens()) {
            return Text::tr("A hash now places %1").arg(subjects());
        }
        return (cluster_.tokenTotal() == cluster_.memberCount() ? Text::tr("You moved %1")
                                                                : Text::tr("You moved a virtual node of %1"))
            .arg(subjects());
    }

    bool headlinesCopies() const { return countsCopies_ && transition_.copiesSent > 0; }

    QString movement(const Step& step) const {
        const std::uint32_t moved = transition_.moved;
        if (std::holds_alternative<RepairStep>(step)) {
            if (transition_.copiesSent > 0) {
                return Text::tr("%Ln new copies were made", nullptr, plural(transition_.copiesSent));
            }
            return now_.unavailable + now_.lost > 0
                       ? Text::tr("no live [database] has the missing data to copy")
                   : now_.underReplicated > 0 ? Text::tr("no other [database] may take the missing copies")
                                              : Text::tr("all data was already in place");
        }
        if (headlinesCopies()) {
            const bool isToSubject =
                subjectCount_ == 1 &&
                std::ranges::all_of(transition_.after->ledger.transfers, [this](const Flow& flow) {
                    return flow.to == transition_.subjects.front();
                });
            const QString part = Text::tr("%1 of %Ln copies (%2)", nullptr, plural(storedCopies()))
                                     .arg(grouped(transition_.copiesSent),
                                          percentText(static_cast<double>(transition_.copiesSent) /
                                                      static_cast<double>(storedCopies())));
            return (isToSubject ? Text::tr("%1 moved to it", nullptr, plural(transition_.copiesSent))
                                : Text::tr("%1 moved", nullptr, plural(transition_.copiesSent)))
                .arg(part);
        }
        if (moved == 0) {
            return Text::tr("no key changed owner");
        }
        if (transition_.copiesSent == 0 && !cluster_.traits().holdsNoData) {
            return (isStatusStep(step, StatusChange::Recover) && allFlows(&Flow::to) && subjectCount_ == 1
                        ? Text::tr("it answers for %1 again")
                        : Text::tr("%1 changed owner", nullptr, plural(moved)))
                .arg(ofAll(moved));
        }
        return (subjectCount_ == 1 && allFlows(&Flow::to) ? Text::tr("%1 moved to it", nullptr, plural(moved))
                                                          : Text::tr("%1 moved", nullptr, plural(moved)))
            .arg(ofAll(moved));
    }

    QString unavailability() const {
        const std::uint32_t count = now_.unavailable + now_.misrouted;
        return (now_.unavailable > was_.unavailable
                    ? Text::tr("%1 cannot be read", nullptr, plural(count))
                    : Text::tr("%1 still cannot be read", nullptr, plural(count)))
            .arg(ofAll(count));
    }

    QString standingHarm(bool tellLost, bool tellUnavailable) const {
        QStringList sentences;
        if (tellLost && now_.lost > 0) {
            sentences << Text::tr("%Ln keys stay lost.", nullptr, plural(now_.lost));
        }
        if (tellUnavailable && now_.unavailable > 0 && cluster_.liveCount() > 0) {
            sentences << Text::tr("%Ln keys still cannot be read.", nullptr, plural(now_.unavailable));
        }
        return joined(sentences);
    }

    QString relief() const {
        const std::int64_t back =
            transition_.before->placement->isDown() || transition_.after->placement->isDown()
                ? std::int64_t{was_.notServed} - now_.notServed
                : std::int64_t{was_.unavailable} + was_.lost - now_.unavailable - now_.lost;
        return back > 0 && transition_.before->cluster->memberCount() > 0
                   ? Text::tr("%Ln keys can be read again.", nullptr, static_cast<int>(back))
                   : QString();
    }

    QString rerouting() const {
        if (std::ranges::all_of(transition_.flows, [](const Flow& flow) { return flow.to == noNode; })) {
            return {};
        }
        if (transition_.movedBetweenOthers > 0) {
            return joined(
                {Text::tr("%Ln keys have a new owner.", nullptr, plural(transition_.moved)),
                 now_.misrouted == 0
                     ? QString()
                     : Text::tr("%Ln keys are on live [databases], but are now looked for on the wrong one.",
                                nullptr, plural(now_.misrouted))});
        }
        const bool noneHasData =
            std::ranges::all_of(transition_.flows, [](const Flow& flow) { return flow.keysWithData == 0; });
        int moved = 0;
        for (const Flow& flow : transition_.flows) {
            moved += flow.to == noNode ? 0 : plural(flow.keys);
        }
        if (noneHasData) {
            return Text::tr("Their requests now go to %1, where the data is missing.")
                .arg(flowEndsText(transition_, &Flow::to));
        }
        return (allHaveData() && !cluster_.traits().holdsNoData
                    ? Text::tr("Requests for %Ln keys now go to their copies on %1.", nullptr, moved)
                    : Text::tr("Requests for %Ln keys now go to %1.", nullptr, moved))
            .arg(flowEndsText(transition_, &Flow::to));
    }

    QString shortOfCopies() const {
        return now_.underReplicated == 0 ? QString()
                                         : Text::tr("%Ln keys have fewer copies than they should.", nullptr,
                                                    plural(now_.underReplicated));
    }

    QString sourcesAndTargets() const {
        if (headlinesCopies()) {
            return transition_.moved == 0 || subjectCount_ == 0
                       ? QString()
                       : Text::tr("%Ln keys have a new owner, which holds their first copy.", nullptr,
                                  plural(transition_.moved));
        }
        if (transition_.moved == 0 || transition_.copiesSent + (cluster_.traits().holdsNoData ? 1 : 0) == 0 ||
            subjectCount_ == 0 || transition_.before->cluster->liveCount() == 0 ||
            takesFromFailed(transition_) || (allFlows(&Flow::to) && allFlows(&Flow::from))) {
            return {};
        }
        if (transition_.movedBetweenOthers > 0) {
            return Text::tr("%Ln keys moved between [databases] that this step did not touch.", nullptr,
                            plural(transition_.movedBetweenOthers));
        }
        if (std::ranges::any_of(transition_.flows,
                                [](const Flow& flow) { return flow.from == noNode || flow.to == noNode; })) {
            return {};
        }
        if (allFlows(&Flow::to)) {
            return Text::tr("They came from %1. Every other key stayed where it was.", nullptr,
                            plural(transition_.moved))
                .arg(flowEndsText(transition_, &Flow::from));
        }
        return allFlows(&Flow::from) ? Text::tr("They went to %1. Every other key stayed where it was.",
                                                nullptr, plural(transition_.moved))
                                           .arg(flowEndsText(transition_, &Flow::to))
                                     : QString();
    }

    QString copiesSent(const Step& step) const {
        const bool isObvious =
            cluster_.settings().replicas == 1 && transition_.copiesSent == transition_.moved;
        if (std::holds_alternative<RepairStep>(step)) {
            const bool isWhole = now_.harmed.empty() && now_.underReplicated == 0;
            return transition_.copiesSent > 0 && isWhole
                       ? Text::tr("Every key has all its copies in place again.")
                       : shortOfCopies();
        }
        if (isObvious || headlinesCopies() || cluster_.traits().holdsNoData) {
            return {};
        }
        if (transition_.copiesSent == 0 && !allHaveData()) {
            return Text::tr("No live [database] had their data to send.");
        }
        return transition_.copiesSent == 0
                   ? Text::tr("No data had to be copied.")
                   : Text::tr("%Ln copies were sent.", nullptr, plural(transition_.copiesSent));
    }

    QString ignoredChange(const Step& step) const {
        if (std::holds_alternative<RangeStep>(step) && !cluster_.traits().keepsKeysInOrder) {
            return Text::tr("%1 has no ranges of keys to split or move.").arg(cluster_.rule().name());
        }
        const auto* set = std::get_if<SetStep>(&step);
        const auto* edited = std::get_if<EditStep>(&step);
        const bool isIgnored = (set != nullptr && set->change.vnodes && !cluster_.traits().usesVnodes) ||
                               (edited != nullptr && edited->edits.front().pinned &&
                                transition_.after->placement->tokens() == nullptr);
        return isIgnored ? Text::tr("%1 has no use for virtual nodes.").arg(cluster_.rule().name())
                         : QString();
    }

    bool allHaveData() const {
        return std::ranges::all_of(transition_.flows,
                                   [](const Flow& flow) { return flow.keysWithData == flow.keys; });
    }

    QString comparison(bool isOutage) const {
        if (transition_.awaitsComparison) {
            return Text::tr("Counting what another strategy would have moved…");
        }
        // A replica is no shard, so modulo would not count it either.
        const bool onlyReplicas =
            transition_.moved == 0 && std::ranges::all_of(transition_.subjects, [this](NodeId node) {
                return transition_.before->placement->masterOf(node) != noNode ||
                       transition_.after->placement->masterOf(node) != noNode;
            });
        if (!transition_.comparison || keyCount_ == 0 || onlyReplicas ||
            transition_.after->placement->isDown()) {
            return {};
        }
        const std::uint32_t moved = transition_.comparison->moved;
        const Rule& rival = *transition_.comparison->rule;
        const QString other = &rival == &defaultRule() ? Text::tr("A ring") : rival.name();
        return (isOutage ? Text::tr("%1 would have re-routed %Ln keys (%2).", nullptr, plural(moved))
                         : Text::tr("%1 would have moved %Ln keys (%2).", nullptr, plural(moved)))
            .arg(other, percentText(static_cast<double>(moved) / keyCount_));
    }

    QString balance() const {
        if (cluster_.liveCount() < 2 || transition_.after->placement->isDown()) {
            return {};
        }
        const Measure measure = transition_.after->measure();
        if (measure == Measure::Bytes) {
            const NodeId fullest = std::ranges::max(cluster_.liveNodes(), {},
                                                    [this](NodeId node) { return now_.loads[node].bytes; });
            return Text::tr("The fullest, %1, stores %2.")
                .arg(nodeName(cluster_, fullest), bytesText(now_.loads[fullest].bytes));
        }
        if (measure == Measure::Requests && !cluster_.traits().hasTraffic) {
            const NodeId busiest = std::ranges::max(
                cluster_.liveNodes(), {}, [this](NodeId node) { return now_.loads[node].requestShare; });
            return Text::tr("The busiest, %1, gets %2 of the requests.")
                .arg(nodeName(cluster_, busiest), percentText(now_.loads[busiest].requestShare));
        }
        if (countsCopies_) {
            const NodeId fullest = std::ranges::max(cluster_.liveNodes(), {},
                                                    [this](NodeId node) { return now_.loads[node].copies; });
            return keyCount_ == 0
                       ? QString()
                       : Text::tr("The fullest, %1, stores %2 of the %Ln copies.", nullptr,
                                  plural(storedCopies()))
                             .arg(nodeName(cluster_, fullest), grouped(now_.loads[fullest].copies));
        }
        if (const std::optional<Evenness> evenness = evennessOf(*transition_.after)) {
            const QString largest =
                Text::tr("%1 owns the most positions: %2 its fair share.")
                    .arg(nodeName(cluster_, evenness->largest), factorText(evenness->factor));
            return evenness->typical          ? Text::tr("%1 For such a ring, %2 to %3 is typical.")
                                                    .arg(largest, factorText(evenness->typical->first),
                                                         factorText(evenness->typical->second))
                   : evenness->factor < 1.005 ? Text::tr("All the shares are fair.")
                                              : largest;
        }
        if (!hasEnoughKeysToJudge(*transition_.after)) {
            return {};
        }
        return Text::tr("The busiest, %1, has %2 its fair share.")
            .arg(nodeName(cluster_, now_.busiest), factorText(now_.imbalance.value()));
    }

    const PlayedStep& transition_;
    const Cluster& cluster_;
    const Figures& was_;
    const Figures& now_;
    std::uint32_t keyCount_;
    int subjectCount_;
    bool countsCopies_;
};

} // namespace

Caption captionFor(const PlayedStep& transition) {
    const Narrator narrator(transition);
    const Caption plain = transition.cuts() ? narrator.cut(*transition.step.value())
                          : transition.step ? narrator.step(**transition.step)
                                            : narrator.start();
    return transition.traffic() != nullptr ? trafficCaption(transition, plain) : plain;
}

Caption withScan(Caption caption, const PlayedStep& transition, const Scan& scan, std::size_t asked) {
    const State& state = *transition.after;
    const QString cost =
        Text::tr("The query must ask %1 of %Ln [databases]", nullptr, plural(state.cluster->liveCount()))
            .arg(grouped(asked));
    const QString query =
        Text::tr("A query for the keys from %1 to %2").arg(quote(scan.from), quote(scan.to));
    if (transition.step && !transition.cuts()) {
        caption.detail = QStringLiteral("%1. %2. %3").arg(query, cost, caption.detail);
        return caption;
    }
    return {cost,
            Text::tr("It wants the keys from %1 to %2.").arg(quote(scan.from), quote(scan.to)) + u' ' +
                (state.placement->ranges().empty()
                     ? Text::tr("A hash scatters neighbouring keys, so any [database] may have some.")
                     : Text::tr("They are neighbours, so they lie in few ranges.")),
            query};
}

QString buildingHint() {
    return Text::tr(
        "Double-click on the ring to put down a [database], and inside it for a key. Drag either to move it.");
}

} // namespace ringlab
