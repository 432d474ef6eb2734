#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/level/reach.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"

namespace oddjobs::bin_day {

/// What follows from a map, for showing it while it is drawn. Tiles and points are the town's.
class MapSurvey {
public:
    MapSurvey(const StreetMap& map, const std::string& seed, const Tuning& tuning);
    MapSurvey(const MapSurvey&) = delete;
    MapSurvey& operator=(const MapSurvey&) = delete;

    /// The truck's line from the depot to a street. Empty if there is no way.
    std::vector<vec2> track_to(Tile goal) const;

    /// Adds the streets round a tile as the game would show them, with the truck's line on them.
    void show(const benday::Frame& frame, Tile focus, std::span<const vec2> track);

    Town town;
    Reach reach;

private:
    Scenery scenery_;
};

} // namespace oddjobs::bin_day
