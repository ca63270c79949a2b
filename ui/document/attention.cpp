#include "ui/document/attention.h"

#include <algorithm>

namespace ringlab {

Attention::Attention(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] {
        highlight(noNode);
        select(selection());
    });
    connect(&document, &Document::replaced, this, [this] {
        view_ = {};
        Q_EMIT viewChanged();
    });
}

void Attention::select(std::vector<NodeId> nodes) {
    std::erase_if(nodes, [this](NodeId node) { return !document_.cluster().isMember(node); });
    std::ranges::sort(nodes);
    change(view_.featured, std::move(nodes), &Attention::viewChanged);
}

void Attention::pick(NodeId node, bool extend) {
    std::vector<NodeId> nodes = extend ? selection() : std::vector<NodeId>();
    if (std::erase(nodes, node) == 0) {
        nodes.push_back(node);
    }
    select(std::move(nodes));
}

} // namespace ringlab
