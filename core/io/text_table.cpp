#include "core/io/text_table.h"

#include "core/base/lines.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>
#include <utility>

namespace ringlab {
namespace {

constexpr std::size_t mostTitleLines = 20;

/// libcsv, fed a line at a time.
class RowReader {
public:
    RowReader(char separator, bool hasQuotes) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        if (!hasQuotes) {
            csv_set_quote(&parser_, '\0');
            csv_set_space_func(&parser_, [](unsigned char) { return 0; });
        }
    }
    ~RowReader() { csv_free(&parser_); }
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;

    /// Says whether the line ends a row. It does not while a quoted cell goes on.
    bool read(std::string_view line) {
        if (std::exchange(isWhole_, false)) {
            row.clear();
        }
        for (const std::string_view bytes : {line, std::string_view("\n")}) {
            csv_parse(
                &parser_, bytes.data(), bytes.size(),
                [](void* cell, std::size_t size, void* self) {
                    static_cast<RowReader*>(self)->row.emplace_back(size == 0 ? "" : static_cast<char*>(cell),
                                                                    size);
                },
                [](int, void* self) { static_cast<RowReader*>(self)->isWhole_ = true; }, this);
        }
        return isWhole_;
    }

    TextTable::Row row;

private:
    csv_parser parser_{};
    bool isWhole_ = false;
};

QStringList headingsOf(std::string_view line, char separator) {
    RowReader reader(separator, true);
    reader.read(line);
    QStringList headings;
    for (const std::string& cell : reader.row) {
        headings.append(toQString(trimmed(cell)));
    }
    return headings;
}

bool isBlank(std::string_view line) {
    return std::ranges::all_of(
        trimmed(line), [](char byte) { return byte == ',' || byte == ';' || byte == ' ' || byte == '\t'; });
}

bool isRuled(std::string_view line) {
    return line.contains("--") && line.find_first_not_of("-+|: ") == std::string_view::npos;
}

/// "Weight (GB)" is the heading "weight".
bool isHeading(const QString& written, const QString& wanted) {
    return written.compare(wanted, Qt::CaseInsensitive) == 0 ||
           written.section(u'(', 0, 0).trimmed().compare(wanted, Qt::CaseInsensitive) == 0;
}

/// Whether these lines are cut into columns alike. Rows may lack their last cells.
bool areColumns(std::span<const NumberedLine> lines, char separator) {
    const qsizetype columns = headingsOf(lines.front().text, separator).size();
    std::size_t whole = 0;
    for (const NumberedLine& line : lines) {
        // A quoted cell may go on over several lines.
        const qsizetype cells =
            std::ranges::count(line.text, '"') % 2 == 0 ? headingsOf(line.text, separator).size() : columns;
        if (cells < 2) {
            return false;
        }
        whole += cells == columns ? 1 : 0;
    }
    return columns > (lines.size() == 1 ? 2 : 1) && 2 * whole > lines.size();
}

/// Whether the first of some lone values is their heading. Refuses where it may be.
bool startsWithHeading(std::span<const NumberedLine> lines) {
    static const QRegularExpression headingWord(QStringLiteral(
        R"re(^"?(([\pL_ ]*[_ ])?(?i:id|ids|key|keys|uuid)|\pL*\p{Ll}(Id|ID|Key)|(?i:e-?mail|user_?name|host_?name|names?|hosts?|nodes|servers|databases))"?$)re"));
    static const QRegularExpression word(QStringLiteral(R"(^\pL[\pL _]*$)"));
    static const QRegularExpression value(
        QStringLiteral(R"(^(-?\d+|[[:xdigit:]]{8}(-[[:xdigit:]]+){4}|\S+@\S+)$)"));
    const auto is = [](const QRegularExpression& pattern) {
        return
            [&pattern](const NumberedLine& line) { return pattern.match(toQString(line.text)).hasMatch(); };
    };
    if (lines.size() < 2) {
        return false;
    }
    if (is(headingWord)(lines.front()) && std::ranges::none_of(lines.subspan(1), is(headingWord))) {
        return true;
    }
    if (lines.size() > 2 && is(word)(lines.front()) && std::ranges::all_of(lines.subspan(1), is(value))) {
        throw Refusal(
            Text::tr(
                "%1 may be a heading or a value; name it as the column, or put the heading “key” or “name” above it")
                .arg(quote(lines.front().text)))
            .at(Text::tr("line %1").arg(lines.front().number));
    }
    return false;
}

} // namespace

TextTable::TextTable(std::string_view text, const QString& mainHeading, std::optional<bool> isTable)
    : text_(text.substr(0, text.find_last_not_of("\r\n") + 1)), isSureList_(isTable == false) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw Refusal(Text::tr("this is not Unicode text; save the file as UTF-8"))
            .at(Text::tr("line %1").arg(std::ranges::count(text.substr(0, zero), '\n') + 1));
    }
    if (isSureList_ || isJsonList(text_)) {
        return;
    }
    forEachLine(text_, [this](std::size_t number, std::string_view line) {
        isDrawn_ = isDrawn_ || (start_.size() <= 2 && isRuled(line));
        if (!isBlank(line) && !isOutsideRows(line) && !isPrompt(line)) {
            start_.push_back({number, line});
        }
        return start_.size() < mostTitleLines;
    });
    if (isDrawn_) {
        cutAtFooter();
    } else {
        findHeading(mainHeading);
    }
    if (!hasHeader() && !start_.empty()) {
        findShape(isDrawn_ || isTable == true);
    }
    // No separator shows in one column, so none cuts a value in two.
    separator_ = headings_.size() == 1 ? '\t' : separator_;
    isOwn_ = headings_.mid(0, 4).join(u' ') == u"key hash partition owner";
}

void TextTable::findHeading(const QString& mainHeading) {
    for (std::size_t index = 0; index < start_.size() && !hasHeader(); ++index) {
        const NumberedLine& line = start_[index];
        headings_.clear();
        for (const char separator : {',', ';', '\t', '|'}) {
            if (const QStringList headings = headingsOf(line.text, separator);
                headings.size() > headings_.size() &&
                std::ranges::any_of(
                    headings, [&](const QString& heading) { return isHeading(heading, mainHeading); })) {
                headings_ = headings;
                separator_ = separator;
            }
        }
        // Alone on its line, the heading may be just another value. What stands above it must then be plainly
        // a title.
        const std::span<const NumberedLine> above = std::span(start_).first(index);
        const bool isUnderTitle =
            above.empty() || (above.size() <= 3 && (above.back().number + 1 < line.number ||
                                                    std::ranges::all_of(above, [](const NumberedLine& title) {
                                                        return trimmed(title.text).contains(' ');
                                                    })));
        if (headings_.size() > 1 || (!headings_.isEmpty() && isUnderTitle)) {
            headerLine_ = line.number;
        } else if (!headings_.isEmpty() && index == 1) {
            throw Refusal(
                Text::tr(
                    "“%1” may be a heading or a value; put an empty line above a heading, or a heading above the list")
                    .arg(mainHeading))
                .at(Text::tr("line %1").arg(line.number));
        }
    }
    if (!hasHeader()) {
        headings_.clear();
    }
}

void TextTable::findShape(bool isSure) {
    if (!isSure) {
        checkIsNoOtherFormat(start_);
    }
    if (!isSure && isNumberedReply(start_.front().text)) {
        return;
    }
    for (std::size_t titles = 0; titles < 3 && (titles == 0 || titles + 2 <= start_.size()); ++titles) {
        const std::span<const NumberedLine> lines = std::span(start_).subspan(titles);
        for (const char separator : std::string_view(isDrawn_ ? "|" : ",;\t")) {
            if (const QStringList headings = headingsOf(lines.front().text, separator);
                areColumns(lines, separator) && headings.size() > headings_.size()) {
                headings_ = headings;
                separator_ = separator;
                headerLine_ = lines.front().number;
            }
        }
        if (hasHeader()) {
            return;
        }
    }
    if (isSure || startsWithHeading(start_)) {
        headings_ = headingsOf(start_.front().text, '\t');
        headerLine_ = start_.front().number;
    }
}

void TextTable::cutAtFooter() {
    static const QRegularExpression footer(QStringLiteral(R"(^(\(\d+ rows?\)$|\d+ rows? in set))"));
    forEachLine(text_, [this](std::size_t, std::string_view line) {
        if (isRuled(line) && trimmed(line).contains("- ") && !line.contains('|')) {
            throw Refusal(Text::tr("these columns are set apart by spaces; save them as a CSV table"));
        }
        const bool isFooter = line.contains(" row") && footer.match(toQString(line)).hasMatch();
        text_ = isFooter ? std::string_view(text_.begin(), line.begin()) : text_;
        return !isFooter;
    });
    std::erase_if(start_, [this](const NumberedLine& line) { return line.text.begin() >= text_.end(); });
}

bool TextTable::isOutsideRows(std::string_view line) const {
    return isDrawn_ && isRuled(line);
}

void TextTable::tidy(Row& row) const {
    const auto columns = static_cast<std::size_t>(headings_.size());
    if (row.size() > columns && !std::all_of(row.begin() + headings_.size(), row.end(), isBlank)) {
        throw Refusal(
            Text::tr("there are more cells than headings; put a value that holds a comma in double quotes"));
    }
    row.resize(columns);
    for (std::string& cell : row) {
        if (const std::string_view bare = trimmed(cell); !isOwn_ && bare.size() != cell.size()) {
            cell = std::string(bare);
        }
        // The mark that keeps a spreadsheet from taking text for a formula.
        if (cell.starts_with('\'') && cell.find_first_of("=+-@'", 1) == 1 &&
            !(isOwn_ && separator_ == '\t')) {
            cell.erase(0, 1);
        }
    }
}

QStringList TextTable::forEachRow(std::size_t mainColumn, const std::function<void(Row&)>& visit) const {
    if (!hasHeader()) {
        Row row(1);
        return forEachListed(text_, isSureList_, [&](std::string_view value) {
            row.front() = value;
            visit(row);
        });
    }
    QStringList notes;
    RowReader reader(separator_, !isDrawn_ && !(isOwn_ && separator_ == '\t'));
    std::size_t openSince = 0;
    int unnamed = 0;
    forEachLine(text_, [&](std::size_t number, std::string_view line) {
        if (number <= headerLine_ || (openSince == 0 && (isBlank(line) || isOutsideRows(line)))) {
            return true;
        }
        openSince = reader.read(line) ? 0 : openSince == 0 ? number : openSince;
        if (openSince == 0 && !(line.end() == text_.end() && isPrompt(line))) {
            tidy(reader.row);
            if (!reader.row[mainColumn].empty()) {
                visit(reader.row);
            } else if (!std::ranges::all_of(reader.row, isBlank)) {
                ++unnamed;
            }
        }
        return true;
    });
    if (openSince != 0) {
        throw Refusal(Text::tr("a double quote is never closed")).at(Text::tr("line %1").arg(openSince));
    }
    if (!start_.empty() && start_.front().number < headerLine_) {
        notes << Text::tr("The header is on line %1; what is above it was passed over.").arg(headerLine_);
    }
    if (unnamed > 0) {
        notes << Text::tr("%Ln rows were passed over for an empty “%1”.", nullptr, unnamed)
                     .arg(headings_[static_cast<qsizetype>(mainColumn)]);
    }
    return notes;
}

} // namespace ringlab
