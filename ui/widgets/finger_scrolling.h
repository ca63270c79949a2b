#pragma once

namespace ringlab {

/// Lets a finger scroll menus and whatever has a scroll bar. Qt would otherwise take its moves for a mouse's.
void letFingersScroll();

} // namespace ringlab
