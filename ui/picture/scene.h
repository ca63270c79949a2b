#pragma once

#include "core/ledger/transition.h"
#include "ui/picture/paragraphs.h"
#include "ui/words/caption.h"

#include <QStringList>

#include <memory>

namespace ringlab {

/// A step, ready to be shown in the picture, the charts and the panels.
struct Scene {
    /// An earlier scene of the same databases spares working their marks out again.
    explicit Scene(PlayedStep played, const Scene* earlier = nullptr);

    const State& before() const { return *transition.before; }
    const State& after() const { return *transition.after; }
    const Cluster& cluster() const { return *transition.after->cluster; }
    bool isSubject(NodeId node) const { return std::ranges::binary_search(transition.subjects, node); }

    /// What the ribbons show: keys changing owner or the copies sent. The copies, if no key did or if some
    /// old owner is down and so cannot be what sent them, or if the traffic follows the data.
    bool showsCopies() const {
        return transition.moved == 0 ||
               (transition.copiesSent > 0 &&
                (takesFromFailed(transition) || cluster().traits().hasDatabaseTraffic));
    }
    const std::vector<Flow>& flows() const {
        return showsCopies() && transition.copiesSent > 0 ? after().ledger.transfers : transition.flows;
    }

    /// Whether a key, by its rank in the state before or after, changed owner.
    bool moved(const State& state, KeyRank rank) const;
    /// The lesson's key, the hot one, or one whose lookup the picture needs where arcs alone do not explain
    /// the owners.
    std::optional<std::string> exampleKey() const;

    /// The question and then, unless they are withheld, the answer and the note, with this step's figures.
    std::vector<Paragraph> noteParagraphs(bool isWithheld) const;

    /// The members, and any node that was one, or was leaving, before this step, in joining order.
    std::vector<NodeId> nodesInvolved() const;

    PlayedStep transition;
    Caption caption;
    Annotation annotation;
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
