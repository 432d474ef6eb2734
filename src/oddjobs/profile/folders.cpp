#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

namespace fs = std::filesystem;

std::vector<fs::path> Folders::layers(const fs::path& name) const {
    std::vector<fs::path> files{data / name};
    if (std::error_code unreadable;
        !left_out.contains(name) && fs::exists(profile / name, unreadable)) {
        files.push_back(profile / name);
    }
    return files;
}

} // namespace oddjobs
