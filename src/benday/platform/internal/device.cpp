#include "benday/platform/internal/device.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace benday {
namespace {

float push_toward(Key direction, vec2 stick) {
    const float along = direction == Key::left || direction == Key::right ? stick.x : stick.y;
    return direction == Key::left || direction == Key::up ? -along : along;
}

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

/// The place that this very gamepad left, or else one that a gamepad like it left.
InputDevice& slot_for(DeviceList& devices, const InputDevice& added) {
    for (const bool must_be_same : {true, false}) {
        for (InputDevice& old : std::span(devices).subspan(first_gamepad)) {
            if (!old.pad && old.model == added.model &&
                (!must_be_same || old.serial == added.serial)) {
                return old;
            }
        }
    }
    return devices.emplace_back();
}

} // namespace

bool is_pushed(float amount, bool was_pushed) {
    constexpr float press_at = 0.6f;
    constexpr float release_at = 0.4f;
    return was_pushed ? amount > release_at : amount >= press_at;
}

std::optional<Key> lean_of(vec2 stick, std::optional<Key> before) {
    if (before && is_pushed(push_toward(*before, stick), true)) {
        return before;
    }
    const Key larger = std::ranges::max({Key::up, Key::down, Key::left, Key::right}, {},
                                        [&](Key each) { return push_toward(each, stick); });
    return is_pushed(push_toward(larger, stick), false) ? std::optional(larger) : std::nullopt;
}

void AutoRepeat::hold(Key direction) {
    constexpr double first_wait = 0.4;
    held_ = direction;
    seconds_left_ = first_wait;
}

void AutoRepeat::release(Key direction) {
    if (held_ == direction) {
        held_.reset();
    }
}

std::optional<Key> AutoRepeat::advance(double seconds) {
    constexpr double interval = 0.12;
    // A frame that stalls must not turn a tap into two.
    seconds_left_ -= std::min(seconds, interval);
    if (!held_ || seconds_left_ > 0) {
        return std::nullopt;
    }
    seconds_left_ = interval;
    return held_;
}

bool Switch::take() {
    if (unseen_presses == 0) {
        was_shown = is_down && was_shown;
    } else {
        was_shown = !was_shown;
        unseen_presses -= was_shown ? 1 : 0;
    }
    return was_shown;
}

Controls InputDevice::take_controls() {
    Controls controls;
    for (std::size_t button = 0; button < button_names.size(); ++button) {
        if (switches[button].take()) {
            controls.buttons.add(static_cast<Button>(button));
        }
    }
    const auto push = [&](Key key) {
        return switches[static_cast<std::size_t>(key)].take() ? 1.0f : 0.0f;
    };
    const vec2 keys{push(Key::right) - push(Key::left), push(Key::down) - push(Key::up)};
    const vec2 pushed = limited(keys + without_dead_zone(stick), 1) * float{full_stick};
    controls.x = static_cast<int>(std::lround(pushed.x));
    controls.y = static_cast<int>(std::lround(-pushed.y));
    return controls;
}

void InputDevice::forget_presses() {
    repeat = {};
    for (std::size_t key = 0; key < switches.size(); ++key) {
        const bool is_direction = key >= button_names.size();
        switches[key].unseen_presses = 0;
        switches[key].was_shown = switches[key].is_down && is_direction;
    }
}

std::optional<DeviceId> find_pad(const DeviceList& devices, SDL_JoystickID instance) {
    for (DeviceId device = first_gamepad; device < std::ssize(devices); ++device) {
        SDL_GameController* pad = devices[device].pad.get();
        if (pad && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == instance) {
            return device;
        }
    }
    return std::nullopt;
}

void plug_in(DeviceList& devices, int joystick_index) {
    InputDevice added;
    added.pad.reset(SDL_GameControllerOpen(joystick_index));
    if (!added.pad || find_pad(devices, SDL_JoystickGetDeviceInstanceID(joystick_index))) {
        return;
    }
    added.make = SDL_GameControllerGetType(added.pad.get());
    added.model = text_or_empty(SDL_GameControllerName(added.pad.get()));
    added.serial = text_or_empty(SDL_GameControllerGetSerial(added.pad.get()));
    if (added.serial.empty()) {
        added.serial = text_or_empty(SDL_GameControllerPath(added.pad.get()));
    }
    InputDevice& slot = slot_for(devices, added);
    slot = std::move(added);
}

void unplug(DeviceList& devices, SDL_JoystickID instance) {
    if (const std::optional<DeviceId> device = find_pad(devices, instance)) {
        InputDevice& gone = devices[*device];
        gone.pad.reset();
        gone.switches = {};
        gone.stick = {};
        gone.triggers = {};
        gone.lean.reset();
        gone.repeat = {};
    }
}

} // namespace benday
