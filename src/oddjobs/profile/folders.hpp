#pragma once

#include <filesystem>
#include <set>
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

} // namespace oddjobs
