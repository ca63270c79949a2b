#pragma once

#include <QString>

namespace ringlab {

/// Where a scenario was opened or last saved. An untitled one has no path.
struct SourceFile {
    QString path;
    /// Of what the file held then.
    QString fingerprint;
};

} // namespace ringlab
