#pragma once

#include "core/io/value_list.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

/// A list or a table as people save it. A table is found by the heading of its main column, or by its shape.
/// Otherwise each line is one value.
class TextTable {
public:
    using Row = std::vector<std::string>;

    /// Refuses text that may be either, unless the user has said which it is. The text must outlive this.
    TextTable(std::string_view text, const QString& mainHeading, std::optional<bool> isTable = std::nullopt);

    bool hasHeader() const { return headerLine_ > 0; }
    std::size_t headerLine() const { return headerLine_; }
    const QStringList& headings() const { return headings_; }
    /// Whether a point cannot be a thousands separator, because a comma cannot be a decimal mark.
    bool hasDecimalPoints() const { return separator_ == ','; }
    /// Ringlab's own tables are taken to the letter, so that their keys come back as they were.
    bool isOwn() const { return isOwn_; }

    /// Calls visit() for each row that has something in the main column, with a cell for each column, and
    /// says what else was passed over. A refusal gets the row's line.
    QStringList forEachRow(std::size_t mainColumn, const std::function<void(Row&)>& visit) const;

private:
    void findHeading(const QString& mainHeading);
    void findShape(bool isSure);
    /// A database's shell goes on with timings and warnings after its count of rows.
    void cutAtFooter();
    void tidy(Row& row) const;
    bool isOutsideRows(std::string_view line) const;

    std::string_view text_;
    /// The first lines that hold anything.
    std::vector<NumberedLine> start_;
    QStringList headings_;
    std::size_t headerLine_ = 0;
    char separator_ = ',';
    /// It has lines of dashes, as a database's shell prints it.
    bool isDrawn_ = false;
    bool isSureList_ = false;
    bool isOwn_ = false;
};

} // namespace ringlab
