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
        headings.append(toQString(cell).trimmed().toLower());
    }
    return headings;
}

bool isBlank(std::string_view line) {
    return trimmed(line).find_first_not_of(",; \t") == std::string_view::npos;
}

void checkIsNoTable(const std::vector<std::pair<std::size_t, std::string_view>>& lines,
                    const QString& mainHeading) {
    static const QRegularExpression words(QStringLiteral(R"(^"?\pL[\pL _]*"?(([,;\t]) ?"?\pL[\pL _]*"?)+$)"));
    for (std::size_t index = 0; index < 2 && index + 1 < lines.size(); ++index) {
        const QRegularExpressionMatch header = words.match(toQString(lines[index].second));
        if (header.hasMatch() && std::all_of(lines.begin() + static_cast<std::ptrdiff_t>(index), lines.end(),
                                             [&](const auto& line) {
                                                 return toQString(line.second).contains(header.captured(2));
                                             })) {
            throw Refusal(
                Text::tr(
                    "this looks like a table’s header, but no column is called “%1”; give the right one that heading")
                    .arg(mainHeading))
                .at(Text::tr("line %1").arg(lines[index].first));
        }
    }
}

} // namespace

TextTable::TextTable(std::string_view text, const QString& mainHeading)
    : text_(text.substr(0, text.find_last_not_of("\r\n") + 1)) {
    if (text.contains('\0')) {
        forEachLine(text, [](std::size_t, std::string_view line) {
            if (line.contains('\0')) {
                throw Refusal(Text::tr("this is not Unicode text; save the file as UTF-8"));
            }
            return true;
        });
    }
    findHeader(mainHeading);
    mainColumn_ = column(mainHeading).value_or(0);
    isOwn_ = headings_.mid(0, 4).join(u' ') == u"key hash partition owner";
}

void TextTable::findHeader(const QString& mainHeading) {
    std::vector<std::pair<std::size_t, std::string_view>> above;
    forEachLine(text_, [&](std::size_t number, std::string_view line) {
        for (const char separator : {',', ';', '\t'}) {
            if (const QStringList headings = headingsOf(line, separator);
                headings.contains(mainHeading) && headings.size() > headings_.size()) {
                headings_ = headings;
                separator_ = separator;
            }
        }
        // Alone on its line, the heading may be just another value. What stands above it must then be plainly
        // a title.
        const bool isUnderTitle = above.empty() || (above.size() <= 3 && above.back().first + 1 < number) ||
                                  (above.size() <= 3 && std::ranges::all_of(above, [](const auto& title) {
                                       return trimmed(title.second).contains(' ');
                                   }));
        if (headings_.size() > 1 || (!headings_.isEmpty() && isUnderTitle)) {
            headerLine_ = number;
        } else if (!headings_.isEmpty() && above.size() == 1) {
            throw Refusal(
                Text::tr(
                    "“%1” may be a heading or a value; put an empty line above a heading, or a heading above the list")
                    .arg(mainHeading));
        } else if (!isBlank(line)) {
            headings_.clear();
            above.emplace_back(number, line);
        }
        return !hasHeader() && above.size() < mostTitleLines;
    });
    if (!hasHeader()) {
        checkIsNoTable(above, mainHeading);
    } else if (headings_.size() == 1) {
        // No separator shows in one column, so none cuts a value in two.
        separator_ = '\t';
    }
}

std::optional<std::size_t> TextTable::column(const QString& heading) const {
    if (headings_.count(heading) > 1) {
        throw Refusal(Text::tr("two columns are called “%1”").arg(heading))
            .at(Text::tr("line %1").arg(headerLine_));
    }
    return headings_.contains(heading) ? std::optional(static_cast<std::size_t>(headings_.indexOf(heading)))
                                       : std::nullopt;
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

QStringList TextTable::forEachRow(const std::function<void(Row&)>& visit) const {
    if (!hasHeader()) {
        return forEachListed(visit);
    }
    QStringList notes;
    RowReader reader(separator_, !(isOwn_ && separator_ == '\t'));
    std::size_t openSince = 0;
    int unnamed = 0;
    forEachLine(text_, [&](std::size_t number, std::string_view line) {
        if (number <= headerLine_ || (openSince == 0 && isBlank(line))) {
            return true;
        }
        openSince = reader.read(line) ? 0 : openSince == 0 ? number : openSince;
        if (openSince == 0 && !(isLast(line) && isPrompt(line))) {
            tidy(reader.row);
            if (!reader.row[mainColumn_].empty()) {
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
    if (headerLine_ > 1) {
        notes << Text::tr("The header is on line %1; what is above it was passed over.").arg(headerLine_);
    }
    if (unnamed > 0) {
        notes << Text::tr("%Ln rows were passed over for an empty “%1”.", nullptr, unnamed)
                     .arg(headings_[static_cast<qsizetype>(mainColumn_)]);
    }
    return notes;
}

QStringList TextTable::forEachListed(const std::function<void(Row&)>& visit) const {
    QStringList notes;
    Row row(1);
    bool hasBegun = false;
    forEachLine(text_, [&](std::size_t number, std::string_view line) {
        const std::string_view value = trimmed(line);
        if ((!hasBegun || isLast(line)) && isPrompt(value)) {
            notes << Text::tr("Line %1 was passed over as a shell prompt.").arg(number);
        } else if (!value.empty()) {
            hasBegun = true;
            row.front() = value;
            visit(row);
        }
        return true;
    });
    return notes;
}

} // namespace ringlab
