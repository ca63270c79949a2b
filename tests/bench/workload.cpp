#include "tests/bench/workload.h"

#include "core/words/numbers.h"
#include "tests/support/scenarios.h"

namespace ringlab::bench {

std::string fieldsOf(const Workload& workload) {
    return test::numberedNodes(workload.databases) + R"(, "vnodes": )" + std::to_string(workload.vnodes) +
           R"(, "replicas": )" + std::to_string(workload.copies) + R"(, "keys": {"count": )" +
           std::to_string(workload.keys) + "}";
}

std::string titleOf(const Workload& workload) {
    return (keysText(workload.keys) + QStringLiteral(" on ") + databasesText(workload.databases))
               .toStdString() +
           " x " + std::to_string(workload.vnodes) + " virtual nodes" +
           (workload.copies > 1 ? ", " + std::to_string(workload.copies) + " copies" : "");
}

} // namespace ringlab::bench
