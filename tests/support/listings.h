#pragma once
#include "core/placement/tokens.h"

#include <string>

namespace ringlab::test {

/// Two datacenters, with a node that is down and one that is joining.
inline const std::string nodetoolRing = R"(admin@gate:~$ nodetool ring shop

Datacenter: north
==========
Address    Rack        Status State   Load            Owns                Token
                                                                          300
10.1.0.1   r1          Up     Normal  1.5 GiB         50.00%              -7000000000000000000
10.1.0.2   a-long-rack-nameDown   Normal  ?               ?                   -20
10.1.0.9   r1          Up     Joining 12 KiB          ?                   100
10.1.0.1   r1          Up     Normal  1.5 GiB         50.00%              300

Datacenter: south
==========
Address    Rack        Status State   Load            Owns                Token
10.2.0.1   r1          Up     Leaving 1,25 GiB        100,00%             5000000000000000000

  Warning: "nodetool ring" is used to output all the tokens of a node.
admin@gate:~$ )";

/// A failed master whose replica has taken over, a replica, and a slot on its way.
inline const std::string clusterNodes =
    "127.0.0.1:6379> cluster nodes\n" + std::string(40, 'a') +
    " 10.0.0.1:6379@16379 master,fail - 5 5 1 disconnected\n" + std::string(40, 'b') +
    " 10.0.0.2:6379@16379,second master - 0 5 4 connected 0-99 101-8191\n" + std::string(40, 'c') +
    " 10.0.0.3:6379@16379 myself,master - 0 5 2 connected 100 8192-16383 [100->-" + std::string(40, 'b') +
    "]\n" + std::string(40, 'd') + " 10.0.0.4:6379@16379 slave " + std::string(40, 'c') +
    " 0 5 2 connected\n";

} // namespace ringlab::test
