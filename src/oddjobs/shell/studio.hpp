#pragma once

#include "oddjobs/career/save.hpp"
#include "oddjobs/shell/stage.hpp"

namespace oddjobs {

/// Who is to be posed, and with what.
struct Party {
    int seats = benday::most_seats;
    std::array<benday::Costume, benday::most_seats> costumes;
    bin_day::Extras extras;
    int money = 0;
};

/// The crew of the save's last game, with the gear of its run.
Party party_in(const Save& save);

/// Poses the crew and the lorry outside any level.
class Studio {
public:
    Studio();
    ~Studio();

    /// Four places side by side, of which those in `present` are filled and those in `waving`
    /// cheer.
    void draw_line_up(const benday::Frame& frame, const Party& party, benday::SeatSet present,
                      benday::SeatSet waving, float seconds);

    /// The crew in a row, each on a step that is higher for a better place. Those in place 0 cheer.
    void draw_podium(const benday::Frame& frame, const Party& party,
                     const std::array<int, benday::most_seats>& places, float seconds);

    /// The lorry and the crew on a turntable.
    void draw_showroom(const benday::Frame& frame, const Party& party, float seconds);

    /// The ice-cream truck on that turntable.
    void draw_truck(const benday::Frame& frame, int livery, float seconds);

    struct Polaroids {
        benday::ImageRef whole;
        benday::ImageRef losing_gear; ///< The gear is half transparent.
    };

    /// Taken again only when the party has changed. Call it between frames.
    const Polaroids& polaroids(Stage& stage, const Party& party);

private:
    class Set;
    std::unique_ptr<Set> set_;
};

} // namespace oddjobs
