#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/peers/peers.h"
#include "tests/support/catch.h"
#include "tests/support/libmemcached.h"
#include "tests/support/scenarios.h"

#include <memory>
#include <random>
#include <string>
#include <vector>

namespace ringlab::test {

TEST_CASE("Ketama picks the server that libmemcached picks") {
    const KeySet keys = randomKeys(1, 5000);
    std::mt19937 dice(2);
    for (const int count : {1, 2, 5, 24, 25, 47, 60, 100}) {
        std::vector<NodeSpec> servers;
        servers.reserve(static_cast<std::size_t>(count));
        for (int number = 0; number < count; ++number) {
            servers.push_back(
                {"127.0.0." + std::to_string(number + 1) + (dice() % 2 == 0 ? ":11211" : ":11300"),
                 count % 2 == 0 ? static_cast<double>(1 + dice() % 9) : 1});
        }
        const Libmemcached real(servers);
        const std::shared_ptr<const State> state =
            Replay({defaultsFor(ruleById("ketama")), servers, keys}).state(0);
        for (KeyRank rank = 0; rank < keys.size(); ++rank) {
            REQUIRE(firstOf(state->placed->nodesOfKey(rank)) ==
                    real.serverOf(keys.name(state->keys->id(rank))));
        }
    }
}

} // namespace ringlab::test
