#pragma once

#include <string>

namespace benday {

// Both functions need an open `Window`.

void copy_text(const std::string& text);

/// Empty if the clipboard holds no text.
std::string pasted_text();

} // namespace benday
