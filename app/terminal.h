#pragma once

namespace ringlab {

/// Makes standard output and standard error behave as they do on Linux. Only Windows needs anything done.
void useTerminal();

} // namespace ringlab
