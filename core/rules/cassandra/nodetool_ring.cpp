#include "core/base/limits.h"
#include "core/base/lines.h"
#include "core/model/typed_values.h"
#include "core/rules/cassandra/tokens.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

namespace ringlab {
namespace {

bool isNodetoolHeader(const QString& line) {
    return line.simplified().startsWith(u"Address Rack Status State") ||
           line.simplified().startsWith(u"Status=Up/Down");
}

class RingReader {
public:
    void read(std::string_view bytes) {
        // A long rack name runs into the status.
        static const QRegularExpression row(QStringLiteral(
            R"(^(\S+) (.*?) ?(Up|Down|\?) (Normal|Joining|Leaving|Moving) ?(.*[%?]|.* )? ?(\S*)$)"));
        const QString line = toQString(bytes).simplified();
        if (line.startsWith(u"Datacenter:")) {
            endTable();
            datacenter_ = line.mid(11).trimmed().toStdString();
        } else if (line.startsWith(u"Status=Up/Down")) {
            throw Refusal(Text::tr("this is “nodetool status”, which lists no tokens; use “nodetool ring”"));
        } else if (isNodetoolHeader(line)) {
            isInTable_ = true;
        } else if (const QRegularExpressionMatch match = row.match(line); match.hasMatch()) {
            readRow(match);
        } else if (line.startsWith(u"Warning:") || line.startsWith(u"Note:") || isPrompt(bytes)) {
            endTable();
        } else if (const std::optional<WideNumber> token = WideNumber::parse(line.toStdString());
                   token && isInTable_ && !lastToken_) {
            announced_ = token;
        } else if (isInTable_ && !line.isEmpty()) {
            checkPrintable(line.toStdString(), limits::keyBytes);
            throw Refusal(Text::tr("this is not a row of “nodetool ring”; was the line wrapped or cut?"));
        }
    }

    Import finish() {
        endTable();
        const Option::Choice& partitioner = partitionerOption.choices[isRandom_ ? 1 : 0];
        import_.settings = {.rule = &ruleById("cassandra"),
                            .options = {{&partitionerOption, partitioner.value}}};
        import_.variant = QStringLiteral("%1Partitioner").arg(QLatin1String(partitioner.label));
        import_.copiesQuestion = {
            Text::tr(
                "The listing does not state the replication. Take it from the keyspace: DESCRIBE KEYSPACE in cqlsh."),
            QStringLiteral("NetworkTopologyStrategy"), QStringLiteral("SimpleStrategy")};
        // What a node stores is its load, more than the ranges that it comes first for.

        std::ranges::stable_sort(import_.nodes, {}, [](const NodeSpec& node) {
            return std::tuple(node.datacenter, node.name.size(), node.name);
        });
        std::size_t tokens = 0;
        for (const NodeSpec& node : import_.nodes) {
            tokens += node.ownTokens.size();
        }
        // A node that is added later gets as many as the others have.
        import_.settings.vnodes = static_cast<std::uint32_t>(std::clamp<std::size_t>(
            tokens / std::max<std::size_t>(import_.nodes.size(), 1), 1, limits::vnodes));
        for (const std::string& name : joining_) {
            import_.notes
                << Text::tr("%1 is still joining and owns nothing yet, so it is left out.").arg(quote(name));
        }
        return import_;
    }

private:
    void readRow(const QRegularExpressionMatch& row) {
        const std::string name = row.captured(1).toStdString();
        lastToken_ = WideNumber::parse(row.captured(6).toStdString());
        if (!lastToken_ || !(isCassandraToken(Partitioner::Murmur3, *lastToken_) ||
                             isCassandraToken(Partitioner::Random, *lastToken_))) {
            throw Refusal(
                Text::tr("the row does not end in a Murmur3 or Random token; was the line wrapped or cut?"));
        }
        isRandom_ = isRandom_ || !isCassandraToken(Partitioner::Murmur3, *lastToken_);
        if (row.captured(4) == u"Joining") {
            joining_.insert(name);
            return;
        }
        const auto [place, isNew] = places_.try_emplace(name, import_.nodes.size());
        if (isNew) {
            import_.nodes.push_back({.name = name,
                                     .rack = row.captured(2).toStdString(),
                                     .datacenter = datacenter_,
                                     .failed = row.captured(3) == u"Down"});
        }
        import_.nodes[place->second].ownTokens.push_back(*lastToken_);
    }

    /// Each table starts by announcing its last token.
    void endTable() {
        if (announced_ && announced_ != lastToken_) {
            import_.notes
                << Text::tr(
                       "The rows of %1 do not end with the token announced above them. Is some output missing?")
                       .arg(quote(datacenter_));
        }
        announced_ = lastToken_ = std::nullopt;
        isInTable_ = false;
    }

    Import import_;
    std::map<std::string, std::size_t> places_;
    std::set<std::string> joining_;
    std::string datacenter_ = defaultDatacenter;
    std::optional<WideNumber> announced_;
    std::optional<WideNumber> lastToken_;
    bool isInTable_ = false;
    bool isRandom_ = false;
};

Import readNodetoolRing(std::string_view utf8, const Rule& /*inForce*/) {
    RingReader reader;
    forEachLine(utf8, [&](std::size_t, std::string_view line) {
        reader.read(line);
        return true;
    });
    return reader.finish();
}

} // namespace

const TextKind nodetoolListing{"nodetool ring", readNodetoolRing, isNodetoolHeader};

} // namespace ringlab
