#include "benday/core/scratch_folder.hpp"

#include "benday/core/error.hpp"

#include <glib.h>

#include <memory>

namespace benday {

ScratchFolder::ScratchFolder() {
    const std::unique_ptr<char, decltype(&g_free)> made(g_dir_make_tmp("benday-XXXXXX", nullptr),
                                                        g_free);
    if (!made) {
        throw Error(g_get_tmp_dir(), "no temporary folder can be made here");
    }
    path_ = made.get();
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

const std::filesystem::path& ScratchFolder::path() const {
    return path_;
}

} // namespace benday
