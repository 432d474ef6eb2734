#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The film in which a portal throws the truck out into the village.
class Arrival {
public:
    explicit Arrival(const State& /*state*/) {}

    bool is_playing() const {
        return is_playing_;
    }

    void skip() {
        is_playing_ = false;
    }

    void advance() {}

    /// `resting` is the game's own camera, where the rail ends.
    benday::Camera camera(const benday::Camera& resting, float /*blend*/) const {
        return is_playing_ ? benday::Camera{} : resting;
    }

    /// Draws the portal, the truck and the captions. The scenery is there already.
    void draw(const benday::Frame& /*frame*/, const Glimpse& /*glimpse*/) {}

private:
    bool is_playing_ = false;
};

} // namespace oddjobs::bin_day
