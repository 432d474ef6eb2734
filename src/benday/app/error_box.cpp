#include "benday/app/error_box.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/platform/devices.hpp"
#include "benday/ui/internal/painter.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace benday {
namespace {

/// Lays a print, whose alpha is premultiplied, over the picture.
void paste(Image& picture, const Print& print, vec2 at) {
    const ivec2 corner{at + print.extent.corner};
    const ivec2 size = glm::min(print.image->size, picture.size - corner);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Colour over = print.image->at(x, y);
            const ivec2 place = corner + ivec2{x, y};
            Colour& under = picture.pixels.at(place.y * picture.size.x + place.x);
            for (std::uint8_t Colour::* channel : {&Colour::red, &Colour::green, &Colour::blue}) {
                under.*channel = over.*channel + under.*channel * (255 - over.alpha) / 255;
            }
        }
    }
}

Image paint_box(std::string_view message) {
    constexpr float margin = 28;
    constexpr float width = 600;
    constexpr vec2 button_size{120, 40};
    Painter painter({});
    // It paints at twice the size that it is asked for.
    painter.set_pixels_per_unit(0.5f);
    const Print text = painter.text(message, {.size = 20, .room = width - 2 * margin, .lines = 10});
    const Print ok = painter.text("OK", {.size = 24});
    const vec2 button{(width - button_size.x) / 2, text.size.y + 1.7f * margin};

    Image picture{.size = vec2{width, button.y + button_size.y + margin}};
    picture.pixels.assign(static_cast<std::size_t>(picture.size.x) * picture.size.y, Paper{}.fill);
    paste(picture, text, vec2{margin});
    paste(picture, painter.card(button_size, {.fill = rgb(0xffd23c), .shadow = 3}), button);
    paste(picture, ok, button + (button_size - ok.size) / 2.0f);
    return picture;
}

void present(SDL_Window* window, const Image& picture) {
    if (SDL_Surface* surface = SDL_GetWindowSurface(window)) {
        SDL_ConvertPixels(std::min(surface->w, picture.size.x),
                          std::min(surface->h, picture.size.y), SDL_PIXELFORMAT_RGBA32,
                          picture.pixels.data(), picture.size.x * static_cast<int>(sizeof(Colour)),
                          surface->format->format, surface->pixels, surface->pitch);
        SDL_UpdateWindowSurface(window);
    }
}

void show_until_closed(const std::string& title, const Image& picture) {
    using namespace std::chrono_literals;
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         picture.size.x, picture.size.y, 0),
        SDL_DestroyWindow);
    Devices devices;
    // Players are still pressing buttons as their game stops.
    const auto deaf_until = std::chrono::steady_clock::now() + 1s;
    while (window) {
        const Signals signals = devices.poll();
        const bool is_pressed = !std::ranges::all_of(signals.presses, &Press::is_direction);
        if (signals.quit || (is_pressed && std::chrono::steady_clock::now() > deaf_until)) {
            return;
        }
        present(window.get(), picture);
        std::this_thread::sleep_for(30ms);
    }
}

} // namespace

// SDL's own box needs X's old fonts or zenity, and takes no gamepad.
void show_error_box(const std::string& title, std::string_view message) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return;
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    try {
        if (driver != "offscreen" && driver != "dummy") {
            show_until_closed(
                title, paint_box(is_utf8(message) ? std::string(message) : excerpt(message)));
        }
    } catch (const Error& problem) {
        SDL_Log("no message box can be shown: %s", problem.what());
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

} // namespace benday
