#pragma once

#include "core/model/rule.h"

namespace ringlab {

/// What was understood of a user's own text.
struct Import {
    /// For a listing that does not state the copies: what to ask, and its system's names for counting them by
    /// datacenter and overall.
    struct CopiesQuestion {
        QString text;
        QString byDatacenter;
        QString overall;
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
    Import (*read)(std::string_view utf8, const Rule& inForce);
    /// Only for a real cluster's listing: whether a line gives it away.
    bool (*isShownBy)(const QString& line) = nullptr;

    bool isCluster() const { return isShownBy != nullptr; }
};

} // namespace ringlab
