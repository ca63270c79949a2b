#include "core/model/cluster.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/rules/system.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ringlab {
namespace {

void checkTokensWithin(Space space, const NodeSpec& node) {
    for (const Position position : node.pinned) {
        if (position > space.last()) {
            throw Refusal(Text::tr("%1 has a token at %2, outside the space (0 to %3)")
                              .arg(quote(node.name), grouped(position), grouped(space.last())));
        }
    }
}

} // namespace

Cluster::Cluster(const Scenario& scenario, std::size_t stepCount)
    : chosen_(scenario.settings), settings_(scenario.settings), keys_(scenario.keys) {
    adopt(scenario.settings);
    for (std::size_t index = 0; index < scenario.nodes->size(); ++index) {
        try {
            add((*scenario.nodes)[index]);
            checkTotals();
        } catch (const Refusal& refusal) {
            throw refusal.at(Text::tr("node %1").arg(index + 1));
        }
    }
    checkWithSystem();
    for (std::size_t index = 0; index < stepCount; ++index) {
        try {
            apply(*scenario.steps[index]);
        } catch (const Refusal& refusal) {
            throw refusal.at(Text::tr("step %1").arg(index + 1));
        }
    }
}

void Cluster::apply(const Step& step) {
    firstNewId_ = idCount();
    std::visit(Overloaded{[this](const AddStep& added) {
                              add(added.node);
                              if (const NodeSpec& spec = added.node;
                                  !spec.cassandraTokens.empty() || !spec.slots.empty() ||
                                  !spec.replicaOf.empty() || spec.serverId != 0) {
                                  checkWithSystem();
                              }
                          },
                          [this](const StatusStep& status) {
                              for (const std::string& name : namesIn(status)) {
                                  changeStatus(status.change, name);
                              }
                          },
                          [this](const EditStep& edited) {
                              for (const NodeEdit& one : edited.edits) {
                                  edit(one);
                              }
                          },
                          [this](const SetStep& set) {
                              adopt(changed(chosen_, set.change));
                              checkWithSystem();
                          },
                          [](const RepairStep&) {}, [](const PauseStep&) {}},
               step);
    checkTotals();
}

std::optional<NodeId> Cluster::find(const std::string& name) const {
    const auto found = memberIds_.find(name);
    return found == memberIds_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Cluster::namesIn(const StatusStep& step) const {
    if (step.rack.empty()) {
        return step.names;
    }
    std::vector<std::string> names;
    for (const NodeId id : members()) {
        if (node(id).rack == step.rack && canUndergo(id, step.change)) {
            names.push_back(node(id).name);
        }
    }
    if (names.empty()) {
        throw Refusal(Text::tr("no database in the rack %1 can do that at this point").arg(quote(step.rack)));
    }
    return names;
}

std::vector<NodeId> Cluster::members() const {
    std::vector<NodeId> ids;
    for (NodeId id = 0; id < idCount(); ++id) {
        if (isMember(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<NodeId> Cluster::liveNodes() const {
    std::vector<NodeId> ids = members();
    std::erase_if(ids, [this](NodeId id) { return isFailed(id); });
    return ids;
}

std::vector<NodeId> Cluster::sortedByName(std::vector<NodeId> ids) const {
    std::ranges::sort(ids, {}, [this](NodeId id) -> const std::string& { return node(id).name; });
    return ids;
}

double Cluster::weightOf(const std::vector<NodeId>& ids) const {
    double total = 0;
    for (const NodeId id : ids) {
        total += weight(id);
    }
    return total;
}

std::size_t Cluster::tokenCount(NodeId id) const {
    const NodeSpec& spec = node(id);
    if (system_ != nullptr) {
        return system_->tokenCount(settings_, spec);
    }
    if (!spec.pinned.empty()) {
        return spec.pinned.size();
    }
    if (traits().usesProbes) {
        return 1;
    }
    return weightedTokenCount(settings_.vnodes, spec.weight);
}

void Cluster::add(const NodeSpec& node) {
    checkNode(node);
    const NodeId id = idCount();
    if (!memberIds_.emplace(node.name, id).second) {
        throw Refusal(Text::tr("there is already a database named %1").arg(quote(node.name)));
    }
    nodes_.emplace_back(node);
    statuses_.push_back(node.failed ? NodeStatus::Failed : NodeStatus::Live);
    failedCount_ += node.failed ? 1 : 0;
    tokenTotal_ += tokenCount(id);
}

void Cluster::changeStatus(StatusChange change, const std::string& name) {
    const NodeId id = member(name);
    const bool wasFailed = isFailed(id);
    switch (change) {
    case StatusChange::Fail:
        if (wasFailed) {
            throw Refusal(Text::tr("%1 has already failed").arg(quote(name)));
        }
        statuses_[id] = NodeStatus::Failed;
        ++failedCount_;
        break;
    case StatusChange::Recover:
        if (!wasFailed) {
            throw Refusal(Text::tr("%1 has not failed, so it cannot recover").arg(quote(name)));
        }
        statuses_[id] = NodeStatus::Live;
        --failedCount_;
        break;
    case StatusChange::Remove:
        statuses_[id] = NodeStatus::Absent;
        memberIds_.erase(name);
        tokenTotal_ -= tokenCount(id);
        failedCount_ -= wasFailed ? 1 : 0;
        mayHaveLostData_ = mayHaveLostData_ || wasFailed;
        break;
    }
}

void Cluster::edit(const NodeEdit& edit) {
    const NodeId id = member(edit.name);
    NodeSpec spec = node(id);
    spec.weight = edit.weight.value_or(spec.weight);
    if (edit.pinned) {
        spec.pinned = *edit.pinned;
    }
    if (edit.cassandraTokens) {
        spec.cassandraTokens = *edit.cassandraTokens;
    }
    checkNode(spec);
    tokenTotal_ -= tokenCount(id);
    nodes_[id] = std::move(spec);
    tokenTotal_ += tokenCount(id);
    if (edit.cassandraTokens) {
        checkWithSystem();
    }
}

void Cluster::adopt(const Settings& settings) {
    const int bits = bitsOf(settings.hash);
    if (settings.space.last() > Space::ofBits(bits).last()) {
        throw Refusal(
            Text::tr("the space is larger than this hash can fill: it gives only 2^%1 values").arg(bits));
    }
    if (const ListedKey* key = keys_.highestPinned(); key != nullptr && key->pinned > settings.space.last()) {
        throw Refusal(Text::tr("the key %1 is pinned at %2, outside the space (0 to %3)")
                          .arg(quote(key->name), grouped(*key->pinned), grouped(settings.space.last())));
    }
    const bool rechecks =
        settings.space.last() < chosen_.space.last() || settings.strategy != chosen_.strategy;
    const bool recounts = rechecks || settings.vnodes != chosen_.vnodes || settings.scheme != chosen_.scheme;
    chosen_ = settings_ = settings;
    traits_ = traitsOf(settings);
    if (traits_.hasDatabaseTraffic && !traits_.hasQuorums) {
        settings_.readQuorum = settings_.writeQuorum = 1;
        settings_.sloppy = false;
    }
    system_ = systemOf(settings.strategy);
    if (system_ != nullptr) {
        if (const ListedKey* key = keys_.highestPinned()) {
            throw Refusal(Text::tr("a real system hashes every key itself, but %1 is pinned to a position")
                              .arg(quote(key->name)));
        }
        settings_.space = system_->space(settings);
        settings_.direction = Direction::Clockwise;
        settings_.replicas = traits_.usesCopies ? settings.replicas : 1;
        settings_.rackAware = false;
        system_->adapt(settings_);
    }
    if (!recounts) {
        return;
    }
    tokenTotal_ = 0;
    for (const NodeId id : members()) {
        if (rechecks) {
            checkNode(node(id));
        }
        tokenTotal_ += tokenCount(id);
    }
}

void Cluster::checkWithSystem() const {
    if (system_ != nullptr) {
        system_->check(*this);
    }
}

NodeId Cluster::member(const std::string& name) const {
    if (const std::optional<NodeId> id = find(name)) {
        return *id;
    }
    throw Refusal(Text::tr("there is no database named %1 at this point").arg(quote(name)));
}

void Cluster::checkNode(const NodeSpec& node) const {
    if (node.name.find_first_not_of(' ') == std::string::npos) {
        throw Refusal(Text::tr("a database needs a name"));
    }
    for (const std::string* text : {&node.name, &node.rack, &node.datacenter}) {
        checkPrintable(*text, limits::nameBytes);
    }
    if (!(node.weight > 0 && node.weight <= limits::weight)) {
        throw Refusal(Text::tr("the weight of %1 must be above 0 and at most %2")
                          .arg(quote(node.name), grouped(limits::weight)));
    }
    if (node.weight < limits::smallestWeight) {
        throw Refusal(Text::tr("the weight of %1 is too small; the least is %2")
                          .arg(quote(node.name), QLocale().toString(limits::smallestWeight)));
    }
    if (const std::uint32_t most = traits_.mostWholeWeight;
        most != 0 && (node.weight != std::floor(node.weight) || node.weight > most)) {
        throw Refusal(Text::tr("in this system the weight of %1 must be a whole number up to %2")
                          .arg(quote(node.name), grouped(most)));
    }
    checkTokensWithin(chosen_.space, node);
}

void Cluster::checkTotals() const {
    if (memberCount() > limits::nodes) {
        throw Refusal(Text::tr("the limit is %1 databases").arg(grouped(limits::nodes)));
    }
    if (tokenTotal_ > limits::tokens) {
        throw Refusal(Text::tr("that makes %1 virtual nodes (tokens) in all; the limit is %2")
                          .arg(grouped(tokenTotal_), grouped(limits::tokens)));
    }
    const std::size_t copies = keys_.size() * std::min<std::size_t>(settings_.replicas, memberCount());
    if (copies > limits::storedCopies) {
        throw Refusal(Text::tr("that makes %1 copies of keys in all; the limit is %2")
                          .arg(grouped(copies), grouped(limits::storedCopies)));
    }
}

std::size_t weightedTokenCount(std::uint32_t each, double weight) {
    return static_cast<std::size_t>(std::max(1.0, std::floor(each * weight + 0.5)));
}

void validate(const Scenario& scenario) {
    if (scenario.steps.size() > limits::steps) {
        throw Refusal(Text::tr("the limit is %1 steps").arg(grouped(limits::steps)));
    }
    [[maybe_unused]] const Cluster played(scenario, scenario.steps.size());
    for (std::size_t pane = 0; pane < scenario.panes.size(); ++pane) {
        try {
            validate(paneScenario(scenario, pane));
        } catch (const Refusal& refusal) {
            throw refusal.at(Text::tr("pane %1").arg(pane + 1));
        }
    }
    if (scenario.setAside.size() > limits::detours) {
        throw Refusal(Text::tr("the limit is %1 detours within each other; keep or leave one first")
                          .arg(limits::detours));
    }
}

} // namespace ringlab
