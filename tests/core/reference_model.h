#pragma once

#include "core/model/scenario.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace ringlab::test {

/// The rules of the ring and of modulo, done the slow and obvious way, key by key and by name. It shares only
/// the hashes with the core, and suits spaces up to 2^32.
class ReferenceModel {
public:
    explicit ReferenceModel(const Scenario& scenario);

    void apply(const Step& step);

    const std::vector<NodeSpec>& nodes() const { return nodes_; }
    const Settings& settings() const { return settings_; }

    Position positionOf(const std::string& key) const;
    std::vector<std::string> placeAt(Position position) const;

    struct Key {
        std::string name;
        std::vector<std::string> placed;
    };
    const std::vector<Key>& keys() const { return keys_; }

private:
    void change(const Step& step);
    void makeTokens();
    bool isLive(const std::string& name) const;
    NodeSpec& node(const std::string& name);

    Settings settings_;
    std::vector<NodeSpec> nodes_;
    std::vector<std::pair<Position, std::string>> tokens_;
    std::vector<Key> keys_;
};

} // namespace ringlab::test
