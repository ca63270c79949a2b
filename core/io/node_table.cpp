#include "core/io/node_table.h"

#include "core/io/csv_text.h"

#include <format>

namespace ringlab {

std::vector<NodeRow> nodeRows(const Transition& transition) {
    const State& state = *transition.after;
    const std::vector<double> effective = effectiveShares(*state.cluster, *state.placement, state.figures);
    std::vector<NodeRow> rows(state.cluster->idCount());
    for (NodeId node = 0; node < rows.size(); ++node) {
        rows[node] = {node, effective.empty() ? std::nullopt : std::optional(effective[node]),
                      state.figures.loads[node]};
        if (transition.copiesSent > 0) {
            rows[node].bytesSent = state.ledger.bytesFrom[node];
            rows[node].bytesReceived = state.ledger.bytesTo[node];
        }
    }
    for (const Flow& flow :
         transition.copiesSent > 0 ? std::span(state.ledger.transfers) : std::span<const Flow>()) {
        rows[flow.to].copiesReceived += flow.keys;
        if (flow.from != noNode) {
            rows[flow.from].copiesSent += flow.keys;
        }
    }
    std::erase_if(rows, [&](const NodeRow& row) {
        return !state.cluster->isMember(row.node) && !transition.before->cluster->isMember(row.node) &&
               !transition.before->isLeaving(row.node);
    });
    return rows;
}

QByteArray formatNodeTable(const State& state, const std::vector<NodeRow>& rows) {
    const Cluster& cluster = *state.cluster;
    const bool hasSizes = state.keys->set().hasSizes();
    std::string text = "name,dc,rack,weight,state,effective_share,keys,copies,sent,received";
    text += hasSizes ? ",bytes,bytes_sent,bytes_received\r\n" : "\r\n";
    for (const NodeRow& row : rows) {
        const NodeSpec& node = cluster.node(row.node);
        for (const std::string* cell : {&node.name, &node.datacenter, &node.rack}) {
            appendCsvText(text, *cell);
            text += ',';
        }
        text += std::format("{},{},{},{},{},{},{}", node.weight,
                            cluster.isLive(row.node)     ? "live"
                            : cluster.isFailed(row.node) ? "failed"
                                                         : "removed",
                            row.effectiveShare ? std::format("{}", row.effectiveShare.value()) : "",
                            row.load.keys, row.load.copies, row.copiesSent, row.copiesReceived);
        text += hasSizes ? std::format(",{},{},{}\r\n", row.load.bytes, row.bytesSent, row.bytesReceived)
                         : "\r\n";
    }
    return QByteArray::fromStdString(isAscii(text) ? text : byteOrderMark + text);
}

} // namespace ringlab
