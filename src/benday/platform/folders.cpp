#include "benday/platform/folders.hpp"

#include "benday/core/error.hpp"

#include <SDL.h>
#include <glib.h>

#include <memory>

namespace benday {

std::filesystem::path program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    if (!folder) {
        throw Error(std::string("the program cannot find its own folder: ") + SDL_GetError());
    }
    return folder.get();
}

std::filesystem::path user_data_folder() {
    return g_get_user_data_dir();
}

std::filesystem::path user_cache_folder() {
    return g_get_user_cache_dir();
}

} // namespace benday
