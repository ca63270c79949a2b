#pragma once

#include "core/io/text_table.h"
#include "core/model/text_kind.h"

namespace ringlab {

/// A user's list or table, and what each of its columns holds.
class Columns {
public:
    /// The text must outlive this.
    Columns(std::string_view text, const TextKind& kind, const Reading& reading);

    const TextTable& table() const { return table_; }
    const std::vector<ColumnRole>& roles() const { return roles_; }
    bool has(ColumnRole role) const { return std::ranges::contains(roles_, role); }
    /// Empty if no column has the role.
    std::string_view cell(const TextTable::Row& row, ColumnRole role) const;
    QString heading(ColumnRole role) const;

    /// As the table does, but without a last row of totals. Refuses a table that lacks the main column, or
    /// has a role twice. The notes name each column that is not used.
    QStringList forEachRow(const std::function<void(TextTable::Row&)>& visit) const;

    /// A number that is not negative, with either decimal mark. Refuses one that can be read in two ways.
    std::optional<double> number(std::string_view cell) const;

private:
    std::size_t indexOf(ColumnRole role) const {
        return static_cast<std::size_t>(std::ranges::find(roles_, role) - roles_.begin());
    }
    void dropUnlessWholeNumbers(std::size_t column, std::uint64_t least, std::uint64_t most);
    void checkRoles() const;
    void readHeadings(const TextKind& kind, bool isNamed);
    /// The headings "id" and "hash" are common for other things, so their values must fit.
    void dropDoubtfulRoles(const Reading& reading);

    ColumnRole main_;
    QString mainHeading_;
    TextTable table_;
    std::vector<ColumnRole> roles_;
};

/// Enough whole lines to tell what a text is.
std::string_view startOf(std::string_view text);

/// "1,500" may be one number or two, or one and a half.
Refusal twoReadings(std::string_view text);
std::optional<std::uint64_t> wholeNumberOf(std::string_view cell);

} // namespace ringlab
