#pragma once

#include "benday/play/input.hpp"

#include <memory>

namespace benday {

/// The keyboard is two devices. Gamepads follow, and one that is plugged back in gets its old
/// number.
using DeviceId = int;
constexpr DeviceId left_keys = 0;
constexpr DeviceId right_keys = 1;

/// Everything that can be pressed. The first six are the `Button`s.
enum class Key { use, attack, dash, special, prev, next, up, down, left, right, pause };

struct Press {
    DeviceId device = left_keys;
    Key key = Key::use;
};

/// What has happened since the last poll.
struct Signals {
    std::vector<Press> presses;
    bool quit = false;
    bool focus_lost = false;
    bool toggle_full_screen = false;
};

/// Keyboards and gamepads. Keys are bound by their place, and named by the user's layout.
class Devices {
public:
    Devices();
    ~Devices();

    /// Call it once a frame.
    Signals poll();

    /// What a device holds, for one tick. Every tap since the last call shows for at least a tick,
    /// however short it was.
    Controls take_controls(DeviceId device);

    /// Drops the taps not yet taken and ignores the buttons that are down, so that what a menu has
    /// used does not reach the game.
    void forget_presses(DeviceId device);

    bool is_connected(DeviceId device) const;
    ButtonNames names(DeviceId device) const;

    /// A gamepad's usual names, for showing before one is plugged in.
    static ButtonNames gamepad_names();

private:
    class Hardware;
    std::unique_ptr<Hardware> hardware_;
};

} // namespace benday
