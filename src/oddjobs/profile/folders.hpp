#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <vector>

namespace oddjobs {

/// Where the game's own files are, and the player's, which are laid over them.
struct Folders {
    std::filesystem::path data;
    std::filesystem::path profile;
    std::filesystem::path cache; ///< For what can be made again. If empty, nothing is kept.
    std::set<std::filesystem::path> left_out; ///< Names of the player's files that are at fault.

    /// The game's file of that name, and then the player's if there is one that is not left out.
    std::vector<std::filesystem::path> layers(const std::filesystem::path& name) const;
};

/// Those of a folder, if it exists, that have one of the endings in any letter case. In order.
std::vector<std::filesystem::path> own_files(const std::filesystem::path& folder,
                                             std::span<const std::string_view> endings);

/// A file that is not there yet, named after the plain letters of a text, or `otherwise` if it has
/// none. The folder is made.
std::filesystem::path new_own_file(const std::filesystem::path& folder, std::string_view name,
                                   std::string_view ending, std::string_view otherwise = "own");

} // namespace oddjobs
