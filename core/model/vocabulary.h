#pragma once

#include "core/model/scenario.h"

#include <array>
#include <span>

/// The words that scenario files and the command line use for each choice.
namespace ringlab {

inline constexpr int formatVersion = 1;

template <typename Choice>
struct Word {
    Choice choice;
    const char* text;
};

constexpr auto wordsFor(Measure) {
    return std::to_array<Word<Measure>>({{Measure::Keys, "keys"},
                                         {Measure::Copies, "copies"},
                                         {Measure::Requests, "requests"},
                                         {Measure::Bytes, "bytes"}});
}

constexpr auto wordsFor(TrafficMode) {
    return std::to_array<Word<TrafficMode>>({{TrafficMode::Off, "off"},
                                             {TrafficMode::Cache, "cache"},
                                             {TrafficMode::Database, "database"},
                                             {TrafficMode::Sessions, "sessions"}});
}

constexpr auto wordsFor(HashKind) {
    return std::to_array<Word<HashKind>>({{HashKind::Md5, "md5"},
                                          {HashKind::Sha1, "sha1"},
                                          {HashKind::Sha256, "sha256"},
                                          {HashKind::Xxh3, "xxh3"},
                                          {HashKind::Murmur3, "murmur3"},
                                          {HashKind::Crc32, "crc32"},
                                          {HashKind::Fnv1a, "fnv1a"},
                                          {HashKind::Sum, "sum"},
                                          {HashKind::Number, "number"}});
}

constexpr auto wordsFor(Reduction) {
    return std::to_array<Word<Reduction>>({{Reduction::Scale, "scale"}, {Reduction::Remainder, "remainder"}});
}

constexpr auto wordsFor(KeyNames) {
    return std::to_array<Word<KeyNames>>({{KeyNames::Numbers, "numbers"}, {KeyNames::Times, "times"}});
}

constexpr auto wordsFor(Mark::Kind) {
    return std::to_array<Word<Mark::Kind>>(
        {{Mark::Kind::Database, "database"}, {Mark::Kind::Key, "key"}, {Mark::Kind::Arc, "arc"}});
}

constexpr auto wordsFor(Direction) {
    return std::to_array<Word<Direction>>(
        {{Direction::Clockwise, "clockwise"}, {Direction::Counterclockwise, "counterclockwise"}});
}

constexpr auto wordsFor(Spread) {
    return std::to_array<Word<Spread>>(
        {{Spread::Labels, "labels"}, {Spread::Hashes, "hashes"}, {Spread::Even, "even"}});
}

constexpr auto wordsFor(StatusChange) {
    return std::to_array<Word<StatusChange>>(
        {{StatusChange::Fail, "fail"}, {StatusChange::Recover, "recover"}, {StatusChange::Remove, "remove"}});
}

constexpr auto wordsFor(Sketch) {
    return std::to_array<Word<Sketch>>({{Sketch::System, "system"},
                                        {Sketch::Line, "line"},
                                        {Sketch::Bend, "bend"},
                                        {Sketch::Remainders, "remainders"},
                                        {Sketch::Quorum, "quorum"}});
}

constexpr auto wordsFor(Layer) {
    return std::to_array<Word<Layer>>({{Layer::Caption, "caption"},
                                       {Layer::Legend, "legend"},
                                       {Layer::Chart, "chart"},
                                       {Layer::Arcs, "arcs"},
                                       {Layer::Copies, "copies"},
                                       {Layer::Scale, "scale"},
                                       {Layer::Keys, "keys"},
                                       {Layer::Marks, "marks"},
                                       {Layer::Flows, "flows"},
                                       {Layer::Tokens, "tokens"},
                                       {Layer::Databases, "databases"},
                                       {Layer::Counts, "counts"},
                                       {Layer::Lookups, "lookups"},
                                       {Layer::Traffic, "traffic"},
                                       {Layer::KeyNames, "key-names"},
                                       {Layer::TokenNames, "token-names"},
                                       {Layer::Positions, "positions"}});
}

constexpr auto wordsFor(FigureStyle) {
    return std::to_array<Word<FigureStyle>>({{FigureStyle::Full, "full"}, {FigureStyle::Plain, "plain"}});
}

constexpr auto wordsFor(Noun) {
    return std::to_array<Word<Noun>>({{Noun::Databases, "databases"},
                                      {Noun::Nodes, "nodes"},
                                      {Noun::Servers, "servers"},
                                      {Noun::Caches, "caches"}});
}

template <typename Choice>
constexpr const char* wordFor(Choice choice) {
    for (const Word<Choice>& word : wordsFor(choice)) {
        if (word.choice == choice) {
            return word.text;
        }
    }
    return "";
}

} // namespace ringlab
