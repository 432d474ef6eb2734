// What the user's desktop provides: the clipboard, folders and languages.

#include "benday/core/error.hpp"
#include "benday/platform/clipboard.hpp"
#include "benday/platform/folders.hpp"
#include "benday/platform/system_languages.hpp"

#include <SDL.h>
#include <glib.h>

#include <memory>

namespace benday {

void copy_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string pasted_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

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

std::vector<std::string> system_languages() {
    std::vector<std::string> languages;
    for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
        languages.emplace_back(*name);
    }
    return languages;
}

} // namespace benday
