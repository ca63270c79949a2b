#include "core/io/import.h"
#include "core/ledger/replay.h"
#include "tests/peers/peers.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QTcpSocket>
#include <QTemporaryDir>

#include <deque>

namespace ringlab::test {
namespace {

QByteArray loopback(int port) {
    return "127.0.0.1:" + QByteArray::number(port);
}

/// Ringlab reads the very text that the real program is given.
std::shared_ptr<const State> stateFrom(const QByteArray& configuration, const KeySet& keys) {
    const std::string text = configuration.toStdString();
    return Replay(withImport({.keys = keys}, readImport(text, *guessKind(text)))).state(0);
}

/// The last line of the answer to one Redis command.
QByteArray ask(int port, const QByteArrayList& words) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    QByteArray request = '*' + QByteArray::number(words.size()) + "\r\n";
    for (const QByteArray& word : words) {
        request += '$' + QByteArray::number(word.size()) + "\r\n" + word + "\r\n";
    }
    socket.write(request);
    REQUIRE(socket.waitForReadyRead());
    return socket.readAll().trimmed();
}

} // namespace

TEST_CASE("HAProxy sends each key to the server that Ringlab picks") {
    const std::vector<int> ports = freePorts(2);
    QByteArray configuration =
        "defaults\n mode http\n timeout client 5s\n timeout server 5s\n timeout connect 5s\n hash-type consistent\nfrontend sink\n bind " +
        loopback(ports[1]) +
        "\n http-request return status 200 content-type text/plain lf-string %[req.hdr(x-server)]\nlisten pool\n bind " +
        loopback(ports[0]) + "\n balance hdr(x-key)\n http-send-name-header x-server\n";
    for (int number = 0; const char* options : {"", "weight 7", "backup", "id 2000000000 weight 3",
                                                "disabled", "weight 0", "id 3", "weight 2"}) {
        configuration +=
            " server s" + QByteArray::number(++number) + ' ' + loopback(ports[1]) + ' ' + options + '\n';
    }
    const QTemporaryDir folder;
    createFile(folder.filePath(QStringLiteral("haproxy.cfg")), configuration);
    const Server haproxy(QStringLiteral("haproxy"),
                         {QStringLiteral("-db"), QStringLiteral("-f"), QStringLiteral("haproxy.cfg")},
                         folder.path(), ports[0]);

    const KeySet keys = randomKeys(4, 1500);
    const std::shared_ptr<const State> state = stateFrom(configuration, keys);
    for (const ListedKey& key : keys.listed()) {
        CAPTURE(key.name);
        const QByteArray answer = exchange(
            ports[0], "GET / HTTP/1.0\r\nX-Key: " + QByteArray::fromStdString(key.name) + "\r\n\r\n");
        REQUIRE(Names{answer.split('\n').back().toStdString()} == nodesOf(*state, key.name));
    }
}

TEST_CASE("twemproxy stores each key on the server that Ringlab picks") {
    const QByteArray hashing = GENERATE("hash: fnv1a_64", "hash: md5", "hash_tag: \"{}\"");
    const std::vector<int> ports = freePorts(6);
    const QTemporaryDir folder;
    QByteArray configuration = "pool:\n  listen: " + loopback(ports[0]) + "\n  " + hashing +
                               "\n  distribution: ketama\n  redis: true\n  servers:\n";
    std::deque<Server> servers;
    std::map<std::string, int> portOf;
    for (std::size_t index = 2; index < ports.size(); ++index) {
        const QByteArray name =
            index % 2 == 0 ? QByteArray("shard-" + QByteArray::number(index)) : QByteArray();
        configuration +=
            "   - " + loopback(ports[index]) + ':' + QByteArray::number(index) + ' ' + name + '\n';
        portOf[(name.isEmpty() ? loopback(ports[index]) : name).toStdString()] = ports[index];
        servers.emplace_back(QStringLiteral("redis-server"),
                             QStringList{QStringLiteral("--bind"), QStringLiteral("127.0.0.1"),
                                         QStringLiteral("--port"), QString::number(ports[index])},
                             folder.path(), ports[index]);
    }
    createFile(folder.filePath(QStringLiteral("pool.yml")), configuration);
    const Server proxy(QStringLiteral("nutcracker"),
                       QStringLiteral("-c pool.yml -a 127.0.0.1 -s %1").arg(ports[1]).split(u' '),
                       folder.path(), ports[0]);

    const KeySet keys = randomKeys(5, 1000);
    const std::shared_ptr<const State> state = stateFrom(configuration, keys);
    for (const ListedKey& key : keys.listed()) {
        CAPTURE(hashing, key.name);
        const QByteArray name = QByteArray::fromStdString(key.name);
        REQUIRE(ask(ports[0], {"set", name, "1"}) == "+OK");
        REQUIRE(ask(portOf.at(nodesOf(*state, key.name).front()), {"exists", name}) == ":1");
    }
}

} // namespace ringlab::test
