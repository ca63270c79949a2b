#pragma once
#include "core/model/rule.h"
#include "core/model/scenario.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace ringlab {

/// A node's place in the joining order. It keeps it for life, and no later node takes it over.
using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

/// A retired node was removed while live. It stays up for as long as it has data to hand over.
enum class NodeStatus : std::uint8_t { Live, Failed, Retired, Absent };

/// The nodes and settings at one point of a scenario. Whatever a scenario may not do is refused here.
class Cluster {
public:
    /// The cluster after a scenario's first stepCount steps.
    explicit Cluster(const Scenario& scenario, std::size_t stepCount = 0);

    /// After a refusal the cluster is left part-changed, and must be thrown away.
    void apply(const Step& step);

    /// The settings in force, and those that the scenario chose: a rule may override some.
    const Settings& settings() const { return settings_; }
    const Settings& chosenSettings() const { return chosen_; }
    const Traits& traits() const { return traits_; }
    const Rule& rule() const { return *settings_.rule; }

    /// One more than the highest id so far, removed nodes included.
    NodeId idCount() const { return static_cast<NodeId>(nodes_.size()); }
    /// Its "failed" field tells how the node joined; status() tells how it is now.
    const NodeSpec& node(NodeId id) const { return *nodes_[id]; }
    NodeStatus status(NodeId id) const { return id < statuses_.size() ? statuses_[id] : NodeStatus::Absent; }
    bool isLive(NodeId id) const { return status(id) == NodeStatus::Live; }
    bool isFailed(NodeId id) const { return status(id) == NodeStatus::Failed; }
    bool isMember(NodeId id) const { return status(id) < NodeStatus::Retired; }
    bool isUp(NodeId id) const { return isLive(id) || status(id) == NodeStatus::Retired; }
    bool canUndergo(NodeId id, StatusChange change) const {
        return change == StatusChange::Remove ? isMember(id)
               : change == StatusChange::Fail ? isLive(id)
                                              : isFailed(id);
    }
    /// Whether it is one of the starting nodes, before any step, or one that the last step added.
    bool joinedLast(NodeId id) const { return id >= firstNewId_; }
    std::optional<NodeId> find(const std::string& name) const;

    /// The nodes that a step would change here: those that it names, or those of its rack.
    std::vector<std::string> namesIn(const StatusStep& step) const;

    /// Live and failed nodes, in joining order.
    std::vector<NodeId> members() const;
    std::vector<NodeId> liveNodes() const;
    std::vector<NodeId> sortedByName(std::vector<NodeId> ids) const;
    std::size_t memberCount() const { return memberIds_.size(); }
    std::size_t failedCount() const { return failedCount_; }
    std::size_t liveCount() const { return memberCount() - failedCount_; }
    /// As the rule counts it.
    double weight(NodeId id) const { return rule().weightOf(node(id)); }
    double weightOf(const std::vector<NodeId>& ids) const;
    double liveWeight() const { return weightOf(liveNodes()); }
    double totalWeight() const { return weightOf(members()); }

    std::size_t tokenCount(NodeId id) const { return rule().tokenCount(settings_, node(id)); }
    std::size_t tokenTotal() const { return tokenTotal_; }

    /// Whether a node was ever removed while failed, which is the only way to lose data.
    bool mayHaveLostData() const { return mayHaveLostData_; }

    /// The nodes that have failed since data was last handed over, so that nothing has taken their place.
    const std::vector<NodeId>& unreplaced() const { return unreplaced_; }

    /// The splits and moves of ranges since the settings last gave the splits.
    const std::vector<Shared<RangeStep>>& rangeSteps() const { return rangeSteps_; }

private:
    void add(const NodeSpec& node);
    void changeStatus(StatusChange change, const std::string& name);
    void edit(const NodeEdit& edit);
    void adopt(const Settings& settings);
    void changeRange(const RangeStep& step);
    NodeId member(const std::string& name) const;
    void checkNode(const NodeSpec& node) const;
    void checkTotals() const;

    Settings chosen_;
    Settings settings_;
    Traits traits_;

    KeySet keys_;
    std::vector<Shared<NodeSpec>> nodes_;
    std::vector<NodeStatus> statuses_;
    std::unordered_map<std::string, NodeId> memberIds_;
    std::vector<NodeId> unreplaced_;
    std::vector<Shared<RangeStep>> rangeSteps_;
    NodeId firstNewId_ = 0;
    std::size_t failedCount_ = 0;
    std::size_t tokenTotal_ = 0;
    bool mayHaveLostData_ = false;
};

/// Refuses a name that the settings' hash cannot place.
void checkHashable(const Settings& settings, std::string_view name);

/// Refuses a scenario that cannot be played to its end.
void validate(const Scenario& scenario);

} // namespace ringlab
