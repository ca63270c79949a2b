#pragma once

#include "ui/document/document.h"
#include "ui/picture/picture.h"

namespace ringlab {

/// What the user has picked out: databases, a key, a part of the ring and a pane. None of it is saved.
class Attention : public QObject {
    Q_OBJECT

public:
    explicit Attention(const Document& document);

    /// Members of the document's cluster, ascending.
    const std::vector<NodeId>& selection() const { return view_.featured; }
    void select(std::vector<NodeId> nodes);
    /// Selects one node, or with "extend" adds it to the selection or takes it out.
    void pick(NodeId node, bool extend);
    NodeId highlighted() const { return highlighted_; }
    void highlight(NodeId node) { change(highlighted_, node, &Attention::highlightChanged); }
    const PictureOptions& view() const { return view_; }
    std::optional<std::string> foundKey() const {
        return view_.foundKeys.empty() ? std::nullopt : std::optional(view_.foundKeys.front());
    }
    void findKey(const std::optional<std::string>& name) {
        change(view_.foundKeys, name ? std::vector{*name} : std::vector<std::string>(),
               &Attention::viewChanged);
    }
    void setZoom(Zoom zoom) { change(view_.zoom, zoom, &Attention::viewChanged); }
    std::size_t pane() const { return pane_; }
    void activatePane(std::size_t pane) { change(pane_, pane, &Attention::activePaneChanged); }

Q_SIGNALS:
    /// The selection, the found key or the zoom.
    void viewChanged();
    void highlightChanged();
    void activePaneChanged();

private:
    template <typename Value>
    void change(Value& field, Value value, void (Attention::*changed)()) {
        if (field != value) {
            field = std::move(value);
            Q_EMIT(this->*changed)();
        }
    }

    const Document& document_;
    PictureOptions view_;
    NodeId highlighted_ = noNode;
    std::size_t pane_ = 0;
};

} // namespace ringlab
