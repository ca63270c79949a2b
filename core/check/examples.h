#pragma once

#include "core/check/script.h"

#include <QDeadlineTimer>

#include <functional>

namespace ringlab {

/// The owners that a program gave after a script's last change, beside those that they are held against.
struct Example {
    Script script;
    /// Those before the change, those of another run, or those of a rule. It may have none.
    Owners earlier;
    Owners owners;
    /// The keys, by number, whose owner breaks a promise.
    std::vector<std::size_t> wrong;

    const Change& change() const { return script.changes.back(); }
    /// The script with only the first wrong key.
    Script forOneKey() const;
};

/// What a promise knows of one key at one change. An owner that is no database is left out.
struct KeyAtChange {
    const Change& change;
    const std::string* before;
    const std::string* after;
};

/// Says whether a key breaks a promise.
using Judge = std::function<bool(const KeyAtChange&)>;

Example exampleAt(const Transcript& transcript, std::size_t change);
std::optional<Example> firstBreach(const Transcript& transcript, const Judge& judge);

/// Runs a program on smaller and smaller scripts, for as long as a fault stays and there is time.
class Shrinker {
public:
    static constexpr std::chrono::seconds patience{20};

    Shrinker(const Program& program, const Cancellation& cancellation)
        : program_(program), cancellation_(cancellation) {}

    Example smallest(Example example, const Judge& judge) const;
    /// For a program that gave no answer.
    Transcript smallest(Transcript troubled) const;
    /// Whether the program answers a script with any of a few other keys in place of its own.
    bool answersOtherKeys(Script script, const std::vector<std::string>& keys) const;

private:
    std::optional<Transcript> attempt(const Script& script) const;

    const Program& program_;
    const Cancellation& cancellation_;
    QDeadlineTimer deadline_{patience};
};

} // namespace ringlab
