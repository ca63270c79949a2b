#pragma once
#include "core/ledger/transition.h"
#include "core/traffic/step_traffic.h"

#include <QString>

#include <functional>
#include <vector>

namespace ringlab {

/// A figure that a note can ask for, as {name} or, for one database or key, as {name:SUBJECT}.
struct Placeholder {
    enum class Subject { None, Database, Key };

    const char* name;
    Subject subject;
    QString meaning;
    std::function<QString(const PlayedStep&, const std::string&)> value;
};

std::vector<Placeholder> placeholders();

/// A lesson's text in the current language, with the figures of this step. Other text in braces stays as it
/// is.
QString liveText(const LocalText& text, const PlayedStep& transition);

} // namespace ringlab
