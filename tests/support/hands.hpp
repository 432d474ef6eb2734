#pragma once

#include "benday/geometry/vectors.hpp"

#include <SDL.h>

#include <utility>
#include <vector>

namespace oddjobs {

/// A gamepad that SDL takes for a real one.
class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        const auto note_rumble = [](void* pad, Uint16 low, Uint16 /*high*/) {
            if (low > 0) {
                static_cast<VirtualPad*>(pad)->rumbles_.push_back(low);
            }
            return 0;
        };
        const SDL_VirtualJoystickDesc kind{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = static_cast<Uint16>(type),
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .userdata = this,
                                           .Rumble = note_rumble};
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
    }

    ~VirtualPad() {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(stick_);
        SDL_JoystickClose(stick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
                SDL_JoystickDetachVirtual(index);
            }
        }
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    /// Down and up again, between two frames.
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }

    void set(SDL_GameControllerButton button, bool is_down) {
        SDL_JoystickSetVirtualButton(stick_, button, is_down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void push(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(stick_, axis, value);
    }

    /// The strengths that its motor has been set to.
    std::vector<int> take_rumbles() {
        return std::exchange(rumbles_, {});
    }

private:
    std::vector<int> rumbles_;
    SDL_Joystick* stick_;
};

inline void resize_window(benday::ivec2 size) {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), size.x, size.y);
}

inline void type_text(const std::string& text) {
    SDL_Event event{.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
    SDL_PushEvent(&event);
}

inline void send_key(SDL_Scancode key, bool is_down) {
    SDL_Event event{};
    event.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                 .state = static_cast<Uint8>(is_down ? SDL_PRESSED : SDL_RELEASED),
                 .keysym = {.scancode = key}};
    SDL_PushEvent(&event);
}

inline void tap_key(SDL_Scancode key) {
    send_key(key, true);
    send_key(key, false);
}

inline void point_at(benday::vec2 pixel) {
    SDL_Event event{};
    event.motion = {
        .type = SDL_MOUSEMOTION, .x = static_cast<int>(pixel.x), .y = static_cast<int>(pixel.y)};
    SDL_PushEvent(&event);
}

inline void tap_with_control(char letter) {
    SDL_Event event{};
    event.key = {
        .type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.sym = letter, .mod = KMOD_LCTRL}};
    SDL_PushEvent(&event);
}

/// With the left button.
inline void press_mouse(benday::vec2 pixel, bool is_down) {
    SDL_Event event{};
    event.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .button = SDL_BUTTON_LEFT,
                    .state = static_cast<Uint8>(is_down ? SDL_PRESSED : SDL_RELEASED),
                    .x = static_cast<int>(pixel.x),
                    .y = static_cast<int>(pixel.y)};
    SDL_PushEvent(&event);
}

inline void click_at(benday::vec2 pixel) {
    point_at(pixel);
    press_mouse(pixel, true);
    press_mouse(pixel, false);
}

} // namespace oddjobs
