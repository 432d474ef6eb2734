#include "oddjobs/jobs/wobble_league/grounds/bounds.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

const Animal& farthest_from(const Roam& roam, const Animal& animal) {
    return *std::ranges::max_element(roam.animals, {}, [&](const Animal& other) {
        return glm::distance(roam.centre_of(other), roam.centre_of(animal));
    });
}

/// A few steps short of another animal if there is room, so as not to land on it.
vec3 landing_near(const Roam& roam, vec3 other, vec2 side) {
    constexpr float drop = 3;
    const vec2 short_of = on_ground(other) + side * 4.0f;
    const bool has_room = area_at(short_of) == area_at(on_ground(other)) &&
                          depth_in_park(short_of) > 1 &&
                          !roam.world.cast(other, raised(short_of + side, other.y), kind::fence);
    return has_room && roam.room == outdoors
               ? raised(short_of, std::max(other.y, ground_height(short_of)) + drop)
               : other + raised(side * 0.4f, drop);
}

struct Roamer {
    Rigids::Body body = 0;
    float radius = 0;
    float bounce = 0;
};

/// The edge is a curve and no body, so it has no corner to catch on.
void keep_within_edge(Roam& roam, const Roamer& roamer) {
    benday::Stance stance = roam.world.stance(roamer.body);
    const float overlap = roamer.radius - depth_in_park(on_ground(stance.at));
    if (overlap > 0) {
        const vec3 inward = raised(inward_at(on_ground(stance.at)));
        const vec3 velocity = roam.world.velocity(roamer.body);
        const float outward_speed = std::max(-glm::dot(velocity, inward), 0.0f);
        stance.at += inward * overlap;
        roam.world.put(roamer.body, stance);
        roam.world.set_velocity(roamer.body,
                                velocity + inward * (outward_speed * (1 + roamer.bounce)));
    }
}

/// The terrain is a thin skin, which a hard knock could push a body through.
void keep_on_top(Roam& roam, const Roamer& roamer) {
    benday::Stance stance = roam.world.stance(roamer.body);
    const float lowest = ground_height(on_ground(stance.at)) + roamer.radius / 2;
    if (stance.at.y < lowest) {
        stance.at.y = lowest + roamer.radius / 2;
        roam.world.put(roamer.body, stance);
    }
}

} // namespace

void slip_past_obstacles(Roam& roam, int seat, const benday::Controls& controls) {
    constexpr float steepest = 0.6f;
    constexpr float persistence = 0.05f;
    const Animal& animal = roam.animals.at(seat);
    const vec2 stick = benday::limited(vec2{controls.x, -controls.y} / 100.0f, 1);
    for (const Rigids::Touch& touch : roam.world.touches()) {
        const Rigids::Body other = touch.one == animal.body ? touch.other : touch.one;
        if ((touch.one != animal.body && touch.other != animal.body) || !animal.is_in_control() ||
            std::abs(touch.normal.y) > steepest ||
            !std::ranges::binary_search(roam.solids.round, other)) {
            continue;
        }
        const vec2 away =
            benday::direction_of(roam.place_of(seat) - on_ground(roam.world.stance(other).at));
        if (glm::dot(stick, away) < 0) {
            const vec2 along = benday::right_of(away);
            const float speed = glm::length(stick) * roam.tuning.speed;
            // It keeps to the side that it has taken, or it would dither before the very middle.
            const vec3 velocity = roam.world.velocity(animal.body);
            const float side = glm::dot(stick + on_ground(velocity) * persistence, along);
            roam.world.set_velocity(animal.body,
                                    raised(along * std::copysign(speed, side), velocity.y));
        }
    }
}

void keep_together(Roam& roam, int seat, benday::Buttons down) {
    constexpr float leash = 22;
    constexpr float left_behind = 8;
    Animal& animal = roam.animals.at(seat);
    const vec3 other = roam.centre_of(farthest_from(roam, animal));
    const vec2 gap = on_ground(roam.centre_of(animal) - other);
    const bool asks =
        down.pressed_since(std::exchange(roam.held.at(seat), down)).has(rejoin_button);
    if (asks && glm::length(gap) > left_behind) {
        roam.put(animal, landing_near(roam, other, benday::direction_of(gap)), animal.facing);
        roam.report({Happening::dropped_in, roam.centre_of(animal), seat});
    } else if (glm::length(gap) > leash) {
        const vec3 outward = raised(glm::normalize(gap));
        const vec3 velocity = roam.world.velocity(animal.body);
        roam.world.set_velocity(animal.body,
                                velocity - outward * std::max(glm::dot(velocity, outward), 0.0f));
    }
}

void keep_in_park(Roam& roam) {
    constexpr float ball_bounce = 0.6f;
    for (Animal& animal : roam.animals) {
        if (roam.room == outdoors) {
            keep_within_edge(roam, {animal.body, body_radius});
        }
        keep_on_top(roam, {animal.body, body_radius});
        animal.neck.rein_in();
    }
    for (const Ball& ball : roam.balls) {
        keep_within_edge(roam, {ball.body, ball_radius, ball_bounce});
        keep_on_top(roam, {ball.body, ball_radius});
    }
}

} // namespace oddjobs::wobble_league
