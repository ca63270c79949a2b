#include "tests/peers/peers.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

#include <array>
#include <random>
#include <stdexcept>
#include <string>

namespace ringlab::test {

KeySet randomKeys(unsigned seed, int count) {
    const std::array pieces{"user", ":", "/", "{", "}", "-", "año", "ключ", "🔑", "0", "7", "Z", "a.b", "_"};
    std::mt19937 dice(seed);
    std::vector<ListedKey> keys(static_cast<std::size_t>(count));
    for (ListedKey& key : keys) {
        for (std::size_t left = dice() % 20; left > 0; --left) {
            key.name += pieces[dice() % pieces.size()];
        }
        key.name += std::to_string(dice());
    }
    dropRepeats(keys);
    return {std::move(keys), 0};
}

std::vector<int> freePorts(int count) {
    std::vector<QTcpServer> holders(static_cast<std::size_t>(count));
    std::vector<int> ports;
    for (QTcpServer& holder : holders) {
        holder.listen(QHostAddress::LocalHost);
        ports.push_back(holder.serverPort());
    }
    return ports;
}

Server::Server(const QString& program, const QStringList& arguments, const QString& folder, int port) {
    process_.setWorkingDirectory(folder);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    // An ordinary user's path may lack the folder of daemons.
    const QString daemon = QStandardPaths::findExecutable(program, {QStringLiteral("/usr/sbin")});
    process_.start(daemon.isEmpty() ? program : daemon, arguments);
    const auto answers = [port] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
        return socket.waitForConnected(200);
    };
    if (!QTest::qWaitFor(answers, 20'000)) {
        throw std::runtime_error(program.toStdString() +
                                 " did not start: " + process_.readAll().toStdString());
    }
}

void Server::stop() {
    process_.kill();
    process_.waitForFinished();
}

QByteArray exchange(int port, const QByteArray& request) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    socket.write(request);
    socket.waitForDisconnected();
    return socket.readAll();
}

} // namespace ringlab::test
