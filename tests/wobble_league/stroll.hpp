#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"
#include "wobble_league/kickabout.hpp"

namespace oddjobs::wobble_league {

inline benday::Options visit(int wins, int seats = 2) {
    benday::Options options = options_for("paint-ball", grounds_name, seats);
    options.extras["wins"] = std::to_string(wins);
    return options;
}

/// A visit by two animals, whose controls a test holds.
struct Stroll {
    explicit Stroll(int wins = 3) : roam(visit(wins), usual_tuning()) {}

    void put(int seat, vec2 place) {
        roam.put(roam.animals.at(seat), on_surface(place), {0, -1});
    }

    void put_both(vec2 place) {
        put(0, place);
        put(1, place + vec2{2, 2});
    }

    void play(int ticks, const benday::Controls& first = {}, const benday::Controls& second = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step(roam, std::array{benday::Input{first}, benday::Input{second}});
        }
    }

    /// Goes in by a room's door.
    void enter(int room) {
        put_both(rooms.at(room).outer_mat());
        play(mat_ticks + 2);
    }

    vec2 at(int seat = 0) const {
        return roam.place_of(seat);
    }

    Roam roam;
};

inline benday::Controls running_toward(vec2 way) {
    const vec2 stick = benday::direction_of(way) * 100.0f;
    return holding(static_cast<int>(stick.x), static_cast<int>(-stick.y));
}

} // namespace oddjobs::wobble_league
