#include "oddjobs/profile/warnings.hpp"

#include "benday/core/error.hpp"

#include <cstdio>

namespace oddjobs {

void warn(const std::string& message) {
    std::fprintf(stderr, "oddjobs: warning: %s\n", message.c_str());
}

void unless_at_fault(const FaultHandler& on_fault, const std::function<void()>& read) {
    try {
        read();
    } catch (const benday::Error& problem) {
        if (!on_fault) {
            throw;
        }
        on_fault(problem.what());
    }
}

} // namespace oddjobs
