#include "core/io/columns.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace ringlab {
namespace {

/// In lower case, and without a unit.
const char* headingsFor(ColumnRole role) {
    switch (role) {
    case ColumnRole::Key:
        return "keys?";
    case ColumnRole::Pin:
        return "position|hash";
    case ColumnRole::Size:
        return "size|bytes";
    case ColumnRole::Requests:
        return "requests|request[ _]rate|rate|qps|rps";
    case ColumnRole::Name:
        return "name";
    case ColumnRole::Weight:
        return "weights?";
    case ColumnRole::Tokens:
        return "tokens?|positions?";
    case ColumnRole::Rack:
        return "rack";
    case ColumnRole::Datacenter:
        return "dc|data[ _]?cent(er|re)";
    case ColumnRole::Id:
        return "id";
    case ColumnRole::Unused:
        break;
    }
    return "(?!)";
}

ColumnRole roleOf(const QString& heading, const TextKind& kind) {
    const auto found = std::ranges::find_if(kind.roles, [&](ColumnRole role) {
        return QRegularExpression(QStringLiteral(R"(^(%1)(\s*[([].*|[ _](in[ _])?([kmgt]i?b|bytes))?$)")
                                      .arg(QLatin1String(headingsFor(role))))
            .match(heading.toLower())
            .hasMatch();
    });
    return found == kind.roles.end() ? ColumnRole::Unused : *found;
}

QString quotedList(QStringList headings) {
    headings.removeAll(QString());
    for (QString& heading : headings) {
        heading = quote(heading.toStdString());
    }
    return headings.join(u", ");
}

bool isTotal(std::string_view name) {
    static const QStringList totals{QStringLiteral("total"),       QStringLiteral("totals"),
                                    QStringLiteral("grand total"), QStringLiteral("sum"),
                                    QStringLiteral("suma"),        QStringLiteral("итого"),
                                    QStringLiteral("всего")};
    // Most keys have a digit, which spares them the decoding.
    return name.size() < 14 &&
           std::ranges::none_of(
               name, [](char byte) { return byte >= '0' && byte <= '9'; }) &&
           totals.contains(toQString(name).remove(u':'), Qt::CaseInsensitive);
}

} // namespace

Columns::Columns(std::string_view text, const TextKind& kind, const Reading& reading)
    : main_(kind.roles.front()), mainHeading_(!reading.mainHeading.isEmpty() ? reading.mainHeading
                                              : main_ == ColumnRole::Key     ? QStringLiteral("key")
                                                                             : QStringLiteral("name")),
      table_(text, mainHeading_, reading.isTable) {
    readHeadings(kind, !reading.mainHeading.isEmpty());
    for (const auto& [column, role] : reading.roles) {
        if (column < roles_.size()) {
            roles_[column] = role;
        }
    }
    dropDoubtfulRoles(reading);
}

void Columns::readHeadings(const TextKind& kind, bool isNamed) {
    const QStringList& headings = table_.headings();
    for (const QString& heading : headings) {
        const ColumnRole role = roleOf(heading, kind);
        roles_.push_back(isNamed && heading.compare(mainHeading_, Qt::CaseInsensitive) == 0 ? main_
                         : (isNamed && role == main_) || (table_.isOwn() && role != main_)
                             ? ColumnRole::Unused
                             : role);
    }
    if (!isNamed && headings.size() - headings.count(QString()) <= 1) {
        roles_.resize(std::max<std::size_t>(roles_.size(), 1));
        roles_[headings.size() > 1 && headings.front().isEmpty() ? 1 : 0] = main_;
    }
    static const QRegularExpression machine(QStringLiteral("(host|node|server|database)([ _]?name)?"),
                                            QRegularExpression::CaseInsensitiveOption);
    if (main_ == ColumnRole::Name && !has(main_) && headings.indexOf(machine) >= 0) {
        roles_[static_cast<std::size_t>(headings.indexOf(machine))] = main_;
    }
}

void Columns::dropDoubtfulRoles(const Reading& reading) {
    const QStringList& headings = table_.headings();
    for (std::size_t column = 0; column < static_cast<std::size_t>(headings.size()) && has(main_); ++column) {
        if (reading.roles.contains(column)) {
            continue;
        }
        if (roles_[column] == ColumnRole::Id) {
            dropUnlessWholeNumbers(column, 1, std::numeric_limits<std::uint32_t>::max());
        } else if (roles_[column] == ColumnRole::Pin &&
                   headings[static_cast<qsizetype>(column)].toLower() == u"hash") {
            const bool takesPins =
                !reading.settings.rule->isRealSystem() && std::ranges::count(roles_, ColumnRole::Pin) == 1;
            dropUnlessWholeNumbers(column, takesPins ? 0 : 1, takesPins ? reading.settings.space.last() : 0);
        }
    }
}

void Columns::dropUnlessWholeNumbers(std::size_t column, std::uint64_t least, std::uint64_t most) {
    table_.forEachRow(indexOf(main_), [&](const TextTable::Row& row) {
        if (const std::optional<std::uint64_t> number = wholeNumberOf(row[column]);
            !row[column].empty() && (!number || number < least || number > most) &&
            !isTotal(row[indexOf(main_)])) {
            roles_[column] = ColumnRole::Unused;
        }
    });
}

std::string_view Columns::cell(const TextTable::Row& row, ColumnRole role) const {
    return indexOf(role) < roles_.size() ? row[indexOf(role)] : std::string_view();
}

QString Columns::heading(ColumnRole role) const {
    return table_.headings().value(static_cast<qsizetype>(indexOf(role)));
}

void Columns::checkRoles() const {
    const QString line = Text::tr("line %1").arg(std::max<std::size_t>(table_.headerLine(), 1));
    if (!table_.hasHeader() && !has(main_)) {
        throw Refusal(Text::tr("this is a plain list, so no column is called “%1”").arg(mainHeading_));
    }
    if (!has(main_)) {
        throw Refusal(
            (main_ == ColumnRole::Key
                 ? Text::tr(
                       "this is a table, but no column is called “%1”; pick one of %2 in the preview or with --key-column, or add a line of headings if there is none")
                 : Text::tr(
                       "this is a table, but no column is called “%1”; pick one of %2 in the preview, or give it that heading"))
                .arg(mainHeading_, quotedList(table_.headings())))
            .at(line);
    }
    for (const ColumnRole role : roles_) {
        if (role != ColumnRole::Unused && std::ranges::count(roles_, role) > 1) {
            throw Refusal(Text::tr("two columns hold the same thing as “%1”").arg(heading(role))).at(line);
        }
    }
}

QStringList Columns::forEachRow(const std::function<void(TextTable::Row&)>& visit) const {
    checkRoles();
    const std::size_t main = indexOf(main_);
    const bool mayHaveTotal =
        roles_.size() > 1 ? !table_.isOwn() : table_.hasHeader() && main_ == ColumnRole::Name;
    std::optional<TextTable::Row> total;
    bool isFirst = true;
    QStringList notes = table_.forEachRow(main, [&](TextTable::Row& row) {
        if (total) {
            visit(*total);
            total.reset();
        }
        if (!std::exchange(isFirst, false) && mayHaveTotal && isTotal(row[main])) {
            total = row;
        } else {
            visit(row);
        }
    });
    if (total) {
        notes << Text::tr("The last row, %1, was passed over as a total.").arg(quote((*total)[main]));
    }
    QStringList unused;
    for (std::size_t column = 0; column < roles_.size() && !table_.isOwn(); ++column) {
        if (roles_[column] == ColumnRole::Unused) {
            unused << table_.headings()[static_cast<qsizetype>(column)];
        }
    }
    if (unused.removeAll(QString()); !unused.isEmpty()) {
        notes << Text::tr("These columns are not used: %1.").arg(quotedList(unused));
    }
    if (roles_.size() == 1 && table_.hasHeader() &&
        heading(main_).compare(mainHeading_, Qt::CaseInsensitive) != 0) {
        notes << Text::tr("%1 was taken for a heading.").arg(quotedList(table_.headings()));
    }
    return notes;
}

std::optional<double> Columns::number(std::string_view cell) const {
    if (const std::optional<std::uint64_t> whole = wholeNumberOf(cell)) {
        return static_cast<double>(*whole);
    }
    const auto isMark = [](char byte) { return byte == '.' || byte == ','; };
    const auto mark = static_cast<std::size_t>(std::ranges::find_if(cell, isMark) - cell.begin());
    if (std::ranges::count_if(cell, isMark) > 1) {
        throw twoReadings(cell);
    }
    if (mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell.front() != '0' &&
        wholeNumberOf(cell.substr(mark + 1)) && (cell[mark] == ',' || !table_.hasDecimalPoints())) {
        throw twoReadings(cell);
    }
    std::string digits(cell.substr(cell.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    bool isNumber = false;
    const double value = QByteArrayView(digits).toDouble(&isNumber);
    return isNumber && value >= 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Refusal twoReadings(std::string_view text) {
    return Refusal(
        Text::tr(
            "%1 can be read in two ways; write it without a thousands separator, and with fewer or more than three decimals")
            .arg(quote(text)));
}

std::optional<std::uint64_t> wholeNumberOf(std::string_view cell) {
    return integerIn<std::uint64_t>(cell);
}

std::string_view startOf(std::string_view text) {
    constexpr std::size_t enough = 20'000;
    return text.size() <= enough ? text : text.substr(0, std::min(enough, text.find_last_of("\r\n", enough)));
}

} // namespace ringlab
