#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include <array>

namespace oddjobs::wobble_league {

/// The clubhouse's shelf, with a place for each cup's trophy.
class TrophyShelf {
public:
    /// The chosen cup's turns.
    void draw(const benday::Frame& frame, const Trophies& trophies, int chosen, float seconds);

private:
    std::array<benday::MeshRef, cup_names.size()> cups_;
    Trophies modelled_{};
};

} // namespace oddjobs::wobble_league
