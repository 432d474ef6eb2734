#pragma once

#include <string>

namespace benday {

// Both need a `Window`.

void copy_text(const std::string& text);

/// Empty if the clipboard holds no text.
std::string pasted_text();

} // namespace benday
