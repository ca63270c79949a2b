#pragma once

#include "core/model/scenario.h"

#include <libmemcached/memcached.h>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace ringlab::test {

/// The real library's weighted ketama ring. It connects to nothing.
class Libmemcached {
public:
    /// The names are "host:port".
    explicit Libmemcached(const std::vector<NodeSpec>& servers) {
        memcached_behavior_set(client_.get(), MEMCACHED_BEHAVIOR_KETAMA_WEIGHTED, 1);
        for (const NodeSpec& server : servers) {
            const std::size_t colon = server.name.rfind(':');
            memcached_server_add_with_weight(client_.get(), server.name.substr(0, colon).c_str(),
                                             static_cast<in_port_t>(std::stoi(server.name.substr(colon + 1))),
                                             static_cast<std::uint32_t>(server.weight));
        }
    }

    /// Its place in the list.
    std::uint32_t serverOf(std::string_view key) const {
        return memcached_generate_hash(client_.get(), key.data(), key.size());
    }

private:
    std::unique_ptr<memcached_st, void (*)(memcached_st*)> client_{memcached_create(nullptr), memcached_free};
};

} // namespace ringlab::test
