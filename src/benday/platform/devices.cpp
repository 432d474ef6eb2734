#include "benday/platform/devices.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/platform/internal/device.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace benday {
namespace {

Layout layout_of(DeviceId device) {
    return static_cast<Layout>(std::min(device, first_gamepad));
}

/// The one place where a window's points become its pixels.
vec2 to_pixels(Uint32 window_id, ivec2 point) {
    ivec2 points{1};
    ivec2 pixels{1};
    if (SDL_Window* window = SDL_GetWindowFromID(window_id)) {
        SDL_GetWindowSize(window, &points.x, &points.y);
        SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    }
    return vec2{point} * vec2{pixels} / vec2{glm::max(points, 1)};
}

std::string label_of(const Bindings& bindings, Binding binding, SDL_GameControllerType make,
                     const Devices::KeyNamer& namer) {
    const std::string printed = cap_of(binding.layout, bindings.code(binding), make);
    return namer && binding.layout != Layout::gamepad ? namer(printed) : printed;
}

ButtonNames names_of(const Bindings& bindings, Layout layout, SDL_GameControllerType make,
                     const Devices::KeyNamer& namer = {}) {
    const auto cap = [&](Key key) {
        return label_of(bindings, {layout, key}, make, namer);
    };
    ButtonNames names{.pause = cap(Key::pause), .is_mouse = layout == Layout::mouse};
    names.taunt = names.is_mouse ? "" : cap(Key::taunt);
    for (std::size_t button = 0; button < names.buttons.size(); ++button) {
        names.buttons[button] = cap(static_cast<Key>(button));
    }
    if (layout == Layout::mouse) {
        names.stick = "↖";
    } else if (layout == Layout::gamepad) {
        names.stick = "LS";
    } else {
        names.stick = cap(Key::up) + cap(Key::left) + cap(Key::down) + cap(Key::right);
    }
    return names;
}

std::optional<Key> key_while_typing(SDL_Scancode place) {
    switch (place) {
    case SDL_SCANCODE_UP:
        return Key::up;
    case SDL_SCANCODE_DOWN:
        return Key::down;
    case SDL_SCANCODE_LEFT:
        return Key::left;
    case SDL_SCANCODE_RIGHT:
        return Key::right;
    case SDL_SCANCODE_RETURN:
        return Key::use;
    case SDL_SCANCODE_ESCAPE:
        return Key::pause;
    default:
        return std::nullopt;
    }
}

} // namespace

class Devices::Hardware {
public:
    Hardware() {
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
            throw Error(fmt::format("gamepads cannot be read: {}", SDL_GetError()));
        }
        SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    }

    ~Hardware() {
        devices.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    Hardware(const Hardware&) = delete;
    Hardware& operator=(const Hardware&) = delete;

    void handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_QUIT:
            signals.quit = true;
            break;
        case SDL_WINDOWEVENT:
            signals.focus_lost |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            handle_key(event.key);
            break;
        case SDL_TEXTINPUT:
            signals.typed += event.text.text;
            composing.clear();
            break;
        case SDL_TEXTEDITING:
            composing = event.edit.text;
            break;
        case SDL_TEXTEDITING_EXT:
            composing = event.editExt.text;
            SDL_free(event.editExt.text);
            break;
        case SDL_JOYDEVICEADDED:
            note_if_unmapped(event.jdevice.which);
            break;
        case SDL_MOUSEMOTION:
            is_gamepad_in_use = false;
            pointer = to_pixels(event.motion.windowID, {event.motion.x, event.motion.y});
            signals.pointed = pointer;
            signals.pointer_events.push_back({.at = pointer});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            handle_click(event.button);
            break;
        case SDL_MOUSEWHEEL:
            handle_wheel(event.wheel);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            plug_in(devices, event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            unplug(devices, event.cdevice.which);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const std::optional<DeviceId> pad = find_pad(devices, event.cbutton.which)) {
                set(*pad, event.cbutton.button, event.cbutton.state == SDL_PRESSED);
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const std::optional<DeviceId> pad = find_pad(devices, event.caxis.which)) {
                handle_axis(*pad, event.caxis);
            }
            break;
        default:
            break;
        }
    }

    /// Call it after a frame's events.
    void finish_frame(double seconds) {
        for (DeviceId device = 0; device < std::ssize(devices); ++device) {
            settle_stick(device);
            if (const std::optional<Key> key = devices[device].repeat.advance(seconds)) {
                signals.presses.push_back({device, *key});
            }
        }
        signals.composing = is_typing ? composing : "";
    }

    const Bindings& bindings_of(DeviceId device) const {
        const std::optional<Bindings>& own = devices[device].own_bindings;
        return own ? *own : bindings;
    }

    DeviceList devices{first_gamepad};
    Bindings bindings;
    KeyNamer namer;
    std::optional<Binding> awaited;
    bool is_typing = false;
    bool is_gamepad_in_use = false;
    std::string composing;
    vec2 pointer{};
    Signals signals;

private:
    void set(DeviceId device, int code, bool down) {
        const Layout layout = layout_of(device);
        if (awaited && down) {
            if (awaited->layout == layout) {
                bindings.bind(*awaited, code);
                signals.rebound = true;
            }
            return;
        }
        for (std::size_t index = 0; index < key_names.size(); ++index) {
            const auto key = static_cast<Key>(index);
            if (bindings_of(device).code({layout, key}) != code) {
                continue;
            }
            Switch& changed = devices[device].switches[index];
            changed.is_down = down;
            if (down) {
                ++changed.unseen_presses;
                press({device, key});
            } else {
                devices[device].repeat.release(key);
            }
        }
    }

    void press(Press pressed) {
        signals.presses.push_back(pressed);
        if (pressed.is_direction()) {
            devices[pressed.device].repeat.hold(pressed.key);
        }
        if (pressed.device >= mouse) {
            is_gamepad_in_use = pressed.device != mouse;
        }
    }

    void note_if_unmapped(int joystick_index) {
        if (SDL_IsGameController(joystick_index) == SDL_FALSE) {
            const char* name = SDL_JoystickNameForIndex(joystick_index);
            signals.unmapped.emplace_back(name != nullptr && is_utf8(name) ? name : "?");
        }
    }

    /// Unlike bindings, shortcuts go by the letter on the key.
    void note_shortcut(const SDL_KeyboardEvent& event) {
        const SDL_Keysym& key = event.keysym;
        const bool is_letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
        if (event.state == SDL_PRESSED && is_letter && (key.mod & KMOD_CTRL) != 0) {
            const char first = (key.mod & KMOD_SHIFT) != 0 ? 'A' : 'a';
            signals.shortcuts += static_cast<char>(first + key.sym - SDLK_a);
        }
    }

    void handle_key(const SDL_KeyboardEvent& event) {
        const SDL_Scancode place = event.keysym.scancode;
        const bool down = event.state == SDL_PRESSED;
        note_shortcut(event);
        if (place == SDL_SCANCODE_F11) {
            signals.toggle_full_screen |= down && event.repeat == 0;
        } else if (is_typing && down) {
            signals.typed += place == SDL_SCANCODE_BACKSPACE ? "\b" : "";
            if (const std::optional<Key> key = key_while_typing(place)) {
                signals.presses.push_back({right_keys, *key});
            }
        } else if (event.repeat == 0 && *SDL_GetScancodeName(place) != '\0') {
            // A key without a name could not be kept in a file.
            set(left_keys, place, down);
            set(right_keys, place, down);
        }
    }

    void handle_click(const SDL_MouseButtonEvent& event) {
        const bool down = event.state == SDL_PRESSED;
        const vec2 at = to_pixels(event.windowID, {event.x, event.y});
        if (down && event.button == SDL_BUTTON_LEFT && !awaited) {
            signals.clicked = at;
        }
        if (event.button <= SDL_BUTTON_RIGHT && !awaited) {
            signals.pointer_events.push_back(
                {.kind = down ? PointerEvent::Kind::pressed : PointerEvent::Kind::released,
                 .at = at,
                 .button = static_cast<PointerEvent::Button>(event.button - SDL_BUTTON_LEFT)});
        }
        if (event.button <= SDL_BUTTON_X2) {
            set(mouse, event.button, down);
        }
    }

    void handle_wheel(const SDL_MouseWheelEvent& event) {
        if (event.y != 0) {
            signals.pointer_events.push_back(
                {.kind = PointerEvent::Kind::scrolled, .at = pointer, .notches = event.y});
            const int code = event.y > 0 ? wheel_up : wheel_down;
            set(mouse, code, true);
            set(mouse, code, false);
        }
    }

    /// A trigger is a button, and a flick of the stick moves through a menu.
    void handle_axis(DeviceId device, const SDL_ControllerAxisEvent& event) {
        InputDevice& pad = devices[device];
        const float now = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
        if (event.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            const int side = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : 1;
            const bool down = is_pushed(now, pad.triggers.at(side));
            if (std::exchange(pad.triggers.at(side), down) != down) {
                set(device, left_trigger + side, down);
            }
        } else if (event.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
            // The two axes of one reading come one by one, and are weighed together.
            if (pad.has_moved.at(event.axis)) {
                settle_stick(device);
            }
            pad.stick[event.axis] = now;
            pad.has_moved.at(event.axis) = true;
        }
    }

    void settle_stick(DeviceId device) {
        InputDevice& pad = devices[device];
        if (std::exchange(pad.has_moved, {}) == std::array{false, false}) {
            return;
        }
        const std::optional<Key> before = std::exchange(pad.lean, lean_of(pad.stick, pad.lean));
        if (before && pad.lean != before) {
            pad.repeat.release(*before);
        }
        if (pad.lean && pad.lean != before && !awaited) {
            press({device, *pad.lean});
        }
    }
};

void Signals::append(const Signals& later) {
    presses.insert(presses.end(), later.presses.begin(), later.presses.end());
    pointed = later.pointed ? later.pointed : pointed;
    clicked = later.clicked ? later.clicked : clicked;
    typed += later.typed;
    composing = later.composing;
    unmapped.insert(unmapped.end(), later.unmapped.begin(), later.unmapped.end());
    pointer_events.insert(pointer_events.end(), later.pointer_events.begin(),
                          later.pointer_events.end());
    shortcuts += later.shortcuts;
    rebound = rebound || later.rebound;
    quit = quit || later.quit;
    focus_lost = focus_lost || later.focus_lost;
    toggle_full_screen = toggle_full_screen || later.toggle_full_screen;
}

Devices::Devices() : hardware_(std::make_unique<Hardware>()) {}

Devices::~Devices() = default;

Signals Devices::poll(double seconds) {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        hardware_->handle(event);
        if (hardware_->signals.rebound) {
            hardware_->awaited.reset();
        }
    }
    hardware_->finish_frame(seconds);
    return std::exchange(hardware_->signals, {});
}

bool Devices::is_gamepad_in_use() const {
    return hardware_->is_gamepad_in_use;
}

Controls Devices::take_controls(DeviceId device) {
    return hardware_->devices.at(device).take_controls();
}

void Devices::forget_presses(DeviceId device) {
    hardware_->devices.at(device).forget_presses();
}

void Devices::anchor_mouse(const Rect& zone) {
    constexpr float full_lean = 90;
    const vec2 pixel = glm::clamp(hardware_->pointer, zone.corner, zone.corner + zone.size);
    hardware_->devices.at(mouse).stick = limited((hardware_->pointer - pixel) / full_lean, 1);
}

void Devices::set_typing(bool is_typing) {
    if (std::exchange(hardware_->is_typing, is_typing) == is_typing) {
        return;
    }
    hardware_->composing.clear();
    if (is_typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

const Bindings& Devices::bindings() const {
    return hardware_->bindings;
}

void Devices::set_bindings(const Bindings& bindings) {
    hardware_->bindings = bindings;
}

void Devices::set_own_bindings(DeviceId gamepad, const std::optional<Bindings>& bindings) {
    BENDAY_ASSERT(gamepad >= first_gamepad);
    hardware_->devices.at(gamepad).own_bindings = bindings;
}

void Devices::set_key_namer(KeyNamer namer) {
    hardware_->namer = std::move(namer);
}

void Devices::rumble(DeviceId device, float strength, float seconds) {
    BENDAY_ASSERT(strength >= 0 && strength <= 1 && seconds >= 0);
    if (SDL_GameController* pad = hardware_->devices.at(device).pad.get()) {
        const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
        // A gamepad with no motors refuses, which is no fault.
        SDL_GameControllerRumble(pad, motor, motor, static_cast<Uint32>(1000 * seconds));
    }
}

void Devices::listen_for(std::optional<Binding> binding) {
    hardware_->awaited = binding;

    // A key that is down now may mean something else by the time that it is let go.
    for (InputDevice& device : hardware_->devices) {
        device.switches = {};
        device.repeat = {};
    }
}

bool Devices::is_connected(DeviceId device) const {
    return device < first_gamepad || hardware_->devices.at(device).pad != nullptr;
}

ButtonNames Devices::names(DeviceId device) const {
    BENDAY_ASSERT(device >= 0);
    const bool is_known = device < std::ssize(hardware_->devices);
    return names_of(
        is_known ? hardware_->bindings_of(device) : hardware_->bindings, layout_of(device),
        is_known ? hardware_->devices[device].make : SDL_CONTROLLER_TYPE_UNKNOWN, hardware_->namer);
}

std::string Devices::cap(Binding binding) const {
    return cap(binding, hardware_->bindings);
}

std::string Devices::cap(Binding binding, const Bindings& among) const {
    return label_of(among, binding, hardware_->devices.back().make, hardware_->namer);
}

ButtonNames Devices::gamepad_names() {
    return names_of({}, Layout::gamepad, SDL_CONTROLLER_TYPE_UNKNOWN);
}

} // namespace benday
