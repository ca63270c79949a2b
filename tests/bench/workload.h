#pragma once

#include <QSize>

#include <string>

namespace ringlab::bench {

inline constexpr QSize windowSize(1440, 900);

struct Workload {
    int keys = 0;
    int databases = 0;
    int vnodes = 0;
    int copies = 1;

    bool operator==(const Workload&) const = default;
};

/// As the fields of a scenario file, and as a heading.
std::string fieldsOf(const Workload& workload);
std::string titleOf(const Workload& workload);

} // namespace ringlab::bench
