#include "benday/platform/clipboard.hpp"

#include <SDL.h>

#include <memory>

namespace benday {

void copy_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string pasted_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

} // namespace benday
