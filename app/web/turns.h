#pragma once

namespace ringlab {

/// From now on, long work pauses every so often, so that the page can show its progress and take a click on
/// Cancel. In a browser that cannot pause WebAssembly, work runs to its end.
void takeTurnsWithThePage();

} // namespace ringlab
