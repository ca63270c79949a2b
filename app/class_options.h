#pragma once

#include "app/command_line.h"
#include "app/options.h"

#include <QCommandLineParser>

namespace ringlab {

/// The request of a command for a class, if the words name one. The words are the arguments that are no
/// options, and the program is those of them that follow "--".
std::optional<Request> classRequest(const QCommandLineParser& parser, const Options& options,
                                    QStringList words, const QStringList& program);

} // namespace ringlab
