#include "core/rules/cassandra/cassandra_ring.h"

#include "core/rules/cassandra/tokens.h"

#include <map>

namespace ringlab {
namespace {

class CassandraRing final : public SystemRing {
public:
    CassandraRing(const PlacementInput& input, std::vector<Token> sorted,
                  const CopiesByDatacenter& datacenters)
        : SystemRing(input, std::move(sorted), {.keepsFailed = true}), isSimple_(datacenters.empty()),
          places_(cluster().idCount()) {
        std::size_t total = 0;
        for (const auto& [name, copies] : datacenters) {
            total += surveyDatacenter(name, copies);
        }
        if (isSimple_) {
            return;
        }
        copiesByOwner_.assign(cluster().idCount(), static_cast<std::uint32_t>(total));
        const std::span<const Token> all = tokens()->all();
        for (std::uint32_t token = 0; token < all.size(); ++token) {
            if (const Place& place = places_[all[token].node]; place.datacenter) {
                Datacenter& datacenter = datacenters_[*place.datacenter];
                datacenter.racks[place.rack].push_back(static_cast<std::uint32_t>(datacenter.tokens.size()));
                datacenter.tokens.push_back(token);
            }
        }
        if (std::ranges::any_of(cluster().members(),
                                [this](NodeId node) { return !places_[node].datacenter; })) {
            askForOwners();
        }
    }

    /// A position has only a token's top 64 bits.
    Route routeOf(std::string_view name, Position position, std::optional<KeyRank> /*rank*/) const override {
        const std::span<const Token> all = tokens()->all();
        const WideNumber own = cluster().rule().hash(cluster().settings(), name);
        auto token = std::ranges::lower_bound(all, position, {}, &Token::position);
        while (token != all.end() && token->position == position &&
               cluster().rule().valueOf(cluster(), *token) < own) {
            ++token;
        }
        return all.empty() ? Route{}
                           : routeStartingAt(static_cast<std::size_t>(token - all.begin()) % all.size());
    }

    std::span<const std::uint32_t> copiesByOwner() const override { return copiesByOwner_; }

private:
    /// One that keeps copies.
    struct Datacenter {
        std::size_t copies = 0;
        /// How many of them must share a rack with another.
        std::size_t repeats = 0;
        /// Its own ring, as places in the whole one. Walking only this keeps a small datacenter from costing
        /// a walk past all the others.
        std::vector<std::uint32_t> tokens;
        /// By rack, the places in its own ring.
        std::vector<std::vector<std::uint32_t>> racks;
    };
    struct Place {
        std::optional<std::size_t> datacenter;
        std::size_t rack = 0;
    };

    /// Gives the copies that it keeps.
    std::size_t surveyDatacenter(const std::string& name, std::size_t copies) {
        std::map<std::string, std::size_t> racks;
        std::size_t nodes = 0;
        for (const NodeId node : cluster().members()) {
            if (copies > 0 && datacenterOf(cluster().node(node)) == name) {
                places_[node] = {datacenters_.size(),
                                 racks.try_emplace(cluster().node(node).rack, racks.size()).first->second};
                ++nodes;
            }
        }
        datacenters_.push_back({.copies = std::min(copies, nodes),
                                .repeats = copies - std::min(copies, racks.size()),
                                .racks = std::vector<std::vector<std::uint32_t>>(racks.size())});
        return datacenters_.back().copies;
    }

    /// The first of some ascending places that is at or after one, going round.
    static std::size_t firstFrom(const std::vector<std::uint32_t>& places, std::size_t place,
                                 std::size_t guess = 0) {
        for (const std::size_t index : {guess, guess + 1}) {
            if (index > 0 && index < places.size() && places[index - 1] < place && place <= places[index]) {
                return index;
            }
        }
        return static_cast<std::size_t>(std::ranges::lower_bound(places, place) - places.begin()) %
               places.size();
    }

    /// NetworkTopologyStrategy: a datacenter takes its next nodes, new racks first.
    void chooseIn(const Datacenter& datacenter, std::size_t place, Choice& choice) const {
        const std::size_t first = choice.route.nodes.size();
        const std::size_t size = datacenter.tokens.size();
        const auto hasRack = [&](std::size_t rack) {
            return std::ranges::any_of(NodeList(choice.route.nodes).subspan(first),
                                       [&](NodeId node) { return places_[node].rack == rack; });
        };
        for (std::size_t repeats = datacenter.repeats, passed = 0;
             choice.route.nodes.size() < first + datacenter.copies;
             place = place + 1 == size ? 0 : place + 1) {
            // The racks that are still wanted may be small, and then it is quicker to look for each.
            if (repeats == 0 && ++passed > 8 + datacenter.racks.size()) {
                std::size_t nearest = size;
                for (std::size_t rack = 0; rack < datacenter.racks.size(); ++rack) {
                    const std::vector<std::uint32_t>& places = datacenter.racks[rack];
                    nearest =
                        hasRack(rack)
                            ? nearest
                            : std::min(nearest, (places[firstFrom(places, place)] + size - place) % size);
                }
                place = (place + nearest) % size;
            }
            const Token& met = tokens()->all()[datacenter.tokens[place]];
            if (const bool isRepeat = choice.has(met.node) || hasRack(places_[met.node].rack);
                !isRepeat || (repeats > 0 && !choice.has(met.node))) {
                repeats -= isRepeat ? 1 : 0;
                passed = 0;
                choice.take(met);
                choice.cursors.push_back(datacenter.tokens[place]);
            }
        }
    }

    void choose(std::size_t token, Choice& choice) const override {
        if (isSimple_) {
            SystemRing::choose(token, choice);
            return;
        }
        // Where each datacenter's walk last began, and after those where each chosen token is.
        std::vector<std::size_t>& cursors = choice.cursors;
        const std::size_t count = datacenters_.size();
        cursors.reserve(2 * count + 8);
        cursors.resize(count);
        for (std::size_t index = 0; index < count; ++index) {
            if (const Datacenter& datacenter = datacenters_[index]; datacenter.copies > 0) {
                cursors[index] = firstFrom(datacenter.tokens, token, cursors[index]);
                chooseIn(datacenter, cursors[index], choice);
            }
        }
        // The copies stand in the order in which one walk round the whole ring would meet them.
        const std::span<std::size_t> chosen = std::span(cursors).subspan(count);
        std::ranges::sort(chosen, {}, [token](std::size_t place) { return place - token; });
        for (std::size_t copy = 0; copy < chosen.size(); ++copy) {
            choice.route.tokens[copy] = tokens()->all()[chosen[copy]];
            choice.route.nodes[copy] = choice.route.tokens[copy].node;
        }
    }

    bool isSimple_;
    std::vector<Datacenter> datacenters_;
    std::vector<Place> places_;
    std::vector<std::uint32_t> copiesByOwner_;
};

} // namespace

std::shared_ptr<const Placement> makeCassandraRing(const PlacementInput& input, std::vector<Token> sorted,
                                                   const CopiesByDatacenter& datacenters) {
    return std::make_shared<CassandraRing>(input, std::move(sorted), datacenters);
}

} // namespace ringlab
