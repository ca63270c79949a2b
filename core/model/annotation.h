#pragma once

#include "core/model/layers.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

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

/// A spotlight on one thing in the picture, wherever that is drawn.
struct Mark {
    enum class Kind { Database, Key, Arc };

    Kind kind = Kind::Database;
    /// Of the key or the database. An arc is the one that leads to a token of that database.
    std::string name;
    std::uint32_t token = 0;
    LocalText callout;

    bool isOnSame(const Mark& other) const {
        return kind == other.kind && name == other.name && token == other.token;
    }
    bool operator==(const Mark&) const = default;
};

/// A query for all the keys from one to another in byte order, both included.
struct Scan {
    std::string from;
    std::string to;

    bool operator==(const Scan&) const = default;
};

/// The answer that a question takes from a student before the outcome is shown.
struct Prediction {
    struct Choice {
        LocalText text;
        /// With a figure, the right choice is the first whose bound the figure does not pass.
        std::optional<double> upTo;
        /// Without a figure, the lesson says which is right.
        bool isRight = false;

        bool operator==(const Choice&) const = default;
    };

    /// A placeholder without its braces, such as "owner:pear".
    std::string figure;
    /// How far off a number may be. Nothing leaves it to the kind of figure.
    std::optional<double> within;
    std::vector<Choice> choices;

    bool operator==(const Prediction&) const = default;
};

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

    /// In place of the one that Ringlab would write.
    LocalText headline;
    std::vector<Mark> marks;
    std::optional<Scan> scan;
    /// Where nodes have fingers: the one at which a lookup starts.
    std::optional<std::string> from;
    std::optional<Prediction> prediction;

    /// False if it only adds to the picture.
    bool teaches() const {
        return !note.isEmpty() || !question.isEmpty() || !answer.isEmpty() || find || sketch;
    }
    bool operator==(const Annotation&) const = default;
};

/// Whatever speaks of one database, or of one key, follows it to its new name.
Annotation withDatabaseRenamed(Annotation annotation, const std::string& name, const std::string& newName);
Annotation withKeyRenamed(Annotation annotation, const std::string& name, const std::string& newName);

} // namespace ringlab
