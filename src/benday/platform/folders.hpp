#pragma once

#include <filesystem>

namespace benday {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Where this user's programs keep what is theirs. It may not exist yet.
std::filesystem::path user_data_folder();

/// Where they keep what they can make again. It may not exist yet either.
std::filesystem::path user_cache_folder();

} // namespace benday
