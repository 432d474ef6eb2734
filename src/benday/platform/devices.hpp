#pragma once

#include "benday/geometry/vectors.hpp"
#include "benday/platform/bindings.hpp"
#include "benday/scene/pointer.hpp"

#include <memory>
#include <optional>

namespace benday {

/// The keyboard is two devices and the mouse a third. Gamepads follow, and one that is plugged back
/// in gets its old number.
using DeviceId = int;
constexpr DeviceId left_keys = 0;
constexpr DeviceId right_keys = 1;
constexpr DeviceId mouse = 2;
constexpr DeviceId first_gamepad = 3;

struct Press {
    DeviceId device = left_keys;
    Key key = Key::use;

    bool is_direction() const {
        return key >= Key::up && key <= Key::right;
    }
};

/// What has happened since the last poll. Places are in the window's pixels.
struct Signals {
    std::vector<Press> presses;
    std::optional<vec2> pointed; ///< Where the pointer has moved to.
    std::optional<vec2> clicked; ///< By the left button, whatever that is bound to.
    std::string typed;           ///< While typing. A backspace is '\b'.
    std::string composing; ///< What an input method has begun, for as long as it is unfinished.
    std::vector<std::string> unmapped; ///< Names of new joysticks whose buttons are not known.
    std::vector<PointerEvent> pointer_events; ///< All that the mouse did, in order.
    std::string shortcuts; ///< The letters pressed with Ctrl, as capitals if with Shift too.
    bool rebound = false;  ///< The press that `listen_for` waited for has come.
    bool quit = false;
    bool focus_lost = false;
    bool toggle_full_screen = false;
};

/// The keyboard, the mouse and gamepads.
class Devices {
public:
    Devices();
    ~Devices();

    /// Call it once a frame. Given the time since the last, it repeats directions that are held.
    Signals poll(double seconds = 0);

    /// Whether a gamepad has been used since the mouse was.
    bool is_gamepad_in_use() const;

    /// What a device holds, for one tick. Every tap since the last call shows for at least a tick,
    /// however short it was.
    Controls take_controls(DeviceId device);

    /// Drops the taps not yet taken and ignores the buttons that are down, so that what a menu has
    /// used does not reach the game.
    void forget_presses(DeviceId device);

    /// The mouse's stick leans from this pixel toward the pointer.
    void anchor_mouse(vec2 pixel);

    /// While typing, the keyboard gives text, and only the arrows, Return and Escape are presses.
    void set_typing(bool is_typing);

    const Bindings& bindings() const;
    void set_bindings(const Bindings& bindings);

    /// The next press on that kind of device goes to the binding. Until then, or until this is
    /// called with nothing, no press is reported.
    void listen_for(std::optional<Binding> binding);

    bool is_connected(DeviceId device) const;

    /// What is printed on the keys. A gamepad that was never plugged in has the usual names.
    ButtonNames names(DeviceId device) const;
    std::string cap(Binding binding) const;

    /// A gamepad's usual names, for where there are no devices.
    static ButtonNames gamepad_names();

private:
    class Hardware;
    std::unique_ptr<Hardware> hardware_;
};

} // namespace benday
