#include "tests/bench/results.h"

#include "tests/support/process.h"

#include <QCoreApplication>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace ringlab::bench {

void Samples::time(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    milliseconds_.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
}

double Samples::quantile(double fraction) const {
    std::vector<double> sorted = milliseconds_;
    std::ranges::sort(sorted);
    return sorted[static_cast<std::size_t>(std::ceil(fraction * static_cast<double>(sorted.size()))) - 1];
}

Samples repeated(int times, const std::function<void(int)>& work) {
    Samples samples;
    for (int run = 0; run < times; ++run) {
        samples.time([&] { work(run); });
    }
    return samples;
}

double residentMegabytes() {
    return test::runProgram(QStringLiteral("ps"),
                            {"-o", "rss=", "-p", QByteArray::number(QCoreApplication::applicationPid())}, {})
               .output.trimmed()
               .toDouble() /
           1e3;
}

void printFigure(const std::string& what, double value) {
    std::printf("  %-44s %9.1f\n", what.c_str(), value);
}

void printHeading(const std::string& title) {
    std::printf("\n%s\n  %-44s %9s %9s %10s %8s\n", title.c_str(), "milliseconds", "median", "99th",
                "baseline", "faster");
}

void printRow(const std::string& what, const Samples& ringlab, const Samples* baseline) {
    std::printf("  %-44s %9.1f %9.1f", what.c_str(), ringlab.quantile(0.5), ringlab.quantile(0.99));
    if (baseline != nullptr) {
        std::printf(" %10.1f %7.1fx", baseline->quantile(0.5),
                    baseline->quantile(0.5) / ringlab.quantile(0.5));
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace ringlab::bench
