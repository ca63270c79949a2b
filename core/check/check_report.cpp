#include "core/check/check_report.h"

#include "core/base/text.h"
#include "core/io/json_writing.h"

#include <array>

namespace ringlab {

const char* checkName(Check check) {
    constexpr std::array names{"answers", "members", "repeatable", "order",
                               "join",    "leave",   "balance",    "exact"};
    return names[static_cast<std::size_t>(check)];
}

QString promiseOf(Check check) {
    switch (check) {
    case Check::Answers:
        return Text::tr("The program ends in time, and answers every “get”.");
    case Check::Members:
        return Text::tr("Every owner is a current database.");
    case Check::Repeatable:
        return Text::tr("A second run gives the same owners.");
    case Check::Order:
        return Text::tr("The order of joining makes no difference.");
    case Check::Join:
        return Text::tr("Keys move only to the database that joins.");
    case Check::Leave:
        return Text::tr("Keys move only from the database that leaves.");
    case Check::Balance:
        return Text::tr("No database has over 1.5 times its fair share.");
    case Check::Exact:
        break;
    }
    return Text::tr("Every owner is the one that the scenario gives.");
}

QString detailOf(const CheckResult& result) {
    QString detail = result.paragraphs.join(u'\n');
    if (result.input) {
        detail += u'\n' + Text::tr("To see it, give the program these lines:");
        for (const QByteArray& line : result.input->text().trimmed().split('\n')) {
            detail += QStringLiteral("\n    ") + QString::fromUtf8(line);
        }
    }
    return detail;
}

QString checkSummary(const std::vector<CheckResult>& results) {
    return Text::tr("Checks passed: %1 of %2.")
        .arg(grouped(static_cast<std::uint64_t>(std::ranges::count_if(results, &CheckResult::hasPassed))),
             grouped(results.size()));
}

QString checksAsText(const std::vector<CheckResult>& results) {
    QString text;
    for (const CheckResult& result : results) {
        constexpr std::array verdicts{"PASS", "FAIL", "SKIP"};
        text +=
            QStringLiteral("%1  %2  %3\n")
                .arg(QLatin1String(verdicts[static_cast<std::size_t>(result.verdict)]),
                     QString::fromLatin1(checkName(result.check)).leftJustified(10), promiseOf(result.check));
        for (const QString& line : result.verdict == CheckResult::Verdict::Skipped
                                       ? QStringList()
                                       : detailOf(result).split(u'\n', Qt::SkipEmptyParts)) {
            text += QStringLiteral("      ") + line + u'\n';
        }
    }
    return text + u'\n' + checkSummary(results) + u'\n';
}

QByteArray checksAsJson(const std::vector<CheckResult>& results) {
    const auto format = [](const CheckResult& result) {
        return json::inlineObject(
            {json::field("name", json::literal(checkName(result.check))),
             json::field("passed", result.hasPassed() ? "true" : "false"),
             json::field("detail", json::literal((result.paragraphs.isEmpty() ? promiseOf(result.check)
                                                                              : detailOf(result))
                                                     .toStdString()))});
    };
    return json::document({json::field("checks", json::tallList(json::formatEach(results, format)))});
}

} // namespace ringlab
