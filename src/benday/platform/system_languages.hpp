#pragma once

#include <string>
#include <vector>

namespace benday {

/// The user's languages, most preferred first. Each is followed by its more general forms: "pt_BR",
/// "pt".
std::vector<std::string> system_languages();

} // namespace benday
