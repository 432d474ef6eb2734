#pragma once

#include <string>
#include <string_view>

namespace benday {

/// Shows a failure in a small window of its own, until a key, a click or a gamepad closes it. It
/// needs no OpenGL and no files, and with no display it does nothing. No `Window` may be open.
void show_error_box(const std::string& title, std::string_view message);

} // namespace benday
