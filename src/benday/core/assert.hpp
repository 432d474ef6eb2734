#pragma once

/// Checks a precondition, in every kind of build. A broken one is a mistake in the program: this
/// prints the condition and its place, and aborts. What a user can mend is thrown as `Error`.
#define BENDAY_ASSERT(condition)                                                                   \
    ((condition) ? static_cast<void>(0) : ::benday::fail_assertion(#condition, __FILE__, __LINE__))

namespace benday {

[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

} // namespace benday
