#pragma once

#include "app/command_line.h"
#include "core/model/editing.h"

namespace ringlab {

/// The scenario and step that a request means: its file, a lesson or a real cluster's listing, with any keys,
/// nodes and copies given beside it. What the user should know about them is added to the notes.
Draft loadDraft(const Request& request, QStringList& notes);

} // namespace ringlab
