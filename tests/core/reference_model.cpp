#include "tests/core/reference_model.h"

#include "core/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace ringlab::test {

ReferenceModel::ReferenceModel(const Scenario& scenario)
    : settings_(scenario.settings), nodes_(*scenario.nodes) {
    makeTokens();
    for (std::uint32_t number = 0; number < scenario.keys.generated(); ++number) {
        Key key{.name = "key-" + std::to_string(number)};
        key.placed = placeAt(positionOf(key.name));

        keys_.push_back(key);
    }
}

bool ReferenceModel::isLive(const std::string& name) const {
    return std::ranges::any_of(nodes_, [&](const NodeSpec& one) { return one.name == name && !one.failed; });
}

NodeSpec& ReferenceModel::node(const std::string& name) {
    return *std::ranges::find(nodes_, name, &NodeSpec::name);
}

Position ReferenceModel::positionOf(const std::string& key) const {
    return Hasher(settings_.hash, settings_.space, settings_.reduction).position(key);
}

void ReferenceModel::makeTokens() {
    tokens_.clear();
    const std::string suffix = settings_.seed == 0 ? "" : "#" + std::to_string(settings_.seed);
    std::multimap<int, std::string> deal;
    for (const NodeSpec& one : nodes_) {
        for (const Position position : one.pinned) {
            tokens_.emplace_back(position, one.name);
        }
        const bool isNumbered = settings_.hash.kind == HashKind::Number;
        const long count = one.pinned.empty() && isNumbered ? 1
                           : one.pinned.empty() ? std::max(1L, std::lround(settings_.vnodes * one.weight))
                                                : 0;
        for (int index = 0; index < count; ++index) {
            if (settings_.spread == Spread::Labels) {
                tokens_.emplace_back(positionOf(one.name + "_" + std::to_string(index) + suffix), one.name);
            } else if (settings_.spread == Spread::Hashes) {
                tokens_.emplace_back(settings_.space.scale(seededHash(one.name + suffix, index)), one.name);
            } else {
                deal.emplace(index, one.name);
            }
        }
    }
    std::uint64_t dealt = 0;
    for (const auto& [round, name] : deal) {
        tokens_.emplace_back(dealt++ * (settings_.space.last() + 1) / deal.size(), name);
    }
}

std::vector<std::string> ReferenceModel::placeAt(Position position) const {
    std::vector<std::string> order;
    if (settings_.rule == &ruleById("modulo")) {
        for (const NodeSpec& one : nodes_) {
            if (!one.failed) {
                order.push_back(one.name);
            }
        }
        if (!order.empty()) {
            std::rotate(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(position % order.size()),
                        order.end());
        }
    } else {
        const std::uint64_t size = settings_.space.last() + 1;
        std::set<std::pair<Position, std::string>> byDistance;
        for (const auto& [at, name] : tokens_) {
            const bool clockwise = settings_.direction == Direction::Clockwise;
            byDistance.emplace((clockwise ? at + size - position : position + size - at) % size, name);
        }
        for (const auto& [distance, name] : byDistance) {
            if (isLive(name) && std::ranges::count(order, name) == 0) {
                order.push_back(name);
            }
        }
    }
    if (settings_.rackAware) {
        std::set<std::string> racks;
        std::vector<std::string> firsts;
        std::vector<std::string> repeats;
        for (const std::string& name : order) {
            const std::string& rack = std::ranges::find(nodes_, name, &NodeSpec::name)->rack;
            (rack.empty() || racks.insert(rack).second ? firsts : repeats).push_back(name);
        }
        order = firsts;
        order.insert(order.end(), repeats.begin(), repeats.end());
    }
    order.resize(std::min<std::size_t>(order.size(), settings_.replicas));
    return order;
}

void ReferenceModel::change(const Step& step) {
    if (const auto* added = std::get_if<AddStep>(&step)) {
        nodes_.insert(nodes_.end(), added->nodes.begin(), added->nodes.end());
    } else if (const auto* set = std::get_if<SetStep>(&step)) {
        settings_ = changed(settings_, set->change);
    } else if (const auto* edited = std::get_if<EditStep>(&step)) {
        for (const NodeEdit& edit : edited->edits) {
            node(edit.name).weight = edit.weight.value_or(node(edit.name).weight);
            node(edit.name).pinned = edit.pinned.value_or(node(edit.name).pinned);
        }
    } else if (const auto* status = std::get_if<StatusStep>(&step)) {
        for (const std::string& name : status->names) {
            node(name).failed = status->change == StatusChange::Fail;
            if (status->change == StatusChange::Remove) {
                std::erase_if(nodes_, [&](const NodeSpec& one) { return one.name == name; });
            }
        }
    }
}

void ReferenceModel::apply(const Step& step) {
    change(step);
    makeTokens();
    for (Key& key : keys_) {
        key.placed = placeAt(positionOf(key.name));
    }
}

} // namespace ringlab::test
