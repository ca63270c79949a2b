#pragma once

#include <charconv>
#include <concepts>
#include <memory>
#include <optional>
#include <string_view>

namespace ringlab {

/// Nothing unless the whole text is a number that fits the type.
template <std::integral Number>
std::optional<Number> integerIn(std::string_view text) {
    Number number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

} // namespace ringlab
