#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

inline constexpr const char* defaultDatacenter = "datacenter1";

inline std::string datacenterOf(const NodeSpec& node) {
    return node.datacenter.empty() ? defaultDatacenter : node.datacenter;
}

/// Copies by datacenter as people type them: "dc1:3, dc2:2". Refuses anything else.
CopiesByDatacenter parseDatacenters(const QString& text);
QString formatDatacenters(const CopiesByDatacenter& datacenters);

/// Refuses a datacenter that no node of the scenario is ever in, as a misspelt one would be.
void checkDatacenters(const Scenario& scenario, const OptionValues& options);

/// Ranges such as "0-99 200, 300-310". Refuses anything else.
std::vector<SlotRange> parseSlots(std::string_view text);
std::string formatSlots(const std::vector<SlotRange>& slots);

/// An option's value as people type it, and the way back, which refuses what the option cannot hold.
QString typedText(const OptionValue& value);
OptionValue parseTyped(const Option& option, const QString& text);

/// Refuses a pattern for tokens' labels that would give every node the same ones.
void checkLabel(const std::string& label);
/// In order, and each once.
std::vector<std::string> checkedSplits(std::vector<std::string> splits);
/// Refuses a range query that ends before it begins.
Scan checkedScan(const std::string& from, const std::string& to);

} // namespace ringlab
