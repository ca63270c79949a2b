#include "ui/words/live_text.h"

#include "core/base/text.h"
#include "core/traffic/live_figures.h"
#include "ui/words/language.h"

#include <QRegularExpression>

namespace ringlab {

QString liveText(const LocalText& text, const PlayedStep& transition) {
    const QString source = toQString(text.in(currentLanguage()));
    if (!source.contains(u'{')) {
        return QString(source);
    }
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(QStringLiteral(R"(\{([^{}]+)\})")).globalMatch(source)) {
        if (const std::optional<LiveFigure> figure = liveFigure(match.captured(1).toStdString())) {
            filled += source.mid(copied, match.capturedStart() - copied) +
                      figure->at(transition).value_or(LiveValue{QStringLiteral("–")}).text;
            copied = match.capturedEnd();
        }
    }
    return filled + source.mid(copied);
}

} // namespace ringlab
