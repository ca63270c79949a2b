#pragma once

#include "core/model/nouns.h"
#include "core/model/scenario.h"
#include "core/model/traits.h"

#include <QStringList>

#include <span>

namespace ringlab {

class Cluster;
class Placement;
struct KeyRoute;
struct PlacementInput;
struct StepFacts;
struct TextKind;
struct Token;

/// What can be said of a rule without running it.
struct Profile {
    /// In files and on the command line.
    const char* id;
    /// Not yet translated.
    const char* name;
    Traits traits;
    /// What picking it in the window sets.
    SettingsChange usual;
    /// Whether a file gets the usual copies too, instead of one.
    bool alwaysHasUsualCopies = false;
    std::vector<const Option*> options;
    /// For the slider, if only some numbers of partitions will do.
    std::vector<int> partitionStops;
    NodeNoun node = databaseNoun;
    PartNoun part = virtualNodeNoun;
    /// The listings and configurations of a real cluster that can be imported.
    std::vector<const TextKind*> listings;
};

/// How a rule works. A textbook rule has only the summary, a sentence for captions.
struct Card {
    QString summary;
    QString placing;
    QString failure;
    QString exact;
    QString model;
};

/// A way to place keys, from a textbook or from a real system. It has no state. Except in traits() and
/// adapt(), the settings that it is given are those in force.
class Rule {
public:
    explicit Rule(const Profile& profile) : profile_(profile) {}
    virtual ~Rule() = default;

    const Profile& profile() const { return profile_; }
    QString name() const;
    virtual QString menuName() const { return name(); }
    /// A real system brings its own hash, space and tie rule, and counts in its own numbers.
    virtual bool isRealSystem() const = 0;
    virtual Traits traits(const Settings& /*settings*/) const { return profile_.traits; }
    virtual PartNoun part(const Settings& /*settings*/) const { return profile_.part; }

    /// Turns the chosen settings into those in force, and refuses what the rule cannot take.
    virtual void adapt(Settings& settings, const KeySet& keys) const = 0;
    /// Refuses nodes whose tokens, slots or ids the rule cannot take.
    virtual void check(const Cluster& /*cluster*/) const {}
    /// Why imported keys cannot be placed until the user says more, or nothing.
    virtual QString doubtAbout(const Settings& /*settings*/, const KeySet& /*keys*/) const { return {}; }
    virtual double weightOf(const NodeSpec& node) const { return node.weight; }
    /// Only near the truth where tokens are counted from the whole cluster. TokenRing has the exact number.
    virtual std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const = 0;

    /// The number that the rule computes for a key.
    virtual WideNumber hash(const Settings& settings, std::string_view key) const = 0;
    /// Positions keep the order of a real system's hashes, on a ring; in a table, a position is a partition's
    /// number.
    virtual Position positionOf(const Settings& /*settings*/, const WideNumber& hash) const {
        return hash.bitsFrom(0);
    }
    /// The lowest of the rule's own numbers at a position.
    virtual WideNumber valueAt(const Settings& /*settings*/, Position position) const { return position; }
    /// With all its digits.
    virtual WideNumber valueOf(const Cluster& cluster, const Token& token) const = 0;
    virtual std::shared_ptr<const Placement> place(const PlacementInput& input) const = 0;
    /// The rule whose moves a caption sets beside this one's, or null.
    virtual const Rule* rival(const Settings& settings) const = 0;

    virtual Card card(const Cluster& cluster) const = 0;
    /// What is special about a step under this rule, or nothing.
    virtual QString remark(const StepFacts& /*step*/) const { return {}; }
    /// Settings that the cluster has but the rule cannot honour, a sentence each.
    virtual QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const = 0;
    /// What its buckets or scores are, as a heading for their picture.
    virtual QString diagramTitle(const Cluster& /*cluster*/) const { return {}; }
    /// The steps from a key's name to its owner, or as far as they go.
    virtual QStringList explain(const Cluster& cluster, const Placement& placement,
                                const KeyRoute& key) const = 0;
    virtual QStringList explainToken(const Cluster& cluster, const Token& token) const = 0;
    /// Why a key has no owner although some node is live.
    virtual QString whyOwnerless() const;

private:
    Profile profile_;
};

/// What a file means by the settings that it leaves out.
Settings defaultsFor(const Rule& rule);
/// The change that picks a rule with its usual settings.
SettingsChange usualSettings(const Rule& rule);
/// Rounded half up, and at least one unless the weight is 0.
std::size_t weightedTokenCount(std::uint32_t each, double weight);

} // namespace ringlab
