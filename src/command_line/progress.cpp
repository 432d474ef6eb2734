#include "command_line/progress.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>

namespace command_line {

void show_progress(std::string_view what, int done, int all) {
    if (is_watched()) {
        fmt::print(stderr, "\r{} {} of {}{}", what, done, all, done == all ? "\n" : "");
    }
}

double milliseconds_for(const std::function<void()>& work) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double to_hundredths(double value) {
    return std::round(value * 100) / 100;
}

benday::Report report_times(const std::vector<double>& times) {
    return benday::Report::Fields{{"median", to_hundredths(percentile(times, 50))},
                                  {"p99", to_hundredths(percentile(times, 99))}};
}

} // namespace command_line
