#pragma once

#include "benday/platform/bindings.hpp"

#include <SDL.h>

namespace benday {

// SDL numbers neither the turns of a wheel nor the pulls of a trigger as buttons.
constexpr int wheel_up = SDL_BUTTON_X2 + 1;
constexpr int wheel_down = SDL_BUTTON_X2 + 2;
constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
constexpr int right_trigger = SDL_CONTROLLER_BUTTON_MAX + 1;

/// What is printed on the key or button: by the user's keyboard layout, or the gamepad's make.
std::string cap_of(Layout layout, int code, SDL_GameControllerType make);

} // namespace benday
