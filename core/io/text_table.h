#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

/// A list or a table as people save it. A table is found by the heading of its main column; without that
/// heading, each line is one value.
class TextTable {
public:
    using Row = std::vector<std::string>;

    /// Refuses text that looks like a table but lacks the heading. The text must outlive this.
    TextTable(std::string_view text, const QString& mainHeading);

    bool hasHeader() const { return headerLine_ > 0; }
    /// Refuses a heading that is there twice.
    std::optional<std::size_t> column(const QString& heading) const;
    std::size_t mainColumn() const { return mainColumn_; }

    /// Calls visit() for each row that is not empty, with a cell for each column, and says what else was
    /// passed over. A refusal gets the row's line.
    QStringList forEachRow(const std::function<void(Row&)>& visit) const;

private:
    void findHeader(const QString& mainHeading);
    QStringList forEachListed(const std::function<void(Row&)>& visit) const;
    bool isLast(std::string_view line) const {
        return line.data() + line.size() == text_.data() + text_.size();
    }
    void tidy(Row& row) const;

    std::string_view text_;
    /// In lower case.
    QStringList headings_;
    std::size_t headerLine_ = 0;
    std::size_t mainColumn_ = 0;
    char separator_ = ',';
    /// Ringlab's own tables are taken to the letter, so that their keys come back as they were.
    bool isOwn_ = false;
};

} // namespace ringlab
