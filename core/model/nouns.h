#pragma once

#include <QtGlobal>

namespace ringlab {

/// What a rule calls its nodes. These texts are not yet translated.
struct NodeNoun {
    const char* heading;
    const char* sharing;
};

/// What a rule calls the entries of its ring or table: one, a count, one by its number, and their slider.
struct PartNoun {
    const char* one;
    const char* counted;
    const char* numbered = QT_TRANSLATE_NOOP("Text", "Partition %1");
    const char* tokenSlider = QT_TRANSLATE_NOOP("Text", "Virtual nodes each");
    const char* partitionSlider = QT_TRANSLATE_NOOP("Text", "Partitions");
};

inline constexpr NodeNoun databaseNoun{QT_TRANSLATE_NOOP("Text", "[Databases]"),
                                       QT_TRANSLATE_N_NOOP("Text", "%Ln [databases] share %1")};
inline constexpr NodeNoun nodeNoun{QT_TRANSLATE_NOOP("Text", "Nodes"),
                                   QT_TRANSLATE_N_NOOP("Text", "%Ln nodes share %1")};
inline constexpr NodeNoun serverNoun{QT_TRANSLATE_NOOP("Text", "Servers"),
                                     QT_TRANSLATE_N_NOOP("Text", "%Ln servers share %1")};
inline constexpr PartNoun virtualNodeNoun{QT_TRANSLATE_NOOP("Text", "virtual node"),
                                          QT_TRANSLATE_N_NOOP("Text", "%Ln virtual nodes")};
inline constexpr PartNoun tokenNoun{.one = QT_TRANSLATE_NOOP("Text", "token"),
                                    .counted = QT_TRANSLATE_N_NOOP("Text", "%Ln tokens"),
                                    .tokenSlider = QT_TRANSLATE_NOOP("Text", "Tokens each")};
inline constexpr PartNoun pointNoun{QT_TRANSLATE_NOOP("Text", "point"),
                                    QT_TRANSLATE_N_NOOP("Text", "%Ln points")};
inline constexpr PartNoun partitionNoun{QT_TRANSLATE_NOOP("Text", "partition"),
                                        QT_TRANSLATE_N_NOOP("Text", "%Ln partitions")};
inline constexpr PartNoun slotNoun{QT_TRANSLATE_NOOP("Text", "slot"),
                                   QT_TRANSLATE_N_NOOP("Text", "%Ln slots"),
                                   QT_TRANSLATE_NOOP("Text", "Slot %1")};

} // namespace ringlab
