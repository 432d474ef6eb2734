#include "oddjobs/jobs/bin_day/variants/easel.hpp"

#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

namespace oddjobs::bin_day {

Easel::Easel(const State& shown, const benday::Frame& drawn)
    : state(shown), scene(drawn.scene),
      lag_(shown.world.clock > 0 && shown.world.ending == Ending::not_yet ? 1 - drawn.blend : 0) {}

float Easel::clock() const {
    return static_cast<float>(state.world.clock) - lag_;
}

float Easel::seconds() const {
    return scene.seconds;
}

vec2 Easel::between(vec2 position, vec2 velocity) const {
    return position - velocity * (lag_ * benday::seconds_per_tick);
}

bool Easel::is_near(vec2 place) const {
    constexpr float in_sight = 60;
    return benday::within(place, state.world.truck.pose.position, in_sight);
}

benday::vec3 Easel::standing(vec2 point) const {
    return benday::raised(point, ground_height(state.town(), point));
}

benday::Placement Easel::facing(vec2 position, vec2 forward) {
    return {.at = benday::raised(position), .yaw = benday::yaw_toward(forward)};
}

void Easel::put(const benday::MeshRef& mesh, const benday::mat4& transform,
                const benday::Thing& style) const {
    art::add_part(scene, mesh, transform, style);
}

void Easel::spread(const benday::MeshRef& patch, vec2 position, float radius) const {
    constexpr float over_paint = 0.04f;
    // Each patch lies at an angle of its own.
    const benday::Placement placement{.at = standing(position) + benday::vec3{0, over_paint, 0},
                                      .yaw = 97 * (position.x + position.y),
                                      .scale = {radius, 1, radius}};
    put(patch, placement.matrix(), {.surface = benday::Surface::ground});
}

} // namespace oddjobs::bin_day
