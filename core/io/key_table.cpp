#include "core/io/key_table.h"

#include "core/base/threads.h"
#include "core/io/csv_text.h"
#include "core/placement/fingers.h"

#include <QIODevice>

#include <charconv>

namespace ringlab {
namespace {

void appendText(std::string& row, std::string_view text, TableFormat format) {
    if (format == TableFormat::Csv) {
        appendCsvText(row, text);
    } else {
        row.append(text);
    }
}

void appendNumber(std::string& row, std::uint64_t number) {
    std::array<char, 20> digits{};
    row.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

class KeyTable {
public:
    KeyTable(const State& state, TableFormat format, NodeId from)
        : state_(state), from_(from), format_(format), separator_(format == TableFormat::Csv ? ',' : '\t'),
          lineEnd_(format == TableFormat::Csv ? "\r\n" : "\n"), ranks_(state.keys->ranks()),
          runs_(state.placed->runOfEachKey()), nodeCells_(state.cluster->idCount()),
          copies_(state.cluster->settings().replicas) {
        for (const std::uint32_t copies : state.placement->copiesByOwner()) {
            copies_ = std::max(copies_, copies);
        }
        for (const NodeId node : state.cluster->members()) {
            appendText(nodeCells_[node], state.cluster->node(node).name, format);
        }
    }

    std::string header() const {
        const bool needsMark = format_ == TableFormat::Csv &&
                               !(std::ranges::all_of(nodeCells_, isAscii) &&
                                 std::ranges::all_of(state_.keys->set().listed(), isAscii, &ListedKey::name));
        std::string row = std::string(needsMark ? byteOrderMark : "") + "key";
        for (const char* column : {"hash", "partition", "owner"}) {
            row.append(1, separator_).append(column);
        }
        for (std::uint32_t copy = 2; copy <= copies_; ++copy) {
            appendNumber(row.append(1, separator_).append("copy"), copy);
        }
        if (from_ != noNode) {
            row.append(1, separator_).append("route");
        }
        return row.append(lineEnd_);
    }

    void appendRows(std::string& rows, KeyId first, KeyId end) const {
        // These lie all over memory. In a loop of their own, they are fetched side by side.
        std::vector<std::pair<Position, NodeList>> places;
        for (KeyId key = first; key < end; ++key) {
            places.emplace_back(state_.keys->positions()[ranks_[key]],
                                state_.placed->nodes(runs_[ranks_[key]]));
        }
        for (KeyId key = first; key < end; ++key) {
            appendRow(rows, key, places[key - first].first, places[key - first].second);
        }
    }

private:
    void appendRow(std::string& rows, KeyId key, Position position, NodeList nodes) const {
        KeySet::NameBuffer buffer;
        const std::string_view name = state_.keys->set().name(key, buffer);
        appendText(rows, name, format_);
        rows.push_back(separator_);
        if (state_.cluster->rule().isRealSystem()) {
            rows.append(state_.keys->hasher().hash(name).text());
        } else if (!state_.keys->hasher().keepsOrder()) {
            appendNumber(rows, position);
        }
        rows.push_back(separator_);
        if (const std::optional<std::size_t> partition = state_.placement->partitionOf(position)) {
            appendNumber(rows, *partition);
        }
        for (const NodeId node : nodes) {
            rows.push_back(separator_);
            rows.append(nodeCells_[node]);
        }
        rows.append(copies_ - nodes.size(), separator_);
        if (from_ != noNode) {
            std::string route = state_.cluster->node(from_).name;
            for (const Hop& hop : state_.placement->fingers()->route(from_, position)) {
                route.append(" > ").append(state_.cluster->node(hop.to).name);
            }
            appendText(rows.append(1, separator_), route, format_);
        }
        rows.append(lineEnd_);
    }

    const State& state_;
    NodeId from_;
    TableFormat format_;
    char separator_;
    std::string_view lineEnd_;
    std::vector<KeyRank> ranks_;
    std::vector<std::uint32_t> runs_;
    std::vector<std::string> nodeCells_;
    std::uint32_t copies_;
};

} // namespace

void writeKeyTable(const State& state, TableFormat format, QIODevice& out, const Cancellation& cancellation,
                   NodeId from) {
    constexpr std::size_t rowsPerChunk = 2048;
    const KeyTable table(state, format, from);
    const auto write = [&](const std::string& text) {
        out.write(text.data(), static_cast<qint64>(text.size()));
    };
    write(table.header());

    std::vector<std::string> chunks(32);
    for (std::size_t first = 0; first < state.keys->size(); first += chunks.size() * rowsPerChunk) {
        cancellation.throwIfRequested();
        const std::size_t count = std::min(state.keys->size() - first, chunks.size() * rowsPerChunk);
        inParallel(count, rowsPerChunk, [&](std::size_t begin, std::size_t end) {
            // Moved out so that neighbouring threads do not share a cache line.
            std::string rows = std::move(chunks[begin / rowsPerChunk]);
            table.appendRows(rows, static_cast<KeyId>(first + begin), static_cast<KeyId>(first + end));
            chunks[begin / rowsPerChunk] = std::move(rows);
        });
        for (std::string& chunk : chunks) {
            write(chunk);
            chunk.clear();
        }
    }
}

} // namespace ringlab
