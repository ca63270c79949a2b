#pragma once

#include "core/placement/copy_chooser.h"
#include "core/placement/placement.h"

namespace ringlab {

// For rules under which neighbouring keys have nothing in common.

/// Offers a key's candidates to a chooser that has just been restarted.
using OfferCandidates = std::function<void(KeyRank, CopyChooser&)>;

/// Places every key on its own, on all cores. Each thread gets its own function from the maker.
KeyRuns placeEachKey(const Cluster& cluster, KeyRank keyCount, const Cancellation& cancellation,
                     const std::function<OfferCandidates()>& makeOffer);

/// Writes the group of each key, from one rank on.
using FindGroups = std::function<void(KeyRank, std::span<std::uint32_t>)>;

/// Places keys that fall into groups, choosing once for each group that has a key.
KeyRuns placeByGroup(const Cluster& cluster, KeyRank keyCount, std::size_t groupCount,
                     const Cancellation& cancellation, const FindGroups& findGroups,
                     const std::function<void(std::size_t, CopyChooser&)>& offerCandidates);

/// Whether a node could outrank another for the key at a position. It may say yes when in doubt.
using MayOutrank = std::function<bool(Position, NodeId challenger, NodeId holder)>;

/// For a rule under which each key ranks each node whatever the other nodes are: places again only the keys
/// that lost a node, or that a new node may win.
KeyRuns placeChangedKeys(const Cluster& cluster, const HashedKeys& keys, const EarlierRuns& earlier,
                         const Cancellation& cancellation, const std::function<OfferCandidates()>& makeOffer,
                         const MayOutrank& mayOutrank);

} // namespace ringlab
