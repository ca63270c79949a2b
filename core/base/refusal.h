#pragma once

#include <QString>

#include <stdexcept>

namespace ringlab {

/// Input or an action that Ringlab will not accept, with a message for the user.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }

    /// The same refusal, prefixed with where it happened: a file, a step or a field.
    Refusal at(const QString& place) const { return Refusal(QStringLiteral("%1: %2").arg(place, message())); }
};

} // namespace ringlab
