#pragma once

#include "tests/support/scenarios.h"

#include <QRegularExpression>

namespace ringlab::test {

/// A starter with its four blanks filled in, in the order of: start, add, remove, get.
inline QByteArray completedStarter(const char* language, const std::array<const char*, 4>& bodies) {
    QString program =
        QString::fromUtf8(readFile(QStringLiteral(":/starters/%1.txt").arg(QLatin1String(language))));
    const std::array verbs{"start", "put", "take", "return"};
    for (std::size_t blank = 0; blank < verbs.size(); ++blank) {
        program.replace(
            QRegularExpression(QStringLiteral(R"(\S.*TODO: %1.*)").arg(QLatin1String(verbs[blank]))),
            QString::fromUtf8(bodies[blank]));
    }
    return program.toUtf8();
}

/// A ring in Python, whose parts a test can spoil.
struct PythonRing {
    const char* start = "self.tokens = []";
    const char* add =
        R"py(self.tokens = sorted(self.tokens + [(position(f"{database}_{i}"), database) for i in range(100)]))py";
    const char* remove = "self.tokens = [token for token in self.tokens if token[1] != database]";
    const char* get =
        "return self.tokens[bisect.bisect_left(self.tokens, (position(key),)) % len(self.tokens)][1]";

    QByteArray text() const {
        return "import bisect, os, subprocess\n" + completedStarter("python", {start, add, remove, get});
    }
};

inline PythonRing pythonModulo() {
    return {.add = "self.tokens = sorted(self.tokens + [database])",
            .remove = "self.tokens.remove(database)",
            .get = "return self.tokens[position(key) % len(self.tokens)]"};
}

} // namespace ringlab::test
