#include "benday/core/error.hpp"

#include "benday/core/assert.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

namespace benday {

Error::Error(const std::string& cause) : std::runtime_error(cause) {}

Error::Error(std::string_view file, std::string_view cause)
    : Error(fmt::format("{}: {}", file, cause)) {}

Error::Error(std::string_view file, int line, std::string_view cause)
    : Error(fmt::format("{}:{}: {}", file, line, cause)) {}

void fail_assertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace benday
