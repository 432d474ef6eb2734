#pragma once

#include "benday/core/fields.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

constexpr int most_seats = 4;

/// Seats count from 0 in code, and from 1 wherever people read them.
using SeatSet = std::bitset<most_seats>;

constexpr SeatSet every_seat{(1U << most_seats) - 1};

/// The set of one seat, or the empty set if the number is no seat's.
constexpr SeatSet only_seat(int seat) {
    return seat >= 0 && seat < most_seats ? SeatSet{1U << static_cast<unsigned>(seat)} : SeatSet{};
}

enum class Button { use, attack, dash, special, prev, next };

constexpr std::array<std::string_view, 6> button_names{"use",     "attack", "dash",
                                                       "special", "prev",   "next"};

class Buttons {
public:
    bool has(Button button) const {
        return (bits_ & bit(button)) != 0;
    }

    void add(Button button) {
        bits_ |= bit(button);
    }

    void remove(Button button) {
        bits_ &= ~bit(button);
    }

    /// The buttons that are down now and were not `before`.
    Buttons pressed_since(Buttons before) const {
        Buttons pressed;
        pressed.bits_ = bits_ & ~before.bits_;
        return pressed;
    }

    unsigned bits() const {
        return bits_;
    }

    bool operator==(const Buttons&) const = default;

    BENDAY_FIELDS(bits_);

private:
    static unsigned bit(Button button) {
        return 1U << static_cast<unsigned>(button);
    }

    unsigned bits_ = 0;
};

/// What the buttons are called on the device in a person's hand.
struct ButtonNames {
    std::string stick;
    std::array<std::string, button_names.size()> buttons;
    std::string pause;
    bool is_mouse = false;
    std::string taunt; ///< Empty on a mouse, which has no button to spare.

    const std::string& operator[](Button button) const {
        return buttons[static_cast<std::size_t>(button)];
    }
};

constexpr int full_stick = 100;

/// The stick and the buttons that a seat holds. Controls last until they change.
struct Controls {
    int x = 0; ///< To the right as the player holds the stick, from -100 to 100.
    int y = 0; ///< Upward, in the same range.
    Buttons buttons;

    bool operator==(const Controls&) const = default;

    BENDAY_FIELDS(x, y, buttons);
};

/// A verb and its arguments, none of which has a space in it. A command lasts one tick, and rules
/// ignore one that they do not know.
using Command = std::vector<std::string>;

/// All that one seat does in one tick, whether a person, a bot or a recording sits there.
struct Input {
    Controls controls;
    std::vector<Command> commands;

    /// Whether one of the commands is `fire EVENT`.
    bool fires(std::string_view event) const {
        return std::ranges::any_of(commands, [&](const Command& words) {
            return words.size() == 2 && words[0] == "fire" && words[1] == event;
        });
    }

    bool operator==(const Input&) const = default;
};

} // namespace benday
