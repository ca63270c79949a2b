#include "ui/words/live_text.h"

#include "core/traffic/step_traffic.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/language.h"
#include "ui/words/step_words.h"
#include "ui/words/traffic_words.h"

#include <QRegularExpression>

namespace ringlab {
namespace {

using Subject = Placeholder::Subject;
using Name = const std::string&;

QString unknown() {
    return QStringLiteral("–");
}

QString ofAllKeys(const PlayedStep& step, std::uint32_t count) {
    return step.after->keys->size() == 0 ? unknown()
                                         : percentText(static_cast<double>(count) / step.after->keys->size());
}

template <typename Count>
Placeholder counted(const char* name, const QString& meaning, Count count) {
    return {name, Subject::None, meaning,
            [count](const PlayedStep& step, Name) { return grouped(count(step)); }};
}

template <typename Count>
Placeholder percentOfKeys(const char* name, const QString& meaning, Count count) {
    return {name, Subject::None, meaning,
            [count](const PlayedStep& step, Name) { return ofAllKeys(step, count(step)); }};
}

Placeholder ofTraffic(const char* name, const QString& meaning,
                      const std::function<QString(const PlayedStep&, const StepTraffic&)>& text) {
    return {name, Subject::None, meaning, [text](const PlayedStep& step, Name) {
                return step.traffic() != nullptr ? text(step, *step.traffic()) : unknown();
            }};
}

Placeholder ofDatabase(const char* name, const QString& meaning,
                       const std::function<QString(const PlayedStep&, const NodeLoad&)>& text) {
    return {name, Subject::Database, meaning, [text](const PlayedStep& step, Name database) {
                const std::optional<NodeId> node = step.after->cluster->find(database);
                return node ? text(step, step.after->figures.loads[*node]) : unknown();
            }};
}

Placeholder ofKey(const char* name, const QString& meaning,
                  const std::function<QString(const Cluster&, const Lookup&)>& text) {
    return {name, Subject::Key, meaning, [text](const PlayedStep& step, Name key) {
                const Lookup lookup = lookUp(*step.after, key);
                return lookup.refusal.isEmpty() ? text(*step.after->cluster, lookup) : unknown();
            }};
}

} // namespace

std::vector<Placeholder> placeholders() {
    using Played = const PlayedStep&;
    using Sent = const StepTraffic&;
    return {
        counted("keys", Text::tr("Keys"), [](Played step) { return step.after->keys->size(); }),
        counted("databases", Text::tr("Live [databases]"),
                [](Played step) { return step.after->cluster->liveCount(); }),
        counted("table", Text::tr("Table size"),
                [](Played step) { return step.after->placement->entryCount(); }),
        counted("moved", Text::tr("Keys moved"), [](Played step) { return step.moved; }),
        percentOfKeys("moved_percent", Text::tr("Keys moved, %"), [](Played step) { return step.moved; }),
        percentOfKeys("between_percent", Text::tr("Moved between untouched [databases], %"),
                      [](Played step) { return step.movedBetweenOthers; }),
        {"other_percent", Subject::None, Text::tr("Moved under modulo (or, for modulo, the ring), %"),
         [](Played step, Name) {
             return step.comparison ? ofAllKeys(step, step.comparison->moved) : unknown();
         }},
        {"cells_moved", Subject::None, Text::tr("Partitions or slots moved"),
         [](Played step, Name) { return step.cellsMoved ? grouped(*step.cellsMoved) : unknown(); }},
        counted("copied", Text::tr("Copies sent"), [](Played step) { return step.copiesSent; }),
        counted("unavailable", Text::tr("Keys unavailable"),
                [](Played step) { return step.after->figures.unavailable; }),
        counted("lost", Text::tr("Keys lost"), [](Played step) { return step.after->figures.lost; }),
        counted("misrouted", Text::tr("Keys misrouted"),
                [](Played step) { return step.after->figures.misrouted; }),
        counted("not_served", Text::tr("Keys not served"),
                [](Played step) { return step.after->figures.notServed; }),
        counted("under_replicated", Text::tr("Keys short of a copy"),
                [](Played step) { return step.after->figures.underReplicated; }),
        {"imbalance", Subject::None, Text::tr("Busiest ÷ fair share"),
         [](Played step, Name) {
             return step.after->figures.imbalance ? factorText(*step.after->figures.imbalance) : unknown();
         }},
        {"busiest", Subject::None, Text::tr("Busiest [database]"),
         [](Played step, Name) { return nodeName(*step.after->cluster, step.after->figures.busiest); }},
        {"heirs", Subject::None, Text::tr("[Databases] that gained keys"),
         [](Played step, Name) {
             const QString heirs = flowEndsText(step, &Flow::to);
             return heirs.isEmpty() ? unknown() : heirs;
         }},
        ofTraffic("misses", Text::tr("Misses"),
                  [](Played, Sent traffic) { return grouped(traffic.total.misses); }),
        ofTraffic("hit_rate", Text::tr("Lowest hit rate"),
                  [](Played, Sent traffic) { return percentText(1 - traffic.worstMissRate()); }),
        ofTraffic("failed", Text::tr("Failed requests"),
                  [](Played, Sent traffic) { return grouped(traffic.total.failed); }),
        ofTraffic("stale", Text::tr("Stale reads"),
                  [](Played, Sent traffic) { return grouped(traffic.total.stale); }),
        ofTraffic("logged_out", Text::tr("Users logged out"),
                  [](Played, Sent traffic) { return grouped(traffic.loggedOut); }),
        ofTraffic("hints", Text::tr("Hints held"),
                  [](Played, Sent traffic) { return grouped(traffic.hintsHeld()); }),
        ofTraffic("bytes", Text::tr("Data moved"),
                  [](Played, Sent traffic) { return bytesText(traffic.ticks.back().bytesMoved); }),
        ofTraffic("hottest", Text::tr("Most requests ÷ fair share"),
                  [](Played step, Sent) {
                      const auto [node, factor] = hottestNode(step);
                      return node == noNode ? unknown() : factorText(factor);
                  }),
        ofDatabase("keys", Text::tr("A [database]’s keys"),
                   [](Played, const NodeLoad& load) { return grouped(load.keys); }),
        ofDatabase("percent", Text::tr("A [database]’s keys, %"),
                   [](Played step, const NodeLoad& load) { return ofAllKeys(step, load.keys); }),
        ofDatabase(
            "share", Text::tr("A [database]’s exact share"),
            [](Played, const NodeLoad& load) { return load.share ? percentText(*load.share) : unknown(); }),
        ofKey("position", Text::tr("A key’s position"), keyValueText),
        ofKey("owner", Text::tr("A key’s owner"),
              [](const Cluster& cluster, const Lookup& lookup) {
                  return nodeName(cluster, firstOf(lookup.route.nodes));
              }),
        ofKey("copies", Text::tr("A key’s owner and copies"),
              [](const Cluster& cluster, const Lookup& lookup) {
                  return nodesText(cluster, lookup.route.nodes, 12);
              }),
        ofKey("bucket", Text::tr("A key’s bucket number"),
              [](const Cluster&, const Lookup& lookup) {
                  return lookup.route.buckets.empty() ? unknown() : grouped(lookup.route.buckets.back());
              }),
    };
}

QString liveText(const LocalText& text, const PlayedStep& transition) {
    const QString source = toQString(text.in(currentLanguage()));
    if (!source.contains(u'{')) {
        return QString(source);
    }
    const std::vector<Placeholder> known = placeholders();
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(QStringLiteral(R"(\{([a-z_]+)(?::([^{}]+))?\})")).globalMatch(source)) {
        const auto placeholder = std::ranges::find_if(known, [&](const Placeholder& one) {
            return match.capturedView(1) == QLatin1String(one.name) &&
                   (one.subject == Subject::None) == match.capturedView(2).isEmpty();
        });
        if (placeholder != known.end()) {
            filled += source.mid(copied, match.capturedStart() - copied) +
                      placeholder->value(transition, match.captured(2).toStdString());
            copied = match.capturedEnd();
        }
    }
    return filled + source.mid(copied);
}

} // namespace ringlab
