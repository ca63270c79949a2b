#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/peers/peers.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QTemporaryDir>

#include <memory>
#include <set>
#include <string>
#include <vector>

namespace ringlab::test {

TEST_CASE("nginx sends each key to the server that Ringlab picks") {
    // With the heavier server down, some keys find no usable point in time.
    const int downWeight = GENERATE(1, 60);
    const std::vector<int> ports = freePorts(6);
    std::vector<NodeSpec> servers;
    QByteArray upstream;
    QByteArray listening;
    for (std::size_t index = 1; index < ports.size(); ++index) {
        const QByteArray address = "127.0.0.1:" + QByteArray::number(ports[index]);
        const bool isDown = index == 2;
        servers.push_back({.name = address.toStdString(),
                           .weight = isDown ? downWeight : static_cast<double>(1 + index % 3),
                           .failed = isDown});
        upstream += "server " + address + " weight=" + QByteArray::number(servers.back().weight) +
                    (isDown ? " down;" : ";");
        listening += "listen " + address + ';';
    }
    const QTemporaryDir folder;
    createFile(
        folder.filePath(QStringLiteral("nginx.conf")),
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; client_body_temp_path t; proxy_temp_path t;"
        " fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t; upstream pool { hash $http_x_key consistent;" +
            upstream + "} server {" + listening +
            R"( return 200 "$server_addr:$server_port"; } server { listen 127.0.0.1:)" +
            QByteArray::number(ports.front()) + "; location / { proxy_pass http://pool; } } }");
    const Server nginx(QStringLiteral("nginx"),
                       {QStringLiteral("-p"), folder.path(), QStringLiteral("-e"), QStringLiteral("stderr"),
                        QStringLiteral("-c"), QStringLiteral("nginx.conf")},
                       folder.path(), ports.front());

    const KeySet keys = randomKeys(3, 1500);
    const std::shared_ptr<const State> state =
        Replay({defaultsFor(ruleById("nginx")), servers, keys}).state(0);
    for (const ListedKey& key : keys.listed()) {
        const Names owner = nodesOf(*state, key.name);
        // Round robin shows in answers that differ.
        std::set<std::string> answers;
        for (int tries = owner.empty() ? 4 : 2; tries > 0; --tries) {
            answers.insert(exchange(ports.front(), "GET / HTTP/1.0\r\nX-Key: " +
                                                       QByteArray::fromStdString(key.name) + "\r\n\r\n")
                               .split('\n')
                               .back()
                               .toStdString());
        }
        CAPTURE(key.name, owner, answers);
        REQUIRE((owner.empty() ? answers.size() > 1 : answers == std::set{owner.front()}));
    }
}

} // namespace ringlab::test
