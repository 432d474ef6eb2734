#include "benday/platform/internal/bindings.hpp"

namespace benday {
namespace {

std::string key_name(DeviceId half, Key key) {
    const SDL_Scancode place = keyboard_bindings.at(half)[static_cast<std::size_t>(key)];
    switch (place) {
    case SDL_SCANCODE_UP:
        return "↑";
    case SDL_SCANCODE_LEFT:
        return "←";
    case SDL_SCANCODE_DOWN:
        return "↓";
    case SDL_SCANCODE_RIGHT:
        return "→";
    default:
        return SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    }
}

} // namespace

ButtonNames keyboard_names(DeviceId half) {
    ButtonNames names{.pause = key_name(half, Key::pause)};
    for (const Key key : {Key::up, Key::left, Key::down, Key::right}) {
        names.stick += key_name(half, key);
    }
    for (std::size_t button = 0; button < names.buttons.size(); ++button) {
        names.buttons[button] = key_name(half, static_cast<Key>(button));
    }
    return names;
}

ButtonNames names_on_gamepad(SDL_GameControllerType type) {
    switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return {"LS", {"✕", "□", "○", "△", "L1", "R1"}, "Options"};
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return {"LS", {"A", "X", "B", "Y", "L", "R"}, "+"};
    default:
        return {"LS", {"A", "X", "B", "Y", "LB", "RB"}, "Start"};
    }
}

} // namespace benday
