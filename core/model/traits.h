#pragma once

#include "core/model/settings.h"

namespace ringlab {

/// How many copies must answer a database's request, and what happens to a write for a node that is down.
enum class Quorums {
    /// Any live copy serves, and a node that returns catches up.
    None,
    /// The user picks strict or sloppy ones, and this is the default.
    Strict,
    Sloppy,
    /// They are always strict, but a live node keeps the write as a hint.
    Hinted
};

/// Which settings a rule reads, and how it behaves.
struct Traits {
    bool usesWeights = false;
    bool takesZeroWeight = false;
    /// If this is not 0, a weight must be a whole number up to it.
    std::uint32_t mostWholeWeight = 0;
    bool usesCopies = true;
    bool usesVnodes = false;
    /// Whether another seed gives another placement.
    bool usesSeed = false;
    bool usesPartitions = false;
    /// Its nodes stand on a ring, so the limit on tokens applies.
    bool hasTokens = false;
    /// Its nodes find an owner by asking each other.
    bool hasFingers = false;
    /// It keeps the keys in the order of their names, and hashes nothing.
    bool keepsKeysInOrder = false;
    /// A node can be given tokens in the rule's own numbers.
    bool takesOwnTokens = false;
    /// A node can mirror another.
    bool hasReplicaNodes = false;
    /// Its placement follows from the one before, not from the cluster alone.
    bool dependsOnHistory = false;
    /// It can still place many plain joins at once, as if they had been played one by one.
    bool leapsOverJoins = false;
    /// It only routes, as a proxy does: a new owner needs no data, so nothing is ever copied.
    bool holdsNoData = false;
    /// It makes new copies after a failure without waiting for a repair.
    bool healsItself = false;
    Quorums quorums = Quorums::None;

    // The rest follows from the traffic's settings.
    bool hasTraffic = false;
    bool hasDatabaseTraffic = false;
    bool hasQuorums = false;
    bool offersSloppy = false;
    bool isSloppy = false;
    bool keepsHints = false;
};

Traits traitsOf(const Settings& settings);

} // namespace ringlab
