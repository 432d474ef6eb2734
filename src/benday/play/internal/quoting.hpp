#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace benday {

/// Text that a line of its own, or being pasted, would change goes in JSON's quotes.
std::string quote_if_needed(const std::string& text);

/// The reverse. Empty if the text starts with a quote, but is no JSON string.
std::optional<std::string> unquote(std::string_view text);

} // namespace benday
