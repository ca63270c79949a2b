#pragma once

#include "core/traffic/step_traffic.h"

#include <QString>

namespace ringlab {

/// A lesson's text in the current language, with the figures of this step. Other text in braces stays as it
/// is.
QString liveText(const LocalText& text, const PlayedStep& transition);

} // namespace ringlab
