#pragma once

#include "core/base/cancellation.h"
#include "core/ledger/transition.h"

#include <array>
#include <map>
#include <memory>
#include <vector>

namespace ringlab {

/// The load of each node after one step.
struct StepLoads {
    std::size_t number = 0;
    /// By node id; missing for a node that is not a member.
    std::vector<std::optional<NodeLoad>> loads;
    std::vector<bool> failed;
    /// By Measure: the top that a chart of keys, or of copies, needs.
    std::array<double, 2> highest{};
};

/// With millions of keys, the comparison with another strategy takes as long as the step. Urgent work then
/// leaves it out, and a report never needs it.
enum class Urgency { None, Urgent, WithoutComparison };

/// Plays a scenario. It remembers some states, so that an edit costs one step and a jump a few.
/// One thread at a time may use it.
class Replay {
public:
    /// The scenario must be valid.
    explicit Replay(const Scenario& scenario = {}) { follow(scenario); }

    const Scenario& scenario() const { return scenario_; }

    /// Moves on to an edited scenario, keeping whatever the edit left true.
    void follow(const Scenario& scenario);

    /// Offers a state of another replay, whose hashed keys this one may then share.
    void borrowFrom(std::shared_ptr<const State> state) { lent_ = std::move(state); }

    std::shared_ptr<const State> state(std::size_t step, const Cancellation& cancellation = {}) {
        return stateInStory(scenario_.history.size() + step, cancellation);
    }
    /// The scenario with its history shown, and the state after so many steps of that.
    const Scenario& story() const { return story_; }
    std::shared_ptr<const State> stateInStory(std::size_t step, const Cancellation& cancellation);
    Transition transition(std::size_t number, const Cancellation& cancellation = {},
                          Urgency urgency = Urgency::None);
    StepLoads loads(std::size_t number, const Cancellation& cancellation = {});

private:
    struct Checkpoint {
        std::shared_ptr<const State> state;
        /// False if it was settled directly or leapt to, which leaves its count of copies sent unknown.
        bool played = false;
    };

    std::size_t startingPoint(std::size_t step, const Cancellation& cancellation);
    std::size_t endOfLeap(std::size_t from, std::size_t last, const Cluster& start) const;
    std::shared_ptr<const State> play(std::size_t from, std::size_t step, const State& before,
                                      const Cancellation& cancellation);
    std::shared_ptr<const HashedKeys> hashedKeys(const Settings& settings, const Cancellation& cancellation);
    void remember(std::size_t step, const Checkpoint& checkpoint);
    void keepStrayHolders(std::size_t step, const State& state);

    Scenario scenario_;
    /// All that follows counts the steps of this.
    Scenario story_;
    std::map<std::size_t, Checkpoint> checkpoints_;
    /// Of checkpoints that were dropped: how their holders differed from the placement. The rest follows from
    /// the cluster.
    std::map<std::size_t, KeyRuns> strayHolders_;
    std::map<std::size_t, StepLoads> loads_;
    std::map<std::size_t, std::optional<Comparison>> comparisons_;
    Rival rival_;
    /// The last state made. Its keys and tokens often serve again after an edit to the start.
    std::shared_ptr<const State> latest_;
    std::shared_ptr<const State> lent_;
};

} // namespace ringlab
