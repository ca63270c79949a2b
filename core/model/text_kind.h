#pragma once

#include "core/model/rule.h"

#include <map>

namespace ringlab {

/// What a table's column holds.
enum class ColumnRole { Unused, Key, Pin, Size, Requests, Name, Weight, Tokens, Rack, Datacenter, Id };

/// What the user has said about a text. The rest is worked out from the text itself.
struct Reading {
    /// Tokens and positions are read as these understand them.
    Settings settings = defaultSettings;
    /// The heading of the column that holds the keys or the names.
    QString mainHeading;
    /// Whether the first line is a row of headings, or each line is one value.
    std::optional<bool> isTable;
    std::map<std::size_t, ColumnRole> roles;
};

/// What was understood of a user's own text.
struct Import {
    /// For a listing that does not state the copies: what to ask, and its system's names for counting them by
    /// datacenter and overall.
    struct CopiesQuestion {
        QString text;
        QString byDatacenter;
        QString overall;
        /// The copies that the listing's own figures fit, as people type them, if it has such figures.
        QString fitting;
    };

    KeySet keys;
    std::vector<NodeSpec> nodes;
    /// Those of a real cluster, its rule among them.
    SettingsChange settings;
    /// What was passed over or assumed, a sentence each.
    QStringList notes;
    /// What else the text shows about a real cluster, in a word or two.
    QString variant;
    std::optional<CopiesQuestion> copiesQuestion;

    bool isCluster() const { return settings.rule.has_value(); }
};

/// A kind of text that users bring.
struct TextKind {
    /// Not yet translated.
    const char* name;
    Import (*read)(std::string_view utf8, const Reading& reading);
    /// Only for a real cluster's listing: whether a line gives it away.
    bool (*isShownBy)(const QString& line) = nullptr;
    /// Only for a list or a table: what its columns can hold, the one that it needs first.
    std::vector<ColumnRole> roles;

    bool isCluster() const { return isShownBy != nullptr; }
};

} // namespace ringlab
