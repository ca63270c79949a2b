#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ringlab::bench {

/// The times, in milliseconds, of several runs of one thing.
class Samples {
public:
    void time(const std::function<void()>& work);
    /// 0.5 is the median.
    double quantile(double fraction) const;

private:
    std::vector<double> milliseconds_;
};

Samples repeated(int times, const std::function<void(int)>& work);

/// This process's, as ps reports it.
double residentMegabytes();

void printHeading(const std::string& title);
/// The median and the 99th percentile, beside the baseline's median if there is one.
void printRow(const std::string& what, const Samples& ringlab, const Samples* baseline = nullptr);
void printFigure(const std::string& what, double value);

} // namespace ringlab::bench
