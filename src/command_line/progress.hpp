#pragma once

#include "benday/core/report.hpp"

#include <algorithm>
#include <functional>

namespace command_line {

/// Whether standard error is a terminal.
bool is_watched();

/// Rewrites one line of standard error, such as "Frame 3 of 60", if that is a terminal.
void show_progress(std::string_view what, int done, int all);

/// There must be a value.
template <typename Number>
Number percentile(std::vector<Number> values, int percent) {
    std::ranges::sort(values);
    return values[(values.size() * percent + 99) / 100 - 1];
}

double milliseconds_for(const std::function<void()>& work);
double to_hundredths(double value);

/// The median and the 99th percentile.
benday::Report report_times(const std::vector<double>& times);

} // namespace command_line
