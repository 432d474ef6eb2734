#pragma once

#include <string_view>

namespace benday {

/// Throws an `Error` that names the file and line if a key has over 16 dotted parts. Call it before
/// the parser, which goes one call deeper for each.
void refuse_deep_keys(std::string_view toml, std::string_view file);

} // namespace benday
