#include "core/model/cluster.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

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
    rule().check(*this);
    const std::size_t hidden = scenario.history.size();
    for (std::size_t index = 0; index < hidden + stepCount; ++index) {
        try {
            apply(index < hidden ? *scenario.history[index] : *scenario.steps[index - hidden]);
        } catch (const Refusal& refusal) {
            throw index < hidden
                ? refusal.at(Text::tr("item %1").arg(index + 1)).at(QStringLiteral("history"))
                : refusal.at(Text::tr("step %1").arg(index - hidden + 1));
        }
    }
}

void Cluster::apply(const Step& step) {
    firstNewId_ = idCount();
    if (handsDataOver(step)) {
        unreplaced_.clear();
    }
    std::visit(Overloaded{[this](const AddStep& added) {
                              bool needsCheck = false;
                              for (const NodeSpec& spec : added.nodes) {
                                  add(spec);
                                  needsCheck = needsCheck || !spec.ownTokens.empty() || !spec.slots.empty() ||
                                               !spec.replicaOf.empty() || spec.id != 0;
                              }
                              if (needsCheck) {
                                  rule().check(*this);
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
                              rule().check(*this);
                          },
                          [this](const RangeStep& range) { changeRange(range); }, [](const RepairStep&) {},
                          [](const PauseStep&) {}},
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
        throw Refusal(
            Text::tr("no [database] in the rack %1 can do that at this point").arg(quote(step.rack)));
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

void Cluster::add(const NodeSpec& node) {
    checkNode(node);
    const NodeId id = idCount();
    if (!memberIds_.emplace(node.name, id).second) {
        throw Refusal(Text::tr("there is already a [database] named %1").arg(quote(node.name)));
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
        unreplaced_.push_back(id);
        break;
    case StatusChange::Recover:
        if (!wasFailed) {
            throw Refusal(Text::tr("%1 has not failed, so it cannot recover").arg(quote(name)));
        }
        statuses_[id] = NodeStatus::Live;
        --failedCount_;
        break;
    case StatusChange::Remove:
        statuses_[id] = wasFailed ? NodeStatus::Absent : NodeStatus::Retired;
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
    if (edit.ownTokens) {
        spec.ownTokens = *edit.ownTokens;
    }
    checkNode(spec);
    tokenTotal_ -= tokenCount(id);
    nodes_[id] = std::move(spec);
    tokenTotal_ += tokenCount(id);
    if (edit.ownTokens) {
        rule().check(*this);
    }
}

void Cluster::changeRange(const RangeStep& step) {
    checkPrintable(step.key, limits::keyBytes);
    const auto splitsThere = [&](const Shared<RangeStep>& earlier) { return *earlier == step; };
    if (!step.splits()) {
        if (isFailed(member(step.to))) {
            throw Refusal(Text::tr("%1 has failed, so no range can move to it").arg(quote(step.to)));
        }
    } else if (step.key.empty() || std::ranges::binary_search(chosen_.splits, step.key) ||
               std::ranges::any_of(rangeSteps_, splitsThere)) {
        throw Refusal(Text::tr("a range begins at %1 already").arg(quote(step.key)));
    }
    rangeSteps_.emplace_back(step);
}

void Cluster::adopt(const Settings& settings) {
    const bool rechecks = settings.space.last() < chosen_.space.last() || settings.rule != chosen_.rule ||
                          settings.hash != chosen_.hash || settings.spread != chosen_.spread;
    const bool recounts = rechecks || settings.vnodes != chosen_.vnodes ||
                          settings.options != chosen_.options || settings.label != chosen_.label;
    if (settings.splits != chosen_.splits) {
        rangeSteps_.clear();
    }
    chosen_ = settings_ = settings;
    traits_ = traitsOf(settings);
    rule().adapt(settings_, keys_);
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

NodeId Cluster::member(const std::string& name) const {
    if (const std::optional<NodeId> id = find(name)) {
        return *id;
    }
    throw Refusal(Text::tr("there is no [database] named %1 at this point").arg(quote(name)));
}

void Cluster::checkNode(const NodeSpec& node) const {
    if (node.name.find_first_not_of(' ') == std::string::npos) {
        throw Refusal(Text::tr("a [database] needs a name"));
    }
    for (const std::string* text : {&node.name, &node.rack, &node.datacenter}) {
        checkPrintable(*text, limits::nameBytes);
    }
    if (!(node.weight >= 0 && node.weight <= limits::weight) ||
        (node.weight == 0 && !traits_.takesZeroWeight)) {
        throw Refusal(Text::tr("the weight of %1 must be above 0 and at most %2")
                          .arg(quote(node.name), grouped(limits::weight)));
    }
    if (node.weight > 0 && node.weight < limits::smallestWeight) {
        throw Refusal(Text::tr("the weight of %1 is too small; the least is %2")
                          .arg(quote(node.name), QLocale().toString(limits::smallestWeight)));
    }
    if (const std::uint32_t most = traits_.mostWholeWeight;
        most != 0 && (node.weight != std::floor(node.weight) || node.weight > most)) {
        throw Refusal(Text::tr("in this system the weight of %1 must be a whole number up to %2")
                          .arg(quote(node.name), grouped(most)));
    }
    if (traits_.hasTokens && !rule().isRealSystem()) {
        checkTokensWithin(chosen_.space, node);
        if (node.pinned.empty() && settings_.spread != Spread::Even) {
            checkHashable(settings_, node.name);
        }
    }
}

void Cluster::checkTotals() const {
    if (memberCount() > limits::nodes) {
        throw Refusal(Text::tr("the limit is %1 [databases]").arg(grouped(limits::nodes)));
    }
    if (traits_.hasTokens && tokenTotal_ > limits::tokens) {
        throw Refusal(Text::tr("that makes %1 virtual nodes (tokens) in all; the limit is %2")
                          .arg(grouped(tokenTotal_), grouped(limits::tokens)));
    }
    const std::size_t copies = keys_.size() * std::min<std::size_t>(settings_.replicas, memberCount());
    if (copies > limits::storedCopies) {
        throw Refusal(Text::tr("that makes %1 copies of keys in all; the limit is %2")
                          .arg(grouped(copies), grouped(limits::storedCopies)));
    }
}

void checkHashable(const Settings& settings, std::string_view name) {
    if (settings.hash.kind == HashKind::Number && !settings.rule->isRealSystem() && numberIn(name).empty()) {
        throw Refusal(
            Text::tr(
                "this hash needs exactly one number in each name, as in “N8”, and %1 has none or several; change the name or the hash")
                .arg(quote(name)));
    }
}

void validate(const Scenario& scenario) {
    if (scenario.history.size() + scenario.steps.size() > limits::steps) {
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
