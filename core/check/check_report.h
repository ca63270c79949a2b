#pragma once

#include "core/check/checks.h"

namespace ringlab {

/// As the command line names it.
const char* checkName(Check check);
/// What holds if the check passes.
QString promiseOf(Check check);
/// Its paragraphs and its input, on several lines.
QString detailOf(const CheckResult& result);

QString checkSummary(const std::vector<CheckResult>& results);
QString checksAsText(const std::vector<CheckResult>& results);
QByteArray checksAsJson(const std::vector<CheckResult>& results);

} // namespace ringlab
