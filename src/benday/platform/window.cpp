#include "benday/platform/window.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <array>
#include <utility>

namespace benday {
namespace {

class VideoSystem {
public:
    explicit VideoSystem(bool offscreen) {
        if (offscreen) {
            SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
            // With no event loop to hear of it, Ctrl+C must keep its usual effect.
            SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        }
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
            throw Error(fmt::format("there is no display to open a window on: {}", SDL_GetError()));
        }
    }

    ~VideoSystem() {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    VideoSystem(const VideoSystem&) = delete;
    VideoSystem& operator=(const VideoSystem&) = delete;
};

/// With no display SDL falls back to a driver that shows nothing, and does not say so.
void require_display() {
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool chosen_by_user = asked != nullptr && *asked != '\0';
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (!chosen_by_user && (driver == "offscreen" || driver == "dummy")) {
        throw Error("there is no display to open a window on: "
                    "neither DISPLAY nor WAYLAND_DISPLAY leads to one");
    }
}

struct ContextKind {
    int profile = 0;
    int major = 0;
    int minor = 0;
};

/// What the renderer can draw with, in order of preference.
constexpr std::array<ContextKind, 2> context_kinds{
    {{SDL_GL_CONTEXT_PROFILE_CORE, 3, 3}, {SDL_GL_CONTEXT_PROFILE_ES, 3, 0}}};

void ask_for(const ContextKind& kind) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kind.major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kind.minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, kind.profile);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

} // namespace

struct Window::Handles {
    explicit Handles(bool offscreen) : video(offscreen) {}

    VideoSystem video;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context{nullptr, SDL_GL_DeleteContext};
    bool shows_pointer = true;
};

Window::Window(const Settings& settings) : handles_(std::make_unique<Handles>(settings.offscreen)) {
    require_display();
    constexpr Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    for (const ContextKind& kind : context_kinds) {
        // The kind of context decides what window it needs.
        handles_->window.reset();
        ask_for(kind);
        handles_->window.reset(SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                                SDL_WINDOWPOS_CENTERED, settings.size.x,
                                                settings.size.y, flags));
        if (handles_->window) {
            handles_->context.reset(SDL_GL_CreateContext(handles_->window.get()));
        }
        if (handles_->context) {
            break;
        }
    }
    if (!handles_->context) {
        throw Error(fmt::format("neither OpenGL 3.3 nor OpenGL ES 3.0 is available ({}). With no "
                                "graphics card, Mesa's software renderer serves: libgl1-mesa-dri "
                                "on Debian",
                                SDL_GetError()));
    }
    SDL_GL_SetSwapInterval(1);
    // Otherwise a held key opens the system's accent picker or input method.
    SDL_StopTextInput();
}

Window::~Window() = default;

ivec2 Window::pixel_size() const {
    ivec2 size{};
    SDL_GL_GetDrawableSize(handles_->window.get(), &size.x, &size.y);
    return glm::max(size, ivec2{1});
}

void Window::set_full_screen(bool is_full) {
    SDL_SetWindowFullscreen(handles_->window.get(), is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::show_pointer(bool is_shown) {
    if (std::exchange(handles_->shows_pointer, is_shown) != is_shown) {
        SDL_ShowCursor(is_shown ? SDL_ENABLE : SDL_DISABLE);
    }
}

void Window::set_icon(Image icon) {
    BENDAY_ASSERT(icon.pixels.size() >= static_cast<std::size_t>(icon.size.x) * icon.size.y);
    constexpr int bytes = sizeof(Colour);
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.size.x, icon.size.y, 8 * bytes,
                                           bytes * icon.size.x, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(handles_->window.get(), surface);
    SDL_FreeSurface(surface);
}

void Window::swap() {
    SDL_GL_SwapWindow(handles_->window.get());
}

} // namespace benday
