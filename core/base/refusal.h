#pragma once

#include <QString>

#include <stdexcept>

namespace ringlab {

/// Input or an action that Ringlab will not accept, with a message for the user.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& cause) : Refusal(cause, cause) {}

    /// The places, from the outermost in, and then the cause.
    QString message() const { return QString::fromUtf8(what()); }
    const QString& cause() const { return cause_; }

    /// The same refusal, with where it happened: a file, a step or a field.
    Refusal at(const QString& place) const {
        return {QStringLiteral("%1: %2").arg(place, message()), cause_};
    }

private:
    Refusal(const QString& message, QString cause)
        : std::runtime_error(message.toStdString()), cause_(std::move(cause)) {}

    QString cause_;
};

} // namespace ringlab
