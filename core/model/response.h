#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ringlab {

/// How a question is answered. A choice is given as its number, from 0.
enum class AnswerForm { OneDatabase, Databases, Keys, Place, Number, Choice };

inline bool takesNames(AnswerForm form) {
    return form <= AnswerForm::Keys;
}

/// What a student answers.
struct Response {
    std::set<std::string> names;
    std::optional<double> number;

    bool isEmpty() const { return names.empty() && !number; }
    /// Picks a name, or takes it back.
    void toggle(const std::string& name, AnswerForm form) {
        if (form == AnswerForm::OneDatabase) {
            names = {name};
        } else if (names.erase(name) == 0) {
            names.insert(name);
        }
    }
    bool operator==(const Response&) const = default;
};

/// What is right: all of these names and no other, or a number near enough to this one.
struct AnswerKey {
    AnswerForm form = AnswerForm::Number;
    std::vector<std::string> names;
    double number = 0;
    double margin = 0;
    /// For a position: how many the ring has, since its two ends are near each other.
    double ringSize = 0;

    bool accepts(const Response& given) const {
        if (takesNames(form)) {
            return !given.isEmpty() && given.names == std::set(names.begin(), names.end());
        }
        if (!given.number) {
            return false;
        }
        const double apart = std::abs(*given.number - number);
        return (apart < ringSize ? std::min(apart, ringSize - apart) : apart) <= margin + 1e-9;
    }
};

} // namespace ringlab
