#pragma once

#include "oddjobs/shell/book/desk.hpp"
#include "oddjobs/shell/book/pen.hpp"

namespace oddjobs {

/// The left page on which people join and dress, and bots are let in or not.
class Lobby {
public:
    explicit Lobby(Desk& desk);

    void advance();

    /// Takes the presses by which people join, leave and change their own clothes.
    void hear(benday::Signals& signals);

    void draw(Pen& pen);

private:
    bool takes(const benday::Press& press);
    void change_costume(int seat, int skins, int colours);
    void draw_seat(Pen& pen, int seat);

    Desk& desk_;
    int ticks_ = 0;
    std::array<int, benday::most_seats> waves_until_{};
};

} // namespace oddjobs
