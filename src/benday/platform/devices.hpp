#pragma once

#include "benday/geometry/vectors.hpp"
#include "benday/platform/bindings.hpp"
#include "benday/scene/camera.hpp"
#include "benday/scene/pointer.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace benday {

/// The keyboard is two devices and the mouse a third. Gamepads follow, and one that is plugged back
/// in gets its old id.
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

/// The input events since the last poll. Positions are in the window's pixels.
struct Signals {
    std::vector<Press> presses;
    std::optional<vec2> pointed;       ///< Where the pointer has moved to.
    std::optional<vec2> clicked;       ///< Where the left button was pressed, whatever its binding.
    std::string typed;                 ///< Text entered in typing mode. A backspace is '\b'.
    std::string composing;             ///< An input method's unfinished composition.
    std::vector<std::string> unmapped; ///< Names of new joysticks that have no gamepad mapping.
    std::vector<PointerEvent> pointer_events; ///< Every mouse event, in order.
    std::string shortcuts; ///< The letters pressed with Ctrl, as capitals if with Shift too.
    bool rebound = false;  ///< The press that `listen_for` waited for has come.
    bool quit = false;
    bool focus_lost = false;
    bool toggle_full_screen = false;

    /// Adds what a later poll has brought.
    void append(const Signals& later);
};

/// The keyboard, the mouse and gamepads.
class Devices {
public:
    Devices();
    ~Devices();

    /// Call it once a frame. Given the seconds since the last call, it repeats held directions.
    Signals poll(double seconds = 0);

    /// Whether a gamepad has been used more recently than the mouse.
    bool is_gamepad_in_use() const;

    /// A device's controls for one tick. Every tap since the last call shows for at least a tick,
    /// however short it was.
    Controls take_controls(DeviceId device);

    /// Drops the taps not yet taken and ignores the buttons that are down, so that a press that a
    /// menu has used does not reach the game.
    void forget_presses(DeviceId device);

    /// Sets the mouse's virtual stick, which leans from the nearest of these pixels toward the
    /// pointer.
    void anchor_mouse(const Rect& zone);

    /// In typing mode the keyboard gives text, and only the arrows, Return and Escape are presses.
    void set_typing(bool is_typing);

    const Bindings& bindings() const;
    void set_bindings(const Bindings& bindings);

    /// Gives one gamepad bindings of its own or, with none, the shared ones again.
    void set_own_bindings(DeviceId gamepad, const std::optional<Bindings>& bindings);

    /// Gives the players' word for a key or a mouse button, from its English one, such as "Space".
    using KeyNamer = std::function<std::string(const std::string& english)>;
    void set_key_namer(KeyNamer namer);

    /// Shakes a gamepad, with a strength from 0 to 1. Any other device ignores it.
    void rumble(DeviceId device, float strength, float seconds);

    /// Rebinds: the next press on that kind of device is given to the binding. No press is reported
    /// until then, or until this is called with no binding.
    void listen_for(std::optional<Binding> binding);

    bool is_connected(DeviceId device) const;

    /// The labels of a device's keys or buttons. A gamepad that was never plugged in has the
    /// default labels.
    ButtonNames names(DeviceId device) const;
    std::string cap(Binding binding) const;

    /// The label that a binding would have among other bindings.
    std::string cap(Binding binding, const Bindings& among) const;

    /// The default labels of a gamepad, for a program that has no `Devices`.
    static ButtonNames gamepad_names();

private:
    class Hardware;
    std::unique_ptr<Hardware> hardware_;
};

} // namespace benday
