#include "benday/core/error.hpp"

#include <fmt/core.h>

namespace benday {

Error::Error(const std::string& cause) : std::runtime_error(cause) {}

Error::Error(std::string_view file, std::string_view cause)
    : Error(fmt::format("{}: {}", file, cause)) {}

Error::Error(std::string_view file, int line, std::string_view cause)
    : Error(fmt::format("{}:{}: {}", file, line, cause)) {}

} // namespace benday
