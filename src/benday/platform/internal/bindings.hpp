#pragma once

#include "benday/platform/devices.hpp"

#include <SDL.h>

namespace benday {

constexpr std::size_t key_count = static_cast<std::size_t>(Key::pause) + 1;

/// These are in the order of `Key`.
constexpr std::array<std::array<SDL_Scancode, key_count>, 2> keyboard_bindings{{
    {SDL_SCANCODE_SPACE, SDL_SCANCODE_E, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_Q, SDL_SCANCODE_Z,
     SDL_SCANCODE_X, SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D,
     SDL_SCANCODE_ESCAPE},
    {SDL_SCANCODE_RETURN, SDL_SCANCODE_L, SDL_SCANCODE_RSHIFT, SDL_SCANCODE_K, SDL_SCANCODE_I,
     SDL_SCANCODE_O, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
     SDL_SCANCODE_BACKSPACE},
}};

constexpr std::array<SDL_GameControllerButton, key_count> gamepad_bindings{
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_START,
};

ButtonNames keyboard_names(DeviceId half);
ButtonNames names_on_gamepad(SDL_GameControllerType type);

} // namespace benday
