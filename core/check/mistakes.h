#pragma once

#include "core/check/examples.h"

namespace ringlab {

/// The classic mistakes, as they show in a program's answers.
enum class Mistake { Modulo, NoWrap, ChangingHash, LeftBehind, OnePosition, Label };

QString adviceOn(Mistake mistake);

/// Each looks at a transcript in which databases only join, one at a time.
bool movesLikeModulo(const Transcript& joins);
bool hasOnePositionEach(const Transcript& joins);

/// For an owner that is no database.
std::optional<Mistake> causeOfStranger(const Example& example);

} // namespace ringlab
