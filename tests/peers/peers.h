#pragma once

#include "core/model/key_set.h"

#include <QProcess>

#include <vector>

namespace ringlab::test {

/// Seeded keys of many lengths, with accents, Cyrillic, emoji and braces, and no spaces.
KeySet randomKeys(unsigned seed, int count);

/// Ports of the loopback interface that were free a moment ago.
std::vector<int> freePorts(int count);

/// A server that runs for a scope. It is up once its port answers.
class Server {
public:
    Server(const QString& program, const QStringList& arguments, const QString& folder, int port);
    ~Server() { stop(); }
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    void stop();

private:
    QProcess process_;
};

/// Sends bytes to a loopback port, and gives all that comes back until the other side closes.
QByteArray exchange(int port, const QByteArray& request);

} // namespace ringlab::test
