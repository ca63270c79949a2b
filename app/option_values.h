#pragma once

#include "core/base/refusal.h"

#include <QCommandLineParser>

namespace ringlab {

Refusal badValue(const QCommandLineParser& parser, const QCommandLineOption& option, const QString& wanted);
int wholeNumber(const QCommandLineParser& parser, const QCommandLineOption& option, int least, int most);
void refuseAnyOf(const QCommandLineParser& parser, const QList<QCommandLineOption>& options);

} // namespace ringlab
