#pragma once

#include "ui/features/results/step_table.h"

namespace ringlab {

/// The ranges of a real system whose nodes the step changed.
class RangesTable final : public StepTable {
public:
    explicit RangesTable(Workspace& workspace);

private:
    class Model;

    void clearRows() override;
    BackgroundWorker::Job rowsJob() override;

    Model* model_;
};

} // namespace ringlab
