#pragma once

namespace ringlab {

/// Names the application and loads its language. Call it once the application object exists.
void prepareApplication();

/// The further set-up that widgets and figures need.
void prepareWidgets();

} // namespace ringlab
