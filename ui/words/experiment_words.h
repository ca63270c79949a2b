#pragma once

#include "core/studies/experiment.h"
#include "ui/words/caption.h"

namespace ringlab {

struct ExperimentWords {
    QString name;
    QString question;
    QString across;
    QString upward;
};

ExperimentWords wordsOf(ExperimentKind kind);
QString labelOf(ExperimentKind kind, const ExperimentParameter& parameter);
QString nameOf(const Curve& curve);

/// The question, and what the trials answered.
Caption captionFor(const ExperimentResult& result);
/// How the result was got, for under its chart.
QString methodText(const ExperimentSetup& setup);

} // namespace ringlab
