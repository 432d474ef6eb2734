#pragma once

#include <functional>
#include <string>

namespace oddjobs {

/// Prints to standard error. It cannot fail, even once the terminal has gone.
void warn(const std::string& message);

/// Hears of a file of the player's that is at fault, and so is left out. The message names it.
using FaultHandler = std::function<void(const std::string& message)>;

/// Runs `read`, and gives any `benday::Error` to the handler. With no handler it is thrown on.
void unless_at_fault(const FaultHandler& on_fault, const std::function<void()>& read);

} // namespace oddjobs
