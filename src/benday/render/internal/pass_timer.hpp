#pragma once

#include "benday/render/renderer.hpp"

#include <chrono>

namespace benday {

/// Times a frame's passes, by waiting for the driver after each. Until it is started it does
/// nothing.
class PassTimer {
public:
    void start();

    /// Counts the time since the last call toward that pass, whose name must be a literal.
    void end_pass(std::string_view name);

    /// The passes in the order in which they first ended.
    std::vector<PassTime> stop();

private:
    std::optional<std::chrono::steady_clock::time_point> last_;
    std::vector<PassTime> times_;
};

} // namespace benday
