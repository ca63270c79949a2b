#include "core/io/report.h"

#include "core/io/json_writing.h"
#include "core/ledger/changed_ranges.h"
#include "core/placement/fingers.h"

#include <charconv>
#include <format>

namespace ringlab {
namespace {

using json::field;

QByteArray count(const char* name, std::uint64_t number) {
    return field(name, QByteArray::number(static_cast<qulonglong>(number)));
}

QByteArray ratio(const char* name, std::optional<double> number) {
    return field(name, number ? json::literal(*number) : "null");
}

/// There can be a million flows, so they are not put together from pieces.
QByteArray flowList(const std::vector<Flow>& flows, const char* unit, const QByteArrayList& names) {
    const QByteArray beforeCount = ", " + field(unit, {});
    const auto textOf = [&](NodeId node) { return node != noNode ? viewOf(names[node]) : "null"; };
    std::size_t size = 0;
    for (const Flow& flow : flows) {
        size += textOf(flow.from).size() + textOf(flow.to).size() + 56;
    }
    QByteArray list(static_cast<qsizetype>(size), Qt::Uninitialized);
    char* next = list.data();
    for (const Flow& flow : flows) {
        for (const std::string_view part :
             {std::string_view(",\n    {\"from\": "), textOf(flow.from), std::string_view(", \"to\": "),
              textOf(flow.to), viewOf(beforeCount)}) {
            next = std::ranges::copy(part, next).out;
        }
        next = std::to_chars(next, next + 10, flow.keys).ptr;
        *next++ = '}';
    }
    list.resize(next - list.data());
    return flows.empty() ? QByteArray("[]") : list.replace(0, 1, "[").append("\n  ]");
}

} // namespace

QByteArray formatReport(const Transition& transition, const std::optional<Scan>& scan) {
    const Cluster& cluster = *transition.after->cluster;
    const Figures& figures = transition.after->figures;
    QByteArrayList names;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        names.append(json::literal(cluster.node(node).name));
    }
    const auto named = [&](const char* name, NodeId node) { return field(name, names.value(node, "null")); };

    const auto listed = [&](const char* name, const std::vector<NodeId>& ids) {
        return field(name, json::inlineList(json::formatEach(ids, [&](NodeId node) { return names[node]; })));
    };

    QByteArrayList nodes;
    const bool hasSizes = transition.after->keys->set().hasSizes();
    const std::vector<double> effective = effectiveShares(cluster, *transition.after->placement, figures);
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        const NodeLoad& load = figures.loads[node];
        QByteArrayList fields{
            named("name", node),
            field("failed", cluster.isFailed(node) ? "true" : "false"),
            count("keys", load.keys),
            count("copies", load.copies),
            ratio("share", load.share),
            ratio("effective_share", effective.empty() ? std::nullopt : std::optional(effective[node]))};
        if (hasSizes) {
            fields.append(count("bytes", load.bytes));
        }
        if (const Fingers* fingers = transition.after->placement->fingers()) {
            std::vector<NodeId> table;
            std::ranges::transform(fingers->hasTable(node) ? fingers->tableOf(node) : std::vector<Finger>(),
                                   std::back_inserter(table), &Finger::node);
            fields.append(listed("fingers", table));
        }
        if (cluster.isMember(node) || transition.after->isLeaving(node)) {
            nodes.append(
                json::inlineObject(cluster.isMember(node) ? fields : fields << field("leaving", "true")));
        }
    }
    QByteArrayList ranges;
    for (const ChangedRange& range : changedRanges(transition)) {

        ranges.append(json::inlineObject({field("first", json::literal(range.first.text())),
                                          field("last", json::literal(range.last.text())),
                                          listed("from", range.before), listed("to", range.after)}));
    }
    QByteArrayList fields{
        count("step", transition.number),
        count("keys", transition.after->keys->size()),
        count("moved", transition.moved),
        count("copied", transition.copiesSent),
        ratio("imbalance", figures.imbalance),
        count("unavailable", figures.unavailable),
        count("lost", figures.lost),
        count("misrouted", figures.misrouted),
        count("under_replicated", figures.underReplicated),
        count("not_served", figures.notServed),
        field("nodes", json::tallList(nodes)),
        field("flows", flowList(transition.flows, "keys", names)),
        field("transfers", transition.copiesSent > 0
                               ? flowList(transition.after->ledger.transfers, "copies", names)
                               : "[]")};
    if (hasSizes) {
        fields.insert(4, count("bytes_copied", transition.bytesSent()));
    }
    if (cluster.rule().isRealSystem()) {
        fields.append(field("ranges", json::tallList(ranges)));
    }
    if (scan) {
        fields.append(listed("scanned", nodesScanned(*transition.after, *scan)));
    }
    return json::document(fields);
}

QByteArray formatRisks(const Cluster& cluster, const std::vector<Risk>& risks) {
    std::vector<std::string> names;
    names.reserve(cluster.idCount());
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        names.push_back(json::literal(cluster.node(node).name).toStdString());
    }
    // There can be a million sets, so they are not put together from pieces.
    std::string text = "{\n  \"sets\": [";
    for (const Risk& risk : risks) {
        text += &risk == risks.data() ? "\n    {\"nodes\": [" : ",\n    {\"nodes\": [";
        for (const NodeId& node : risk.failing()) {
            text.append(&node == risk.nodes.data() ? "" : ", ").append(names[node]);
        }
        std::format_to(std::back_inserter(text), "], \"unavailable_share\": {}, \"not_served_share\": {}}}",
                       risk.unavailable, risk.notServed);
    }
    return QByteArray::fromStdString(text.append(risks.empty() ? "]\n}\n" : "\n  ]\n}\n"));
}

} // namespace ringlab
