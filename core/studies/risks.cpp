#include "core/studies/risks.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace ringlab {
namespace {

/// Up to four places in the list of live nodes, each counted from 1, in 16 bits each. The first is the
/// highest.
using NodeSet = std::uint64_t;

struct Harm {
    NodeSet nodes = 0;
    double unavailable = 0;
    double notServed = 0;
};

/// Sums that differ by less than this are the same sum, added in another order.
constexpr double noise = 1e-13;

double choose(double count, std::size_t size) {
    double ways = 1;
    for (std::size_t taken = 0; taken < size; ++taken) {
        ways *= (count - static_cast<double>(taken)) / static_cast<double>(taken + 1);
    }
    return ways;
}

Refusal tooManySets(int failures) {
    return Refusal(Text::tr("there are too many sets of %1 [databases] to go through; ask for fewer failures")
                       .arg(failures));
}

/// Calls visit(set) for each way to take so many more of these places, which are ascending.
template <typename Visit>
void forEachSubset(NodeList places, std::size_t size, NodeSet taken, const Visit& visit) {
    if (size == 0) {
        visit(taken);
        return;
    }
    for (std::size_t index = 0; index + size <= places.size(); ++index) {
        forEachSubset(places.subspan(index + 1), size - 1, taken << 16 | places[index], visit);
    }
}

std::size_t sizeOf(NodeSet set) {
    return static_cast<std::size_t>(std::bit_width(set) + 15) / 16;
}

/// The places of a set, ascending.
struct SetMembers {
    explicit SetMembers(NodeSet set) : size(sizeOf(set)) {
        for (std::size_t index = size; index-- > 0; set >>= 16) {
            places[index] = set & 0xFFFF;
        }
    }

    NodeList list() const { return {places.data(), size}; }

    std::size_t size;
    std::array<NodeId, mostFailures> places{};
};

/// Whether a failure only sends requests on to the next copy, so that its harm follows from who holds what.
bool onlySkipsFailed(const Placement& placement) {
    return placement.capacities().empty() &&
           (placement.tokens() != nullptr || placement.shape() == Shape::Scores ||
            placement.shape() == Shape::Line ||
            (placement.table() != nullptr && placement.table()->holdsPartitions()));
}

class RiskSurvey {
public:
    RiskSurvey(const State& state, int failures, const Cancellation& cancellation)
        : state_(state), cluster_(*state.cluster), failures_(static_cast<std::size_t>(failures)),
          cancellation_(cancellation), live_(cluster_.liveNodes()), placeOf_(cluster_.idCount()) {
        for (const NodeId node : live_) {
            placeOf_[node] = everyPlace_.emplace_back(static_cast<NodeId>(everyPlace_.size() + 1));
        }
    }

    std::vector<Risk> run() {
        std::vector<Harm> harms;
        if (!onlySkipsFailed(*state_.placement)) {
            harms = playEach([this](const StatusStep& step, Harm& harm) { countFromKeys(step, harm); });
        } else {
            gatherTerms();
            const bool lacksStandIns = cluster_.traits().isSloppy && live_.size() < failures_ + neededVotes();
            harms = cluster_.traits().hasReplicaNodes || lacksStandIns
                        ? playEach([this](const StatusStep& step, Harm& harm) { askPlacement(step, harm); })
                        : harmfulSets();
        }
        std::erase_if(harms, [this](const Harm& harm) {
            return harm.unavailable <= already_.unavailable + noise &&
                   harm.notServed <= already_.notServed + noise;
        });
        std::ranges::sort(harms, {}, [](const Harm& harm) {
            return std::tuple(-harm.unavailable, -harm.notServed, harm.nodes);
        });
        std::vector<Risk> risks;
        risks.reserve(harms.size());
        for (const Harm& harm : harms) {
            Risk& risk = risks.emplace_back(Risk{.unavailable = std::min(harm.unavailable, 1.0),
                                                 .notServed = std::min(harm.notServed, 1.0)});
            risk.nodes.fill(noNode);
            const SetMembers set(harm.nodes);
            std::ranges::transform(set.list(), risk.nodes.begin(),
                                   [this](NodeId place) { return live_[place - 1]; });
        }
        return risks;
    }

private:
    std::size_t neededVotes() const {
        const Quorum quorum = Service(cluster_, *state_.placement).quorum();
        const double writes = cluster_.settings().writes;
        return std::max(writes == 1 ? 1 : quorum.read, writes == 0 ? 1 : quorum.write);
    }

    /// "At least k of these holders fail" is a sum over their subsets, by inclusion and exclusion. A set's
    /// harm is then the sum of the terms of its own subsets.
    void addTerms(NodeList places, double share, std::size_t votes) {
        already_.unavailable += places.empty() ? share : 0;
        already_.notServed += places.size() < votes ? share : 0;
        const std::size_t least = places.size() < votes ? places.size() : places.size() - votes + 1;
        for (std::size_t size = std::max<std::size_t>(least, 1); size <= std::min(failures_, places.size());
             ++size) {
            if (static_cast<double>(terms_.size()) + choose(static_cast<double>(places.size()), size) >
                8 * mostRisks) {
                throw tooManySets(static_cast<int>(failures_));
            }
            const double weight =
                places.size() < votes
                    ? 0
                    : ((size - least) % 2 == 0 ? 1 : -1) * choose(static_cast<double>(size - 1), least - 1);
            forEachSubset(places, size, 0, [&](NodeSet set) {
                terms_.push_back({set, size == places.size() ? share : 0, weight * share});
            });
        }
    }

    void gatherTerms() {
        const std::size_t votes = cluster_.traits().isSloppy ? 1 : neededVotes();
        std::vector<NodeId> places;
        const auto addRange = [&](double share, NodeList holders) {
            places.clear();
            for (const NodeId node : holders) {
                if (cluster_.isLive(node) && !std::ranges::contains(places, placeOf_[node])) {
                    places.push_back(placeOf_[node]);
                }
            }
            std::ranges::sort(places);
            addTerms(places, share, votes);
        };
        const KeyRuns& holders = *state_.ledger.holders;
        const bool isInPlace =
            holders.keyCount() == 0 || &holders == state_.placed.get() || cluster_.failedCount() == 0;
        if (isInPlace && !state_.figures.loads.empty() && state_.figures.loads.front().share) {
            state_.placement->forEachRange(addRange);
        } else {
            for (std::size_t run = 0; run < holders.runCount(); ++run) {
                addRange(1.0 * (holders.end(run) - holders.begin(run)) / holders.keyCount(),
                         holders.nodes(run));
            }
        }
        cancellation_.throwIfRequested();
        std::ranges::sort(terms_, {}, &Harm::nodes);
        std::vector<Harm> merged;
        for (const Harm& term : terms_) {
            Harm& sum = !merged.empty() && merged.back().nodes == term.nodes
                            ? merged.back()
                            : merged.emplace_back(term.nodes);
            sum.unavailable += term.unavailable;
            sum.notServed += term.notServed;
        }
        terms_ = std::move(merged);
    }

    Harm harmOf(NodeSet set) const {
        Harm harm{set, already_.unavailable, already_.notServed};
        const SetMembers places(set);
        for (std::size_t size = terms_.empty() ? failures_ + 1 : sizeOf(terms_.front().nodes);
             size <= failures_; ++size) {
            forEachSubset(places.list(), size, 0, [&](NodeSet part) {
                if (const auto term = std::ranges::lower_bound(terms_, part, {}, &Harm::nodes);
                    term != terms_.end() && term->nodes == part) {
                    harm.unavailable += term->unavailable;
                    harm.notServed += term->notServed;
                }
            });
        }
        return harm;
    }

    /// Every set that holds a term's nodes.
    std::vector<Harm> harmfulSets() const {
        std::vector<NodeSet> sets =
            terms_ | std::views::transform(&Harm::nodes) | std::ranges::to<std::vector>();
        for (std::size_t size = 1; size < failures_; ++size) {
            std::vector<NodeSet> larger;
            for (const NodeSet set : sets) {
                if (sizeOf(set) != size) {
                    larger.push_back(set);
                    continue;
                }
                if (larger.size() > 8 * mostRisks) {
                    throw tooManySets(static_cast<int>(failures_));
                }
                for (const NodeId place : everyPlace_) {
                    SetMembers grown(set);
                    if (!std::ranges::contains(grown.list(), place)) {
                        grown.places[grown.size++] = place;
                        std::ranges::rotate(std::ranges::upper_bound(grown.places.begin(),
                                                                     grown.places.begin() + size, place),
                                            grown.places.begin() + size, grown.places.begin() + size + 1);
                        forEachSubset(grown.list(), grown.size, 0,
                                      [&](NodeSet whole) { larger.push_back(whole); });
                    }
                }
            }
            cancellation_.throwIfRequested();
            std::ranges::sort(larger);
            larger.erase(std::ranges::unique(larger).begin(), larger.end());
            sets = std::move(larger);
        }
        if (sets.size() > mostRisks) {
            throw tooManySets(static_cast<int>(failures_));
        }
        return sets | std::views::transform([this](NodeSet set) { return harmOf(set); }) |
               std::ranges::to<std::vector>();
    }

    std::vector<Harm> playEach(const std::function<void(const StatusStep&, Harm&)>& measure) {
        constexpr double mostWork = 1e9;
        const double workEach =
            static_cast<double>(state_.placement->entryCount() + 50 * live_.size() +
                                (terms_.empty() ? state_.keys->size() * state_.copies() : 0));
        if (choose(static_cast<double>(live_.size()), failures_) * workEach > mostWork) {
            throw tooManySets(static_cast<int>(failures_));
        }
        std::vector<Harm> harms;
        forEachSubset(everyPlace_, failures_, 0, [&](NodeSet set) {
            cancellation_.throwIfRequested();
            StatusStep step{StatusChange::Fail};
            const SetMembers places(set);
            for (const NodeId place : places.list()) {
                step.names.push_back(cluster_.node(live_[place - 1]).name);
            }
            measure(step, harms.emplace_back(harmOf(set)));
        });
        return harms;
    }

    Cluster after(const StatusStep& step) const {
        Cluster cluster = cluster_;
        cluster.apply(step);
        return cluster;
    }

    void countFromKeys(const StatusStep& step, Harm& harm) {
        const double keys = std::max(state_.keys->size(), 1U);
        const auto harmIn = [&](const Figures& figures) {
            return Harm{harm.nodes, (figures.unavailable + figures.lost) / keys, figures.notServed / keys};
        };
        already_ = harmIn(state_.figures);
        harm = harmIn(nextState(state_, step, after(step), state_.keys, cancellation_).figures);
    }

    /// For where a few failures can stop the whole cluster.
    void askPlacement(const StatusStep& step, Harm& harm) {
        const std::shared_ptr<const Placement> placement = cluster_.rule().place(
            {std::make_shared<const Cluster>(after(step)), state_.keys, state_.placement.get()});
        const auto notServedUnder = [](const Placement& placed, double otherwise) {
            const CellTable* table = placed.table();
            return placed.isDown() ? 1
                   : table == nullptr
                       ? otherwise
                       : std::max(otherwise, static_cast<double>(std::ranges::count(table->owners, noNode)) /
                                                 static_cast<double>(table->owners.size()));
        };
        already_.notServed = notServedUnder(*state_.placement, already_.notServed);
        harm.notServed = cluster_.traits().isSloppy ? 1 : notServedUnder(*placement, harm.notServed);
    }

    const State& state_;
    const Cluster& cluster_;
    std::size_t failures_;
    const Cancellation& cancellation_;
    std::vector<NodeId> live_;
    /// By node id.
    std::vector<NodeId> placeOf_;
    std::vector<NodeId> everyPlace_;
    std::vector<Harm> terms_;
    /// With no further failure.
    Harm already_;
};

} // namespace

std::vector<Risk> risksOf(const State& state, int failures, const Cancellation& cancellation) {
    if (!state.cluster->traits().holdsNoData) {
        return RiskSurvey(state, failures, cancellation).run();
    }
    // A proxy serves every key for as long as it has a server.
    const std::vector<NodeId> live = state.cluster->liveNodes();
    if (std::ssize(live) != failures) {
        return {};
    }
    Risk all{.unavailable = 1, .notServed = 1};
    all.nodes.fill(noNode);
    std::ranges::copy(live, all.nodes.begin());
    return {all};
}

} // namespace ringlab
