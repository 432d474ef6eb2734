#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace benday {

/// A failure that the user can fix. `what()` is a whole message, ready to be shown.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause);

    /// The message is "FILE: CAUSE".
    Error(std::string_view file, std::string_view cause);

    /// The message is "FILE:LINE: CAUSE". Lines count from 1.
    Error(std::string_view file, int line, std::string_view cause);
};

} // namespace benday
