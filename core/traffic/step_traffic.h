#pragma once
#include "core/ledger/transition.h"
#include "core/model/cluster.h"
#include "core/placement/hashed_keys.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace ringlab {

/// A step is counted in so many ticks. Its change comes at its very start.
inline constexpr std::size_t ticksPerStep = 25;

/// The part of all requests that a hot key takes.
inline constexpr double hotShare = 0.3;

/// In a cache, a miss goes on to the origin. With sessions, it is a user who must sign in again.
enum class Outcome : std::uint8_t { Served, Miss, Failed, Stale };

struct RequestCounts {
    std::uint32_t requests = 0;
    std::uint32_t misses = 0;
    std::uint32_t failed = 0;
    std::uint32_t stale = 0;

    double partOf(std::uint32_t count) const {
        return requests == 0 ? 0 : static_cast<double>(count) / requests;
    }
};

struct Tick : RequestCounts {
    /// As they stand at its end.
    std::uint32_t signedOut = 0;
    std::uint64_t bytesMoved = 0;
    std::uint32_t hintsDelivered = 0;
    /// By node id; empty where none are held.
    std::vector<std::uint32_t> hintsHeld;
};

/// One request of those that are drawn.
struct SampledRequest {
    /// From 0 to 1 through the step.
    double time = 0;
    KeyId key = 0;
    NodeId node = noNode;
    Outcome outcome = Outcome::Served;
};

/// What the requests of one step met with.
struct StepTraffic {
    /// Counted from the very beginning, through any history.
    std::size_t step = 0;
    TrafficMode mode = TrafficMode::Off;
    std::uint32_t keys = 0;
    RequestCounts total;
    std::array<Tick, ticksPerStep> ticks;
    std::vector<SampledRequest> samples;

    /// By node id: the requests that reached it, and the most that it can take. That is empty without a
    /// capacity.
    std::vector<std::uint32_t> loads;
    std::vector<double> capacities;
    std::vector<NodeId> overloaded;

    /// Sessions: the users whom the step's change logged out, and all who were out just after it.
    std::uint32_t loggedOut = 0;
    std::uint32_t signedOutAtStart = 0;

    /// Database: what waited to be moved when the step began, and the settings in force.
    std::uint64_t bytesToMove = 0;
    std::uint32_t bandwidth = 0;
    std::uint32_t readQuorum = 0;
    std::uint32_t writeQuorum = 0;
    /// By node id; empty where none are held.
    std::vector<std::uint32_t> hintsAtStart;
    /// Each holder and target between which hints are delivered.
    std::vector<std::pair<NodeId, NodeId>> deliveries;

    std::uint32_t hintsHeld() const {
        return std::accumulate(ticks.back().hintsHeld.begin(), ticks.back().hintsHeld.end(), 0U);
    }
    /// The highest part of a tick's requests that missed, in the first so many ticks.
    double worstMissRate(std::size_t tickCount = ticksPerStep) const {
        double worst = 0;
        for (const Tick& tick : std::span(ticks).first(tickCount)) {
            worst = std::max(worst, tick.partOf(tick.misses));
        }
        return worst;
    }
};

using TrafficPointer = std::shared_ptr<const StepTraffic>;

/// A step with what its requests met with.
struct PlayedStep : Transition {
    PlayedStep(Transition transition) : Transition(std::move(transition)) {}

    const StepTraffic* traffic() const {
        return recentTraffic.empty() ? nullptr : recentTraffic.back().get();
    }
    /// Whether it fails just those nodes that the step before it overloaded.
    bool isCollapse() const {
        return step && isStatusStep(**step, StatusChange::Fail) && recentTraffic.size() > 1 &&
               recentTraffic.end()[-2]->overloaded == subjects;
    }

    /// With traffic on: the last few steps' results, this one's last.
    std::vector<TrafficPointer> recentTraffic;
};

} // namespace ringlab
