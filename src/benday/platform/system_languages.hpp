#pragma once

#include <string>
#include <vector>

namespace benday {

/// Those that the user has set, best first, and each followed by its wider forms: "pt_BR", "pt".
std::vector<std::string> system_languages();

} // namespace benday
