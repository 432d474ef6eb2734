#include "benday/platform/system_languages.hpp"

#include <glib.h>

namespace benday {

std::vector<std::string> system_languages() {
    std::vector<std::string> languages;
    for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
        languages.emplace_back(*name);
    }
    return languages;
}

} // namespace benday
