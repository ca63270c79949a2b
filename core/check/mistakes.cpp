#include "core/check/mistakes.h"

#include "core/base/text.h"

#include <cmath>
#include <numeric>

namespace ringlab {

QString adviceOn(Mistake mistake) {
    switch (mistake) {
    case Mistake::Modulo:
        return Text::tr(
            "This looks like modulo: the hash is divided by the number of databases, so most keys move when that number changes. Give each database positions on a ring instead.");
    case Mistake::NoWrap:
        return Text::tr(
            "This looks like a ring that does not wrap around. A key past the last position belongs to the first position on the ring.");
    case Mistake::ChangingHash:
        return Text::tr(
            "This looks like a hash that changes between runs, as Python’s hash() does. Use a fixed hash, such as MD5, and no random numbers.");
    case Mistake::LeftBehind:
        return Text::tr(
            "This looks like virtual nodes that were left behind. When a database leaves, remove every one of its positions from the ring.");
    case Mistake::OnePosition:
        return Text::tr(
            "It looks as if each database has only one position, since each newcomer takes keys from only one other database. Give each database about 100 virtual nodes, and hash a different label for each, such as A_0 and A_1.");
    case Mistake::Label:
        break;
    }
    return Text::tr("This looks like the label of a virtual node. Print the name of its database instead.");
}

bool movesLikeModulo(const Transcript& joins) {
    const Example last = exampleAt(joins, joins.rounds.size() - 1);
    const double moved = std::transform_reduce(last.earlier.begin(), last.earlier.end(), last.owners.begin(),
                                               0.0, std::plus<>(), std::not_equal_to<>());
    // From N − 1 databases to N, modulo keeps one key in N where it was.
    return std::abs(1 - moved / static_cast<double>(last.owners.size()) -
                    1 / static_cast<double>(joins.rounds.size())) < 0.06;
}

bool hasOnePositionEach(const Transcript& joins) {
    std::size_t takers = 0;
    for (std::size_t change = 1; change < joins.rounds.size(); ++change) {
        std::set<std::string> givers;
        for (std::size_t key = 0; key < joins.script.keys.size(); ++key) {
            if (joins.rounds[change][key] != joins.rounds[change - 1][key]) {
                givers.insert(joins.rounds[change - 1][key]);
            }
        }
        if (givers.size() > 1) {
            return false;
        }
        takers += givers.size();
    }
    return 2 * takers >= joins.rounds.size();
}

std::optional<Mistake> causeOfStranger(const Example& example) {
    const std::string& owner = example.owners[example.wrong.front()];
    if (!example.change().joins) {
        return Mistake::LeftBehind;
    }
    if (example.wrong.size() < example.owners.size()) {
        return Mistake::NoWrap;
    }
    const bool isLabel = std::ranges::any_of(example.script.changes, [&](const Change& change) {
        return owner.starts_with(change.name) && owner.find_first_of("0123456789") != std::string::npos;
    });
    return isLabel ? std::optional(Mistake::Label) : std::nullopt;
}

} // namespace ringlab
