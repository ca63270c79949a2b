#pragma once

#include "core/ledger/transition.h"
#include "core/placement/fingers.h"
#include "ui/picture/holdings.h"
#include "ui/picture/paragraphs.h"
#include "ui/words/caption.h"

#include <QStringList>

#include <memory>

namespace ringlab {

/// A step, ready to be shown in the picture, the charts and the panels.
struct Scene {
    /// An earlier scene may spare working out the marks and the holdings again.
    explicit Scene(PlayedStep played, const Scene* earlier = nullptr);

    /// Takes what the scenario says at this step, and words the caption to suit.
    void annotate(const Annotation& given);

    const State& before() const { return *transition.before; }
    const State& after() const { return *transition.after; }
    const Cluster& cluster() const { return *transition.after->cluster; }
    bool isSubject(NodeId node) const { return std::ranges::binary_search(transition.subjects, node); }

    bool isOutage() const { return transition.step && isStatusStep(**transition.step, StatusChange::Fail); }
    /// In an outage keys get new owners, but do not go anywhere.
    bool movesKeys() const { return transition.moved > 0 && !isOutage(); }
    /// What the arrows show, the largest first: the data that was sent or, where nodes hold none, the keys
    /// that a live one passed on. Between caches nothing passes.
    std::span<const Flow> flows() const;
    /// The node at one end of every flow, if there is one.
    std::optional<NodeId> hub() const;
    /// Its question is about the state on show, so nothing in it may say who owns what.
    bool asksAboutOwners() const {
        return (!transition.step || transition.cuts()) && annotation.sketch != Sketch::System &&
               annotation.sketch != Sketch::Quorum && !annotation.scan && !annotation.from;
    }
    /// With more databases than this, colours no longer tell them apart.
    bool isCrowd() const { return nodesInvolved().size() > 12; }

    /// Whether a key, by its rank in the state before or after, changed owner.
    bool moved(const State& state, KeyRank rank) const;
    /// The lesson's key, the hot one, or one whose lookup the picture needs where arcs alone do not explain
    /// the owners.
    std::optional<std::string> exampleKey() const;

    /// The nodes that hold a looked-up key, failed ones included, in the order of their copies.
    std::vector<NodeId> holdersOf(const Lookup& key) const;
    /// Where nodes have fingers: the live one whose table is shown, and at which lookups start.
    NodeId origin(const std::vector<NodeId>& selected) const;
    /// The way from there to a key's owner.
    std::vector<Hop> hopsTo(const Lookup& key, const std::vector<NodeId>& selected) const;
    /// The question and then, unless they are withheld, the answer and the note, with this step's figures.
    std::vector<Paragraph> noteParagraphs(bool isWithheld) const;

    /// The members, and any node that was one, or was leaving, before this step, in joining order.
    std::vector<NodeId> nodesInvolved() const;

    PlayedStep transition;
    Holdings heldBefore;
    Holdings heldAfter;
    Caption caption;
    Annotation annotation;
    /// The nodes that its range query must ask, ascending.
    std::vector<NodeId> scanned;
    /// The scenario's, with those of the step on top.
    Layers layers;
    /// It stands in for a step whose outcome is withheld, and shows the state before that step.
    bool standsIn = false;
    /// The strategy and, in a comparison, the pane's own settings.
    QString title;
    /// By node id.
    QStringList marks;
    /// Tokens that stand on a position which another has taken.
    std::size_t collisions = 0;
};

using ScenePointer = std::shared_ptr<const Scene>;

/// Whether a step has an animation.
bool hasMotion(const Scenario& scenario, std::size_t step);

/// Whether its animation starts with a change to some databases. New settings redraw everything at once.
bool hasBeats(const PlayedStep& transition);

} // namespace ringlab
