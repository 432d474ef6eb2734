#pragma once

#include "benday/geometry/vectors.hpp"
#include "benday/platform/bindings.hpp"
#include "benday/platform/devices.hpp"
#include "benday/platform/internal/codes.hpp"

#include <optional>

namespace benday {

/// Whether a stick or trigger counts as pressed. The gap between pressing and letting go is the
/// hysteresis that keeps noise from pressing it twice.
bool is_pushed(float amount, bool was_pushed);

/// The one direction that a stick holds in a menu: the one that it held before, for as long as that
/// is pushed, or else that of its larger axis.
std::optional<Key> lean_of(vec2 stick, std::optional<Key> before);

/// Repeats a held direction, as a keyboard repeats a letter.
class AutoRepeat {
public:
    void hold(Key direction);

    /// Does nothing if another direction has been held since.
    void release(Key direction);

    /// The direction, each time that it is due.
    std::optional<Key> advance(double seconds);

private:
    std::optional<Key> held_;
    double seconds_left_ = 0;
};

/// One key, which remembers taps until ticks have seen them.
struct Switch {
    bool is_down = false;
    bool was_shown = false;
    int unseen_presses = 0;

    /// Between two presses there is a tick of release, or the game would see only one.
    bool take();
};

struct InputDevice {
    std::array<Switch, key_names.size()> switches{};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{
        nullptr, SDL_GameControllerClose};
    SDL_GameControllerType make = SDL_CONTROLLER_TYPE_UNKNOWN;
    std::string model;
    std::string serial; ///< Or else its port, which is the next best way to know it again.
    vec2 stick{};
    std::array<bool, 2> triggers{};
    std::optional<Key> lean;         ///< What the stick holds in a menu.
    std::array<bool, 2> has_moved{}; ///< Each axis of the stick, since `lean` was worked out.
    AutoRepeat repeat;
    std::optional<Bindings> own_bindings;

    Controls take_controls();
    void forget_presses();
};

/// By `DeviceId`.
using DeviceList = std::vector<InputDevice>;

std::optional<DeviceId> find_pad(const DeviceList& devices, SDL_JoystickID instance);
void plug_in(DeviceList& devices, int joystick_index);
void unplug(DeviceList& devices, SDL_JoystickID instance);

} // namespace benday
