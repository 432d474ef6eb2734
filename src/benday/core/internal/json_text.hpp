#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace benday {

/// The text inside a JSON string literal, or nothing if `literal` is not one.
std::optional<std::string> unquote_json(std::string_view literal);

} // namespace benday
