#pragma once

#include <QString>

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace ringlab {

using CopiesByDatacenter = std::map<std::string, std::uint32_t>;
using OptionValue = std::variant<bool, double, std::string, CopiesByDatacenter>;
struct Option;
using OptionValues = std::map<const Option*, OptionValue>;

/// A setting that belongs to one rule. Files, forms, menus and step titles are all made from this. Its texts
/// are not yet translated.
struct Option {
    struct Choice {
        OptionValue value;
        const char* label;
    };

    /// In files.
    const char* name;
    const char* label;
    /// Every other value has the same type.
    OptionValue usual;
    std::vector<Choice> choices;
    std::size_t least = 0;
    std::size_t most = std::numeric_limits<std::int32_t>::max();
    /// It need not be whole, and its slider counts in per cent.
    bool isFactor = false;
    /// A slider's handy values. In a file, an option with a slider stands beside the common settings.
    std::vector<int> stops;
    /// Where not every number will do: the first that will from this one on, and what to call it, with a %1.
    std::uint32_t (*acceptedFrom)(std::uint32_t) = nullptr;
    const char* accepted = "";
    /// For a step's title, in place of the name and the value.
    QString (*describe)(double) = nullptr;
    /// What 0 or no text stands for.
    const char* whenEmpty = "";
    const char* tip = "";
    /// What filling it in on the form sets as well.
    OptionValues implies;
    /// Where it matters only beside some value of another option: whether it does now.
    bool (*applies)(const OptionValues&) = nullptr;

    const OptionValue& in(const OptionValues& options) const {
        const auto found = options.find(this);
        return found == options.end() ? usual : found->second;
    }
    template <typename Value>
    const Value& as(const OptionValues& options) const {
        return std::get<Value>(in(options));
    }
    std::uint32_t count(const OptionValues& options) const {
        return static_cast<std::uint32_t>(as<double>(options));
    }
};

} // namespace ringlab
