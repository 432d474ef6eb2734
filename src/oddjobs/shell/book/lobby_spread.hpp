#pragma once

#include "oddjobs/shell/book/spread.hpp"

namespace oddjobs {

/// A spread on whose left page people join and dress, and bots are let in or not.
class LobbySpread : public Spread {
public:
    using Spread::Spread;

    void advance() override;

    /// Takes the presses by which people join, leave and change their own clothes.
    void hear(benday::Signals& signals) override;

    void draw_left(Pen& pen) override;

private:
    bool takes(const benday::Press& press);
    void change_costume(int seat, int skins, int colours);
    void draw_seat(Pen& pen, int seat);

    int ticks_ = 0;
    std::array<int, benday::most_seats> waves_until_{};
};

} // namespace oddjobs
