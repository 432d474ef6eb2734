#include "benday/platform/devices.hpp"

#include "benday/core/error.hpp"
#include "benday/geometry/vectors.hpp"
#include "benday/platform/internal/bindings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace benday {
namespace {

/// One key, which remembers taps until ticks have seen them.
struct Switch {
    bool is_down = false;
    bool was_shown = false;
    int unseen_presses = 0;

    /// Between two presses there is a tick of release, or the game would see only one.
    bool take() {
        if (unseen_presses == 0) {
            was_shown = is_down && was_shown;
        } else {
            was_shown = !was_shown;
            unseen_presses -= was_shown ? 1 : 0;
        }
        return was_shown;
    }
};

struct Device {
    std::array<Switch, key_count> switches{};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{
        nullptr, SDL_GameControllerClose};
    SDL_GameControllerType type = SDL_CONTROLLER_TYPE_UNKNOWN;
    std::string model;
    std::string serial; ///< Or else its port, which is the next best way to know it again.
    vec2 stick{};
};

std::string text_or_empty(const char* text) {
    return text ? text : "";
}

vec2 without_dead_zone(vec2 stick) {
    constexpr float dead_zone = 0.2f;
    constexpr float full_at = 0.95f;
    const float push =
        std::clamp((glm::length(stick) - dead_zone) / (full_at - dead_zone), 0.0f, 1.0f);
    return direction_of(stick) * push;
}

} // namespace

class Devices::Hardware {
public:
    Hardware() {
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
            throw Error(fmt::format("gamepads cannot be read: {}", SDL_GetError()));
        }
    }

    ~Hardware() {
        devices.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    Hardware(const Hardware&) = delete;
    Hardware& operator=(const Hardware&) = delete;

    void handle(const SDL_Event& event, Signals& signals) {
        switch (event.type) {
        case SDL_QUIT:
            signals.quit = true;
            break;
        case SDL_WINDOWEVENT:
            signals.focus_lost |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            handle_key(event.key, signals);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            plug_in(event.cdevice.which);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            unplug(event.cdevice.which);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            handle_button(event.cbutton, signals);
            break;
        case SDL_CONTROLLERAXISMOTION:
            handle_axis(event.caxis, signals);
            break;
        default:
            break;
        }
    }

    std::vector<Device> devices{keyboard_bindings.size()};

private:
    void set(DeviceId device, std::size_t key, bool down, Signals& signals) {
        Switch& changed = devices[device].switches[key];
        changed.is_down = down;
        if (down) {
            ++changed.unseen_presses;
            signals.presses.push_back({device, static_cast<Key>(key)});
        }
    }

    void handle_key(const SDL_KeyboardEvent& event, Signals& signals) {
        if (event.repeat != 0) {
            return;
        }
        const bool down = event.state == SDL_PRESSED;
        signals.toggle_full_screen |= down && event.keysym.scancode == SDL_SCANCODE_F11;
        for (const DeviceId half : {left_keys, right_keys}) {
            for (std::size_t key = 0; key < key_count; ++key) {
                if (keyboard_bindings[half][key] == event.keysym.scancode) {
                    set(half, key, down, signals);
                }
            }
        }
    }

    std::optional<DeviceId> find_pad(SDL_JoystickID instance) const {
        for (DeviceId device = 0; device < std::ssize(devices); ++device) {
            SDL_GameController* pad = devices[device].pad.get();
            if (pad && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == instance) {
                return device;
            }
        }
        return std::nullopt;
    }

    void handle_button(const SDL_ControllerButtonEvent& event, Signals& signals) {
        const std::optional<DeviceId> device = find_pad(event.which);
        for (std::size_t key = 0; key < key_count; ++key) {
            if (device && gamepad_bindings[key] == event.button) {
                set(*device, key, event.state == SDL_PRESSED, signals);
            }
        }
    }

    void handle_axis(const SDL_ControllerAxisEvent& event, Signals& signals) {
        const std::optional<DeviceId> device = find_pad(event.which);
        if (!device || event.axis > SDL_CONTROLLER_AXIS_LEFTY) {
            return;
        }
        // A flick of the stick moves through a menu.
        constexpr float flick = 0.6f;
        const bool is_across = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
        float& push = devices[*device].stick[is_across ? 0 : 1];
        const float now = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
        if (now > flick && push <= flick) {
            signals.presses.push_back({*device, is_across ? Key::right : Key::down});
        } else if (now < -flick && push >= -flick) {
            signals.presses.push_back({*device, is_across ? Key::left : Key::up});
        }
        push = now;
    }

    void plug_in(int index) {
        Device added;
        added.pad.reset(SDL_GameControllerOpen(index));
        if (!added.pad || find_pad(SDL_JoystickGetDeviceInstanceID(index))) {
            return;
        }
        added.type = SDL_GameControllerGetType(added.pad.get());
        added.model = text_or_empty(SDL_GameControllerName(added.pad.get()));
        added.serial = text_or_empty(SDL_GameControllerGetSerial(added.pad.get()));
        if (added.serial.empty()) {
            added.serial = text_or_empty(SDL_GameControllerPath(added.pad.get()));
        }
        slot_for(added) = std::move(added);
    }

    /// The place that this very gamepad left, or else one that a gamepad like it left.
    Device& slot_for(const Device& added) {
        for (const bool must_be_same : {true, false}) {
            for (Device& old : std::span(devices).subspan(keyboard_bindings.size())) {
                if (!old.pad && old.model == added.model &&
                    (!must_be_same || old.serial == added.serial)) {
                    return old;
                }
            }
        }
        return devices.emplace_back();
    }

    void unplug(SDL_JoystickID instance) {
        if (const std::optional<DeviceId> device = find_pad(instance)) {
            devices[*device].pad.reset();
            devices[*device].switches = {};
            devices[*device].stick = {};
        }
    }
};

Devices::Devices() : hardware_(std::make_unique<Hardware>()) {}

Devices::~Devices() = default;

Signals Devices::poll() {
    Signals signals;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        hardware_->handle(event, signals);
    }
    return signals;
}

Controls Devices::take_controls(DeviceId device) {
    Device& held = hardware_->devices.at(device);
    Controls controls;
    for (std::size_t button = 0; button < button_names.size(); ++button) {
        if (held.switches[button].take()) {
            controls.buttons.add(static_cast<Button>(button));
        }
    }
    const auto push = [&](Key key) {
        return held.switches[static_cast<std::size_t>(key)].take() ? 1.0f : 0.0f;
    };
    const vec2 keys{push(Key::right) - push(Key::left), push(Key::down) - push(Key::up)};
    const vec2 stick = limited(keys + without_dead_zone(held.stick), 1) * float{full_stick};
    controls.x = static_cast<int>(std::lround(stick.x));
    controls.y = static_cast<int>(std::lround(-stick.y));
    return controls;
}

void Devices::forget_presses(DeviceId device) {
    for (std::size_t key = 0; key < key_count; ++key) {
        Switch& each = hardware_->devices.at(device).switches[key];
        const bool is_direction = key >= button_names.size();
        each.unseen_presses = 0;
        each.was_shown = each.is_down && is_direction;
    }
}

bool Devices::is_connected(DeviceId device) const {
    return device <= right_keys || hardware_->devices.at(device).pad != nullptr;
}

ButtonNames Devices::names(DeviceId device) const {
    return device <= right_keys ? keyboard_names(device)
                                : names_on_gamepad(hardware_->devices.at(device).type);
}

ButtonNames Devices::gamepad_names() {
    return names_on_gamepad(SDL_CONTROLLER_TYPE_UNKNOWN);
}

} // namespace benday
