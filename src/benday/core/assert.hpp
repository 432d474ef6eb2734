#pragma once

/// Checks a precondition, in every kind of build. A false condition is a bug in the program: the
/// macro prints it with its file and line, and aborts. Failures that a user can fix throw `Error`.
#define BENDAY_ASSERT(condition)                                                                   \
    ((condition) ? static_cast<void>(0) : ::benday::fail_assertion(#condition, __FILE__, __LINE__))

namespace benday {

[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

} // namespace benday
