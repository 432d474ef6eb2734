#include "oddjobs/jobs/bin_day/editor/map_survey.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {

MapSurvey::MapSurvey(const StreetMap& map, const std::string& seed, const Tuning& tuning)
    : town(with_room_for_goal(make_town(seed, map), tuning)), reach(town, tuning),
      scenery_(town, {.depot = reach.start.tile}) {}

std::vector<vec2> MapSurvey::track_to(Tile goal) const {
    const bool has_start = !reach.fault || reach.fault == MapFault::too_small;
    if (!has_start || !town.roads.is_road(goal) || goal == reach.start.tile) {
        return {};
    }
    const Route route = benday::Router(town.roads, goal).route_from(reach.start);
    if (route.empty()) {
        return {};
    }
    const benday::Pose start{town.roads.centre(reach.start.tile), direction(reach.start.heading)};
    return lay_lane_track(town.roads, route, start, town.parked_cars(), lane_in(town)).points();
}

void MapSurvey::show(const benday::Frame& frame, Tile focus, std::span<const vec2> track) {
    const benday::Orbit orbit{
        .target = benday::raised(town.roads.centre(focus)), .distance = 56, .pitch = 52};
    const benday::Viewport viewport{.camera = {.eye = orbit.eye(), .target = orbit.target},
                                    .area = frame.area.value_or(frame.scene.whole()),
                                    .background = palette::lawn};
    frame.scene.viewports.push_back(viewport);
    scenery_.add_to(frame.scene, viewport);
    benday::Chalk chalk(viewport);
    chalk.pick(palette::yellow, 9);
    chalk.path(track);
    chalk.add_to(frame.scene);
}

} // namespace oddjobs::bin_day
