#pragma once

#include "core/model/response.h"
#include "core/traffic/step_traffic.h"

#include <QString>

#include <functional>

namespace ringlab {

/// A figure of one step, as a sentence shows it and as an answer is held against it.
struct LiveValue {
    QString text;
    /// For databases or keys, how many.
    double number = 0;
    std::vector<std::string> names;
};

/// A figure that a note can ask for, as {name} or, for one database or key, as {name:SUBJECT}.
struct Placeholder {
    enum class Subject { None, Database, Key };
    enum class Unit { Count, Percent, Factor, Megabytes, Place, OneDatabase, Databases, Keys };

    const char* name;
    Subject subject;
    Unit unit;
    QString meaning;
    /// Gives nothing where the step has no such figure.
    std::function<std::optional<LiveValue>(const PlayedStep&, const std::string&)> read;
};

std::vector<Placeholder> placeholders();

/// A placeholder with its subject.
struct LiveFigure {
    Placeholder placeholder;
    std::string subject;

    std::optional<LiveValue> at(const PlayedStep& step) const { return placeholder.read(step, subject); }
};

/// The one that is written so between the braces, if there is one.
std::optional<LiveFigure> liveFigure(std::string_view text);

/// The live node that gets the most requests for its weight, and how many times its fair share that is.
std::pair<NodeId, double> hottestNode(const PlayedStep& transition);

} // namespace ringlab
