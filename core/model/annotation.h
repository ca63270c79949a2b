#pragma once

#include "core/model/layers.h"

#include <map>
#include <optional>
#include <string>

namespace ringlab {

/// A text by language code. One that was written without a language has the empty code.
struct LocalText {
    std::map<std::string, std::string> byLanguage;

    bool isEmpty() const { return byLanguage.empty(); }
    /// Falls back on the text without a language, then English, then any.
    std::string in(const std::string& language) const;
    /// Replaces what in() gives. Other languages keep their text, unless this one is emptied.
    void set(const std::string& language, const std::string& text);

    bool operator==(const LocalText&) const = default;
};

/// Pictures that introduce an idea, shown in place of a strategy's own.
enum class Sketch { System, Line, Bend, Remainders, Quorum };

/// What a lesson says at one step. The texts may hold placeholders, such as {moved}, for its figures.
struct Annotation {
    LocalText note;
    /// Asked before the step's outcome is shown.
    LocalText question;
    LocalText answer;
    /// A key whose lookup is drawn.
    std::optional<std::string> find;
    std::optional<Sketch> sketch;
    /// Laid over the scenario's own, for this step.
    Layers layers;

    bool operator==(const Annotation&) const = default;
};

/// The placeholders that speak of one database follow it to its new name.
Annotation withDatabaseRenamed(Annotation annotation, const std::string& name, const std::string& newName);

} // namespace ringlab
