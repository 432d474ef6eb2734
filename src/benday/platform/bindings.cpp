#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/platform/internal/codes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {
namespace {

using Codes = std::array<int, key_names.size()>;

constexpr Codes left_codes{SDL_SCANCODE_SPACE, SDL_SCANCODE_E, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_Q,
                           SDL_SCANCODE_Z,     SDL_SCANCODE_X, SDL_SCANCODE_W,      SDL_SCANCODE_S,
                           SDL_SCANCODE_A,     SDL_SCANCODE_D, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_T};

constexpr Codes right_codes{SDL_SCANCODE_RETURN, SDL_SCANCODE_L,         SDL_SCANCODE_RSHIFT,
                            SDL_SCANCODE_K,      SDL_SCANCODE_I,         SDL_SCANCODE_O,
                            SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,      SDL_SCANCODE_LEFT,
                            SDL_SCANCODE_RIGHT,  SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_P};

constexpr Codes mouse_codes{SDL_BUTTON_LEFT,
                            SDL_BUTTON_RIGHT,
                            SDL_BUTTON_MIDDLE,
                            wheel_down,
                            SDL_BUTTON_X1,
                            wheel_up,
                            0,
                            0,
                            0,
                            0,
                            SDL_BUTTON_X2,
                            0};

constexpr Codes gamepad_codes{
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
    left_trigger,
};

/// These are in the order of their codes. The mouse's start from 1.
constexpr std::array<std::string_view, 7> mouse_names{"left",    "middle",   "right",     "back",
                                                      "forward", "wheel_up", "wheel_down"};
constexpr std::array<std::string_view, 7> mouse_caps{
    "Click", "Wheel click", "Right click", "Back button", "Front button", "Wheel up", "Wheel down"};
constexpr std::array<std::string_view, right_trigger + 1> gamepad_names{"a",
                                                                        "b",
                                                                        "x",
                                                                        "y",
                                                                        "back",
                                                                        "guide",
                                                                        "start",
                                                                        "left_stick",
                                                                        "right_stick",
                                                                        "left_shoulder",
                                                                        "right_shoulder",
                                                                        "up",
                                                                        "down",
                                                                        "left",
                                                                        "right",
                                                                        "extra",
                                                                        "paddle_1",
                                                                        "paddle_2",
                                                                        "paddle_3",
                                                                        "paddle_4",
                                                                        "touchpad",
                                                                        "left_trigger",
                                                                        "right_trigger"};

using Caps = std::array<std::string_view, right_trigger + 1>;
constexpr Caps usual_caps{"A",  "B",  "X",  "Y",  "Back", "Home", "Start", "L3",
                          "R3", "LB", "RB", "↑",  "↓",    "←",    "→",     "Share",
                          "P1", "P2", "P3", "P4", "Pad",  "LT",   "RT"};
constexpr Caps playstation_caps{"✕",  "○",  "□",  "△",  "Share", "PS", "Options", "L3",
                                "R3", "L1", "R1", "↑",  "↓",     "←",  "→",       "Mic",
                                "P1", "P2", "P3", "P4", "Pad",   "L2", "R2"};
constexpr Caps switch_caps{"A",  "B",  "X",  "Y",  "-",   "Home", "+", "L3",
                           "R3", "L",  "R",  "↑",  "↓",   "←",    "→", "Capture",
                           "P1", "P2", "P3", "P4", "Pad", "ZL",   "ZR"};

bool is_keyboard(Layout layout) {
    return layout == Layout::left_keys || layout == Layout::right_keys;
}

std::string key_cap(SDL_Scancode place) {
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

const Caps& caps_of(SDL_GameControllerType make) {
    switch (make) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return playstation_caps;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return switch_caps;
    default:
        return usual_caps;
    }
}

} // namespace

bool Binding::exists() const {
    return layout != Layout::mouse || key < Key::up || key == Key::pause;
}

Bindings::Bindings() : codes_{left_codes, right_codes, mouse_codes, gamepad_codes} {}

std::string Bindings::name(Binding binding) const {
    if (is_keyboard(binding.layout)) {
        return SDL_GetScancodeName(static_cast<SDL_Scancode>(code(binding)));
    }
    const bool is_mouse = binding.layout == Layout::mouse;
    return std::string(is_mouse ? mouse_names.at(code(binding) - 1)
                                : gamepad_names.at(code(binding)));
}

void Bindings::bind(Binding binding, std::string_view name) {
    if (binding.layout == Layout::mouse) {
        bind(binding, require_name("a mouse button", name, mouse_names) + 1);
    } else if (binding.layout == Layout::gamepad) {
        bind(binding, require_name("a gamepad button", name, gamepad_names));
    } else if (const SDL_Scancode place = SDL_GetScancodeFromName(std::string(name).c_str());
               place != SDL_SCANCODE_UNKNOWN) {
        bind(binding, place);
    } else {
        throw Error(fmt::format("{} is not the name of a key", excerpt(name)));
    }
}

int Bindings::code(Binding binding) const {
    return codes_.at(static_cast<std::size_t>(binding.layout))
        .at(static_cast<std::size_t>(binding.key));
}

void Bindings::bind(Binding binding, int code) {
    const int old = this->code(binding);
    for (std::size_t index = 0; index < codes_.size(); ++index) {
        const auto layout = static_cast<Layout>(index);
        if (layout == binding.layout || (is_keyboard(layout) && is_keyboard(binding.layout))) {
            std::ranges::replace(codes_.at(index), code, old);
        }
    }
    codes_.at(static_cast<std::size_t>(binding.layout)).at(static_cast<std::size_t>(binding.key)) =
        code;
}

std::string cap_of(Layout layout, int code, SDL_GameControllerType make) {
    if (is_keyboard(layout)) {
        return key_cap(static_cast<SDL_Scancode>(code));
    }
    return std::string(layout == Layout::mouse ? mouse_caps.at(code - 1) : caps_of(make).at(code));
}

} // namespace benday
