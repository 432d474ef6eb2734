#pragma once

#include <map>
#include <string>

namespace benday {

/// The text of each file in the looks/ folder, by its name.
std::map<std::string, std::string, std::less<>> built_in_looks();

} // namespace benday
