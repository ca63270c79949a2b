#include "core/base/limits.h"
#include "core/base/lines.h"
#include "core/model/typed_values.h"
#include "core/rules/cassandra/ownership.h"
#include "core/rules/cassandra/tokens.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace ringlab {
namespace {

bool isNodetoolHeader(const QString& line) {
    static const QRegularExpression start(
        QStringLiteral(R"(^(Address (DC )?(Rack )?Status State|Status=Up/Down|TokenRange\(start_token))"));
    return start.match(line.simplified()).hasMatch();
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
        } else if (line.startsWith(u"TokenRange(")) {
            throw Refusal(
                Text::tr("this is the output of another command; run “%1” instead").arg(u"nodetool ring"));
        } else if (isNodetoolHeader(line)) {
            isInTable_ = true;
            hasDatacenterColumn_ = line.startsWith(u"Address DC");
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
        checkAgainstOwns();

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
        for (const NodeSpec& node : joining_) {
            import_.notes << Text::tr("%1 is still joining and owns nothing yet, so it is left out.")
                                 .arg(quote(node.name));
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
        const bool isJoining = row.captured(4) == u"Joining";
        std::vector<NodeSpec>& nodes = isJoining ? joining_ : import_.nodes;
        const auto [place, isNew] = places_.try_emplace({name, isJoining}, nodes.size());
        if (isNew) {
            const QString where = row.captured(2);
            nodes.push_back(
                {.name = name,
                 .rack = where.section(u' ', hasDatacenterColumn_ ? 1 : 0).toStdString(),
                 .datacenter = hasDatacenterColumn_ ? where.section(u' ', 0, 0).toStdString() : datacenter_,
                 .failed = isJoining || row.captured(3) == u"Down"});
            if (const QString owns = row.captured(5).trimmed().section(u' ', -1);
                owns.endsWith(u'%') && !isJoining) {
                owns_[name] = owns.chopped(1).replace(u',', u'.').toDouble() / 100;
            }
        }
        nodes[place->second].ownTokens.push_back(*lastToken_);
    }

    /// The tokens of a dead node are listed under the node that is replacing it. Only the shares tell that
    /// from a join.
    void checkAgainstOwns() {
        if (import_.nodes.empty() || owns_.size() < import_.nodes.size()) {
            return;
        }
        std::optional<QString> copies = replicationGiving(owns_, import_.nodes, import_.settings);
        if (!copies && !joining_.empty()) {
            for (const NodeSpec& node : joining_) {
                import_.notes
                    << Text::tr(
                           "%1 is replacing a dead node, so its tokens count as those of a node that is down.")
                           .arg(quote(node.name));
            }
            import_.nodes.append_range(std::exchange(joining_, {}));
            copies = replicationGiving(owns_, import_.nodes, import_.settings);
        }
        if (!copies) {
            throw Refusal(Text::tr(
                "the Owns column does not follow from these tokens; rows may be missing, or the partitioner is neither Murmur3 nor Random"));
        }
        if (copies != u"1") {
            import_.copiesQuestion.value().fitting = *copies;
            import_.notes << Text::tr("The Owns column fits these copies: %1.").arg(*copies);
        }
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
    /// By name and whether it is joining.
    std::map<std::pair<std::string, bool>, std::size_t> places_;
    std::vector<NodeSpec> joining_;
    StatedShares owns_;
    bool hasDatacenterColumn_ = false;
    std::string datacenter_ = defaultDatacenter;
    std::optional<WideNumber> announced_;
    std::optional<WideNumber> lastToken_;
    bool isInTable_ = false;
    bool isRandom_ = false;
};

Import readNodetoolRing(std::string_view utf8, const Reading& /*reading*/) {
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
