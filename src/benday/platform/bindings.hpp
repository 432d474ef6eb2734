#pragma once

#include "benday/play/input.hpp"

namespace benday {

/// The actions that can be bound. The first six are the `Button`s.
enum class Key { use, attack, dash, special, prev, next, up, down, left, right, pause, taunt };

constexpr std::array<std::string_view, 12> key_names{"use",  "attack", "dash",  "special",
                                                     "prev", "next",   "up",    "down",
                                                     "left", "right",  "pause", "taunt"};

/// A kind of device, which has bindings of its own. The keyboard counts as two.
enum class Layout { left_keys, right_keys, mouse, gamepad };

constexpr std::array<std::string_view, 4> layout_names{"left_keys", "right_keys", "mouse",
                                                       "gamepad"};

/// One entry in the table of bindings: an action on a kind of device.
struct Binding {
    Layout layout = Layout::left_keys;
    Key key = Key::use;

    /// False for the mouse's directions, since it steers toward its pointer, and for its taunt.
    bool exists() const;

    bool operator==(const Binding&) const = default;
};

/// Which key or button does what. Keys are bound by their physical position (scancode). Every
/// binding always has a key or button, and no two share one, so no action can become impossible.
class Bindings {
public:
    Bindings();

    /// The name of the bound key or button, which is the same under every keyboard layout.
    std::string name(Binding binding) const;

    /// Binds a key or button. Any binding that had it gets this binding's old one. Throws `Error`
    /// if the device has no key or button of that name.
    void bind(Binding binding, std::string_view name);

    /// Like `name` and `bind`, with the system's numeric codes.
    int code(Binding binding) const;
    void bind(Binding binding, int code);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<int, key_names.size()>, layout_names.size()> codes_{};
};

} // namespace benday
