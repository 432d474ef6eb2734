#pragma once

#include "benday/core/report.hpp"

#include <functional>
#include <optional>

namespace benday {

/// Takes out each value that `check` refuses with an `EntryError`, and returns those messages. A
/// field gets the value that `spare` has there, if that passes. Throws any other `Error` of the
/// check's, and the mistake that follows the first hundred.
std::vector<std::string> repair(Report& document, const std::optional<Report>& spare,
                                const std::function<void(const Report&)>& check);

} // namespace benday
