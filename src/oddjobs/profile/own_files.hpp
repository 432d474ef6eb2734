#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace oddjobs {

/// Those of a folder, if it exists, that have one of the endings in any letter case. In order.
std::vector<std::filesystem::path> own_files(const std::filesystem::path& folder,
                                             std::span<const std::string_view> endings);

/// A file that is not there yet, named after the plain letters of a text, or `otherwise` if it has
/// none. The folder is made.
std::filesystem::path new_own_file(const std::filesystem::path& folder, std::string_view name,
                                   std::string_view ending, std::string_view otherwise = "own");

} // namespace oddjobs
