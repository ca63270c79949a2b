#pragma once

#include "core/model/scenario.h"
#include "core/studies/homework.h"

#include <QByteArray>

namespace ringlab {

/// What a link or a web page opens on: a built-in lesson, a scenario, homework, or nothing.
struct Opening {
    QString lesson;
    std::optional<Scenario> scenario;
    /// Without one, it opens where a file would.
    std::optional<std::size_t> step;
    /// It takes the place of the whole application.
    std::optional<Homework> homework;
};

/// As in "lesson=modulo&step=2". Whatever the scenario says, no character of this means anything to HTML or
/// to an address.
QByteArray formatOpening(const Opening& opening);
/// Refuses whatever a file would be refused for. It passes over names that it does not know.
Opening parseOpening(const QByteArray& text);

/// The application's own web page, which opens on this instead of on what it did before.
QByteArray pageOpeningOn(QByteArray page, const Opening& opening);

} // namespace ringlab
