#include "core/check/checks.h"

#include "core/base/text.h"
#include "core/check/expected_owners.h"
#include "core/check/mistakes.h"
#include "core/model/cluster.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

namespace ringlab {
namespace {

using Verdict = CheckResult::Verdict;

/// With fewer databases, one position each would too often be even by luck. With fewer keys, a good ring
/// would be uneven by luck.
constexpr std::size_t databaseCount = 8;
constexpr std::size_t usualKeyCount = 2000;
constexpr std::size_t balanceKeyCount = 8000;
constexpr double mostImbalance = 1.5;

bool isStranger(const KeyAtChange& key) {
    return key.after == nullptr;
}

bool hasMoved(const KeyAtChange& key) {
    return key.before != nullptr && key.after != nullptr && *key.before != *key.after;
}

bool breaksJoin(const KeyAtChange& key) {
    return key.change.joins && hasMoved(key) && *key.after != key.change.name;
}

bool breaksLeave(const KeyAtChange& key) {
    return !key.change.joins && hasMoved(key) && *key.before != key.change.name;
}

/// One round of a program's answers, held against another that should be the same.
std::optional<Example> differenceBetween(const Owners& expected, const Transcript& transcript,
                                         std::size_t change) {
    Example example{transcript.script.start(change + 1, 1), expected, transcript.rounds[change]};
    for (std::size_t key = 0; key < example.owners.size(); ++key) {
        if (expected[key] != example.owners[key]) {
            example.wrong.push_back(key);
        }
    }
    return example.wrong.empty() ? std::nullopt : std::optional(example);
}

/// The sentence's places are the first wrong key, its earlier owner and its owner.
CheckResult failure(Check check, const Example& example, const QString& sentence) {
    const std::size_t key = example.wrong.front();
    const auto shown = [&](const std::string& owner) {
        return std::ranges::contains(example.script.changes, owner, &Change::name) ? shortened(owner)
                                                                                   : quote(owner);
    };
    return {check,
            Verdict::Failed,
            {sentence.arg(shortened(example.script.keys[key]), shown(example.earlier[key]),
                          shown(example.owners[key]))},
            example.forOneKey(),
            example};
}

class Checker {
public:
    Checker(const Program& program, const std::optional<Draft>& exact, const Cancellation& cancellation)
        : program_(program), cancellation_(cancellation) {
        if (exact) {
            settings_ = Cluster(exact->scenario, exact->step).chosenSettings();
        }
        for (std::size_t key = 0; key < balanceKeyCount; ++key) {
            keys_.push_back("key-" + std::to_string(key));
        }
        if (exact) {
            exactScript_ = scriptFor(exact->scenario, script("+A+B+C+D-B"));
            validate(exactScript_->asScenario(settings_));
        }
    }

    std::vector<CheckResult> check() {
        std::vector<CheckResult> results{answers()};
        if (!results.front().hasPassed()) {
            for (int check = 1; check <= static_cast<int>(exactScript_ ? Check::Exact : Check::Balance);
                 ++check) {
                results.push_back(
                    {static_cast<Check>(check),
                     Verdict::Skipped,
                     {Text::tr("This was not checked, because the program gave no complete answer.")}});
            }
            return results;
        }
        results.insert(results.end(), {members(), repeatable(), order(), moves(Check::Join),
                                       moves(Check::Leave), balance()});
        if (exactScript_) {
            results.push_back(exact());
        }
        return results;
    }

private:
    enum Run : std::size_t { Joins, JoinsAgain, Leaves, Reordered, ManyKeys, OfScenario };

    /// From "+A" for a join and "-A" for a removal.
    Script script(std::string_view signs, std::size_t keyCount = usualKeyCount) const {
        Script made{.keys = {keys_.begin(), keys_.begin() + static_cast<std::ptrdiff_t>(keyCount)}};
        for (; !signs.empty(); signs.remove_prefix(2)) {
            // A program that follows such a scenario needs a number in each name.
            const std::string number =
                settings_.hash.kind == HashKind::Number ? std::to_string(13 * (signs[1] - 'A') + 5) : "";
            made.changes.push_back({signs[1] + number, signs[0] == '+'});
        }
        return made.start(made.changes.size(), made.changes.size());
    }

    CheckResult answers() {
        constexpr std::string_view everyJoin = "+A+B+C+D+E+F+G+H";
        std::vector scripts{script(everyJoin), script(everyJoin), script("+A+B+C-A+D+E-C+A-E-B-A"),
                            script("+B+A+D+C+H+G+F+E"),
                            script(everyJoin, balanceKeyCount).start(databaseCount, 1)};
        if (exactScript_) {
            scripts.push_back(*exactScript_);
        }
        for (const Script& one : scripts) {
            runs_.push_back(play(program_, one, cancellation_));
            cancellation_.advance(0.8 / static_cast<double>(scripts.size()));
            if (!runs_.back().trouble.isEmpty()) {
                return noAnswer(runs_.back());
            }
        }
        CheckResult result{Check::Answers};
        if (std::ranges::any_of(runs_, [](const Transcript& one) { return one.run.leftChildren; })) {
            result.paragraphs << Text::tr(
                "The program left other processes running behind it. They were stopped.");
        }
        return result;
    }

    CheckResult noAnswer(const Transcript& troubled) {
        if (troubled.run.end != ProgramRun::End::Finished && troubled.run.end != ProgramRun::End::Crashed) {
            return {Check::Answers, Verdict::Failed, {troubled.trouble}};
        }
        const Transcript smallest = shrinker().smallest(troubled);
        CheckResult result{Check::Answers, Verdict::Failed, {smallest.trouble}};
        if (smallest.script.keys.size() == 1) {
            result.input = smallest.script;
            if (shrinker().answersOtherKeys(smallest.script, keys_)) {
                result.paragraphs << adviceOn(smallest.script.changes.back().joins ? Mistake::NoWrap
                                                                                   : Mistake::LeftBehind);
            }
        }
        return result;
    }

    const Shrinker& shrinker() { return shrinker_ ? *shrinker_ : shrinker_.emplace(program_, cancellation_); }

    std::optional<Example> smallestBreach(const Judge& judge) {
        for (const Transcript& run : runs_) {
            if (const std::optional<Example> example = firstBreach(run, judge)) {
                return shrinker().smallest(*example, judge);
            }
        }
        return std::nullopt;
    }

    CheckResult members() {
        const std::optional<Example> example = smallestBreach(isStranger);
        if (!example) {
            return {Check::Members};
        }
        const Script input = example->forOneKey();
        const std::string& owner = example->owners[example->wrong.front()];
        CheckResult result{
            Check::Members,
            Verdict::Failed,
            {(owner == example->change().name
                  ? Text::tr("%1 still belongs to %2 after %2 has left.")
                        .arg(shortened(input.keys.front()), shortened(owner))
                  : Text::tr("The program gave %2 as the owner of %1, but there is no such database.")
                        .arg(shortened(input.keys.front()), quote(owner)))},
            input.start(input.changes.size(), 1),
            example};
        if (const std::optional<Mistake> mistake = causeOfStranger(*example)) {
            result.paragraphs << adviceOn(*mistake);
        }
        return result;
    }

    CheckResult repeatable() const {
        for (std::size_t change = 0; change < databaseCount; ++change) {
            if (const std::optional<Example> example =
                    differenceBetween(runs_[Joins].rounds[change], runs_[JoinsAgain], change)) {
                CheckResult result = failure(
                    Check::Repeatable, *example,
                    Text::tr("%1 belonged to %2 in one run and to %3 in the next, with the same input."));
                result.paragraphs << adviceOn(Mistake::ChangingHash);
                return result;
            }
        }
        return {Check::Repeatable};
    }

    CheckResult order() const {
        // Where no two runs agree anyway, both orders must be tried in one.
        const bool needsOneRun = runs_[Joins].rounds != runs_[JoinsAgain].rounds;
        const Transcript both =
            needsOneRun ? play(program_, script("+A+B+C-A-B-C+C+B+A"), cancellation_) : Transcript();
        const Transcript& first = needsOneRun ? both : runs_[Joins];
        const Transcript& second = needsOneRun ? both : runs_[Reordered];
        for (std::size_t change = 0; change < second.rounds.size(); ++change) {
            const std::set<std::string> present = second.script.membersAfter(change + 1);
            if (!present.empty() && present == first.script.membersAfter(present.size())) {
                if (const std::optional<Example> example =
                        differenceBetween(first.rounds[present.size() - 1], second, change)) {
                    CheckResult result = failure(
                        Check::Order, *example,
                        Text::tr(
                            "%1 belongs to %2 if the databases join in alphabetical order, but to %3 if they join as below."));
                    result.paragraphs << Text::tr(
                        "A database’s positions should depend only on its name, so that every client finds the same owner. If they do, check that the ring stays sorted by position.");
                    return result;
                }
            }
        }
        return {Check::Order};
    }

    CheckResult moves(Check check) {
        const bool isJoin = check == Check::Join;
        const std::optional<Example> example = smallestBreach(isJoin ? breaksJoin : breaksLeave);
        if (!example) {
            return {.check = check, .example = exampleAt(runs_[isJoin ? Joins : Leaves], 3)};
        }
        const std::size_t key = example->wrong.front();
        const QString sentence =
            isJoin ? Text::tr("%1 moved from %2 to %3 when %4 joined; keys may move only to %4.")
                   : Text::tr("%1 moved from %2 to %3 when %4 left; only the keys of %4 may move.");
        return {
            check,
            Verdict::Failed,
            {sentence.arg(shortened(example->script.keys[key]), shortened(example->earlier[key]),
                          shortened(example->owners[key]), shortened(example->change().name)),
             movesLikeModulo(runs_[Joins])
                 ? adviceOn(Mistake::Modulo)
                 : Text::tr(
                       "The other databases must keep their positions when one joins or leaves, and the ring must stay sorted by position.")},
            example->forOneKey(),
            example};
    }

    CheckResult balance() const {
        const Example example = exampleAt(runs_[ManyKeys], databaseCount - 1);
        std::map<std::string, std::size_t> loads;
        for (const std::string& owner : example.owners) {
            ++loads[owner];
        }
        const std::string busiest = std::ranges::max(example.script.changes, {}, [&](const Change& change) {
                                        return loads[change.name];
                                    }).name;
        if (loads[busiest] == 0) {
            return {Check::Balance, Verdict::Failed, {Text::tr("No database owns any key.")}};
        }
        const double factor = static_cast<double>(loads[busiest] * databaseCount) / balanceKeyCount;
        CheckResult result{
            .check = Check::Balance,
            .verdict = factor > mostImbalance ? Verdict::Failed : Verdict::Passed,
            .paragraphs =
                {Text::tr("The busiest of %1 databases is %2, with %3 of %4 keys. That is %5 its fair share.")
                     .arg(grouped(databaseCount), shortened(busiest), grouped(loads[busiest]),
                          grouped(balanceKeyCount), factorText(factor))},
            .example = example};
        if (!result.hasPassed()) {
            result.paragraphs
                << (hasOnePositionEach(runs_[Joins])
                        ? adviceOn(Mistake::OnePosition)
                        : Text::tr(
                              "Use about 100 virtual nodes for each database, and a hash that spreads similar names well. Keys and virtual nodes must use the same range of positions."));
        }
        return result;
    }

    CheckResult exact() const {
        const std::optional<Example> example = firstDifference(runs_[OfScenario], settings_, cancellation_);
        if (!example) {
            return {Check::Exact};
        }
        CheckResult result =
            failure(Check::Exact, *example,
                    Text::tr("The scenario’s rule gives %1 to %2, but the program gave it to %3."));
        result.paragraphs << explainDifference(*example, settings_);
        return result;
    }

    const Program& program_;
    const Cancellation& cancellation_;
    Settings settings_ = defaultSettings;
    std::vector<std::string> keys_;
    std::optional<Script> exactScript_;
    /// By Run.
    std::vector<Transcript> runs_;
    /// Its time starts with the first failure.
    std::optional<Shrinker> shrinker_;
};

} // namespace

std::vector<CheckResult> checkProgram(const Program& program, const std::optional<Draft>& exact,
                                      const Cancellation& cancellation) {
    return Checker(program, exact, cancellation).check();
}

} // namespace ringlab
