#include "benday/core/scratch_folder.hpp"

#include "benday/core/internal/posix_files.hpp"

namespace benday {

ScratchFolder::ScratchFolder() : path_(make_temporary_folder()) {}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

const std::filesystem::path& ScratchFolder::path() const {
    return path_;
}

} // namespace benday
