#include "app/option_values.h"

#include "core/base/text.h"

namespace ringlab {

Refusal badValue(const QCommandLineParser& parser, const QCommandLineOption& option, const QString& wanted) {
    return Refusal(Text::tr("--%1 must be %2, not %3")
                       .arg(option.names().back(), wanted, quote(parser.value(option).toStdString())));
}

int wholeNumber(const QCommandLineParser& parser, const QCommandLineOption& option, int least, int most) {
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw badValue(parser, option,
                       Text::tr("a whole number from %1 to %2").arg(grouped(least), grouped(most)));
    }
    return number;
}

void refuseAnyOf(const QCommandLineParser& parser, const QList<QCommandLineOption>& options) {
    for (const QCommandLineOption& option : options) {
        if (parser.isSet(option)) {
            throw Refusal(Text::tr("--%1 does not go with this command").arg(option.names().back()));
        }
    }
}

} // namespace ringlab
