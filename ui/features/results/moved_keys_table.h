#pragma once

#include "ui/features/results/step_table.h"

namespace ringlab {

/// Every key that changed owner in the step on show. Picking a row finds that key.
class MovedKeysTable final : public StepTable {
public:
    explicit MovedKeysTable(Workspace& workspace);

private:
    class Model;

    void clearRows() override;
    BackgroundWorker::Job rowsJob() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    Model* model_;
};

} // namespace ringlab
