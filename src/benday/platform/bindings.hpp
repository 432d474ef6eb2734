#pragma once

#include "benday/play/input.hpp"

namespace benday {

/// Everything that can be pressed. The first six are the `Button`s.
enum class Key { use, attack, dash, special, prev, next, up, down, left, right, pause };

constexpr std::array<std::string_view, 11> key_names{
    "use", "attack", "dash", "special", "prev", "next", "up", "down", "left", "right", "pause"};

/// A kind of device, which has bindings of its own. The keyboard is two.
enum class Layout { left_keys, right_keys, mouse, gamepad };

constexpr std::array<std::string_view, 4> layout_names{"left_keys", "right_keys", "mouse",
                                                       "gamepad"};

/// A place in the table of bindings.
struct Binding {
    Layout layout = Layout::left_keys;
    Key key = Key::use;

    /// A mouse has no directions: its character runs to the pointer.
    bool exists() const;

    bool operator==(const Binding&) const = default;
};

/// Which key or button does what. Keys are bound by their place on the keyboard. Every binding
/// always has one, and no two share it, so nothing can become impossible to press.
class Bindings {
public:
    Bindings();

    /// The key or button, as a name that is the same under every keyboard layout.
    std::string name(Binding binding) const;

    /// Whatever had that key or button gets this binding's old one. Throws `Error` for a name that
    /// is none of the device's.
    void bind(Binding binding, std::string_view name);

    /// The same, in the system's numbers.
    int code(Binding binding) const;
    void bind(Binding binding, int code);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<int, key_names.size()>, layout_names.size()> codes_{};
};

} // namespace benday
