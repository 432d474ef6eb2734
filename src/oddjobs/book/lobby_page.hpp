#pragma once

#include "oddjobs/book/page.hpp"

#include <optional>
#include <string_view>

namespace oddjobs {

/// A page on whose left page people join and dress, and bots are let in or not.
class LobbyPage : public Page {
public:
    using Page::Page;

    void advance() override;

    /// Takes the presses by which people join, leave and change their own clothes.
    void hear(benday::Signals& signals) override;

    /// Whoever joins or dresses is looked at.
    std::optional<vec2> spotlight() const override;
    void draw_left(Pen& pen) override;

protected:
    /// The two choices that dress a seat, by their keys in the locale.
    struct Looks {
        std::string first_key;
        std::string second_key;
        Colour second_colour;
        Colour seat_colour;
        std::string_view second_icon; ///< If its name does not say what it dresses.
    };

    // Unless a job has a cast of its own, these show and dress the crew.
    virtual void draw_line_up(const benday::Frame& frame, benday::SeatSet waving, float seconds);
    virtual Looks looks_of(int seat) const;
    virtual void step_looks(int seat, int firsts, int seconds);

    /// Of the keys of its title and its hint.
    virtual std::string key_prefix() const;

    float seconds() const;
    /// By people or by bots.
    virtual benday::SeatSet seats_filled() const;
    virtual void draw_bots_switch(Pen& pen);

private:
    bool takes(const benday::Press& press);
    void change_costume(int seat, int firsts, int seconds);
    void draw_seat(Pen& pen, int seat);

    int ticks_ = 0;
    std::array<int, benday::most_seats> waves_until_{};
};

} // namespace oddjobs
