#pragma once

#include <filesystem>

namespace benday {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// The folder for the user's application data. It may not exist yet.
std::filesystem::path user_data_folder();

/// The folder for the user's caches. It may not exist yet.
std::filesystem::path user_cache_folder();

} // namespace benday
