#include "core/base/lines.h"
#include "core/model/typed_values.h"
#include "core/rules/redis/slots.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace ringlab {
namespace {

struct Entry {
    NodeSpec node;
    QString id;
    QString masterId;
    bool isContacted = false;
};

bool isRedisNode(const QString& line) {
    static const QRegularExpression start(QStringLiteral(R"(^\s*[0-9a-f]{40}\s+\S*:\d+\S*\s)"));
    return start.match(line).hasMatch();
}

/// Other commands describe the cluster too, but not all of it.
bool isOtherRedisOutput(const QString& line) {
    static const QRegularExpression start(QStringLiteral(
        R"(^\s*(>>> Performing|[MS]: [0-9a-f]{40} |cluster_state:|\S+> (?i:cluster (slots|shards))))"));
    return start.match(line).hasMatch();
}

bool isRedisOutput(const QString& line) {
    return isRedisNode(line) || isOtherRedisOutput(line);
}

std::optional<Entry> readEntry(const QString& line, QStringList& notes) {
    const QStringList words = line.simplified().split(u' ');
    if (!isRedisNode(line) || words.size() < 8 || !words[7].endsWith(u"connected")) {
        throw Refusal(Text::tr("this is not a line of “cluster nodes”; was it wrapped or cut?"));
    }
    const QStringList flags = words[2].split(u',');
    Entry entry{{.name = words[1].section(u'@', 0, 0).toStdString(),
                 .failed = flags.contains(u"fail"),
                 .neverTakesOver = flags.contains(u"nofailover")},
                words[0],
                words[3],
                flags.contains(u"myself")};
    QStringList slots = words.mid(8);
    for (const QString& moving : slots.filter(QStringLiteral("["))) {
        notes << Text::tr("Slot %1 is being migrated; it counts for the master that still has it.")
                     .arg(moving.mid(1).section(u'-', 0, 0));
        slots.removeAll(moving);
    }
    entry.node.slots = parseSlots(slots.join(u' ').toStdString());
    checkSlots(entry.node);
    if (flags.contains(u"fail?")) {
        notes
            << Text::tr("%1 is only suspected of failing, so it counts as live.").arg(quote(entry.node.name));
    }
    if ((flags.contains(u"handshake") || flags.contains(u"noaddr")) && slots.isEmpty()) {
        notes << Text::tr("%1 is not part of the cluster, so it is left out.").arg(quote(entry.node.name));
        return std::nullopt;
    }
    return entry;
}

Import readClusterNodes(std::string_view utf8, const Reading& /*reading*/) {
    Import found{.settings = {.rule = &ruleById("redis")}};
    std::vector<Entry> entries;
    forEachLine(utf8, [&](std::size_t, std::string_view bytes) {
        const QString line = toQString(bytes).simplified();
        if (isOtherRedisOutput(line)) {
            throw Refusal(Text::tr("this is the output of another command; run “%1” instead")
                              .arg(u"redis-cli cluster nodes"));
        }
        const bool isAside =
            entries.empty() || line.isEmpty() || line.startsWith(u"vars ") || isPrompt(bytes);
        if (std::optional<Entry> entry =
                isRedisNode(line) || !isAside ? readEntry(line, found.notes) : std::nullopt) {
            // redis-cli lists the node that it contacted first, and that order settles a rebalance.
            entries.insert(entry->isContacted ? entries.begin() : entries.end(), std::move(*entry));
        }
        return true;
    });

    // A node that was replaced lingers under its old id, at the same address or at none.
    std::map<std::string, int> uses;
    for (const Entry& entry : entries) {
        ++uses[entry.node.name];
    }
    std::map<QString, const Entry*> byId;
    for (Entry& entry : entries) {
        if (uses[entry.node.name] > 1 && (entry.node.failed || entry.node.name.starts_with(':'))) {
            entry.node.name += " (" + entry.id.left(6).toStdString() + ')';
        }
        byId[entry.id] = &entry;
    }
    std::size_t covered = 0;
    for (const Entry& entry : entries) {
        NodeSpec& node = found.nodes.emplace_back(entry.node);
        if (const auto master = byId.find(entry.masterId); master != byId.end()) {
            // Just after a failover, a replica may still name its old master, which is now a replica too.
            const auto mastersMaster = byId.find(master->second->masterId);
            const NodeSpec& served = (mastersMaster != byId.end() ? mastersMaster : master)->second->node;
            node.replicaOf = served.name;
            if (served.failed && !served.slots.empty() && !node.failed) {
                node.neverTakesOver = true;
                found.notes << Text::tr(
                                   "%1 has not taken over from its failed master, so it stays a replica.")
                                   .arg(quote(node.name));
            }
        } else if (entry.masterId != u"-") {
            throw Refusal(
                Text::tr("the master of %1 is not in the list; was the output cut?").arg(quote(node.name)));
        }
        for (const SlotRange& range : node.slots) {
            covered += range.last - range.first + 1;
        }
    }
    if (covered == 0) {
        found.notes << Text::tr("No slot is assigned yet, so they are dealt as “--cluster create” would.");
    } else if (covered < redisSlotCount) {
        found.notes << Text::tr("%Ln slots have no master.", nullptr,
                                static_cast<int>(redisSlotCount - covered));
    }
    found.notes.removeDuplicates();
    return found;
}

} // namespace

const TextKind clusterNodesListing{"redis-cli cluster nodes", readClusterNodes, isRedisOutput};

} // namespace ringlab
