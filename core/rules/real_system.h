#pragma once

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/rule.h"
#include "core/placement/placement.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

namespace ringlab {

/// A rule that follows a real program, with that program's hash and numbers.
class RealSystem : public Rule {
public:
    using Rule::Rule;

    bool isRealSystem() const final { return true; }
    void adapt(Settings& settings, const KeySet& keys) const final;
    double weightOf(const NodeSpec& node) const override {
        return profile().traits.usesWeights ? node.weight : 1;
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 1;
    }
    WideNumber valueOf(const Cluster& cluster, const Token& token) const override {
        return valueAt(cluster.settings(), token.position);
    }
    const Rule* rival(const Settings& settings) const override;
    QString remark(const StepFacts& step) const final;
    QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const override;
    QStringList explain(const Cluster& cluster, const Placement& placement, const KeyRoute& key) const final;
    QStringList explainToken(const Cluster& cluster, const Token& token) const final;

protected:
    virtual Space space(const Settings& /*settings*/) const { return Space::ofBits(32); }
    /// Fills in what follows from other settings, and refuses what the real program would.
    virtual void complete(Settings& /*settings*/) const {}
    /// Refuses keys that the real program would.
    virtual void checkKeys(const Settings& /*settings*/, const KeySet& /*keys*/) const {}
    /// The text that is hashed to place a token, if there is one.
    virtual std::string labelOf(const Cluster& /*cluster*/, const Token& /*token*/) const { return {}; }
    virtual QString ownRemark(const StepFacts& /*step*/) const { return {}; }
    virtual QStringList explainHash(const Settings& /*settings*/, const KeyRoute& /*key*/,
                                    const QString& hash) const {
        return {Text::tr("Its hash is %1.").arg(hash)};
    }
    /// With the way there, the token and its value to be filled in.
    virtual QString tokenFound() const { return Text::tr("%1, the next is %2 at %3."); }
    /// The position of each of a node's tokens, from its valueOf().
    void appendPositions(const Cluster& cluster, NodeId node, std::vector<Position>& positions) const;

    // Sentences that several systems share.
    static QString keepsRanges() { return Text::tr("A node that is down keeps its ranges."); }
    static QString pointsRecounted() { return Text::tr("Everyone’s points were counted again."); }
    static QString nextPoint() { return Text::tr("A key belongs to the next point clockwise."); }
    static QString promotes() {
        return Text::tr("A copy on another node is promoted. Without one, those keys are not served.");
    }
    static Card libraryCard(const QString& placing);
};

} // namespace ringlab
