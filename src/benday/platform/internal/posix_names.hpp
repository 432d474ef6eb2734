#pragma once

#include <string_view>

namespace benday {

constexpr std::string_view steam_library_name = "libsteam_api.so";

} // namespace benday
