#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

#include "oddjobs/jobs/wobble_league/grounds/solids.hpp"
#include "oddjobs/jobs/wobble_league/rules/motion.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// In a row, about a place.
void gather(Roam& roam, vec2 place, vec2 facing) {
    constexpr float spacing = 1.9f;
    float x = spacing * static_cast<float>(1 - std::ssize(roam.animals)) / 2;
    for (Animal& animal : roam.animals) {
        roam.put(animal, on_terrain(place + vec2{x, 0}), facing);
        x += spacing;
    }
}

const Animal& farthest_from(const Roam& roam, const Animal& animal) {
    return *std::ranges::max_element(roam.animals, {}, [&](const Animal& other) {
        return glm::distance(roam.centre_of(other), roam.centre_of(animal));
    });
}

/// One camera holds them all, so nobody can run farther from another than it can show.
void keep_together(Roam& roam, int seat, benday::Buttons down) {
    constexpr float leash = 22;
    constexpr float left_behind = 8;
    Animal& animal = roam.animals.at(seat);
    const vec3 other = roam.centre_of(farthest_from(roam, animal));
    const vec2 gap = on_ground(roam.centre_of(animal) - other);
    const bool asks =
        down.pressed_since(std::exchange(roam.held.at(seat), down)).has(rejoin_button);
    if (asks && glm::length(gap) > left_behind) {
        roam.put(animal, other + raised(benday::direction_of(gap) * 0.4f, 3), animal.facing);
        roam.report({Happening::dropped_in, roam.centre_of(animal), seat});
    } else if (glm::length(gap) > leash) {
        const vec3 outward = raised(glm::normalize(gap));
        const vec3 velocity = roam.world.velocity(animal.body);
        roam.world.set_velocity(animal.body,
                                velocity - outward * std::max(glm::dot(velocity, outward), 0.0f));
    }
}

/// The terrain is a thin skin, which a hard knock could push a body through.
void keep_on_top(Roam& roam, Rigids::Body body, float radius) {
    benday::Stance stance = roam.world.stance(body);
    const float lowest = ground_height(on_ground(stance.at)) + radius / 2;
    if (stance.at.y < lowest) {
        stance.at.y = lowest + radius / 2;
        roam.world.put(body, stance);
    }
}

void pick_up_finds(Roam& roam) {
    constexpr float reach = 1.8f;
    for (int find = 0; find < std::ssize(hidden_names); ++find) {
        for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
            const std::optional<vec3> place = roam.place_of_find(find);
            const Animal& animal = roam.animals[seat];
            if (place && std::min(glm::distance(*place, roam.centre_of(animal)),
                                  1.5f * glm::distance(*place, roam.head_of(animal))) < reach) {
                roam.member.found.set(find);
                roam.report({Happening::found, *place, seat, seat});
            }
        }
    }
}

void go_through(Roam& roam, int mat) {
    constexpr vec2 stride{0, 2.6f};
    const int door = mat - static_cast<int>(roam.layout.gates.size());
    if (roam.set != outdoors) {
        gather(roam, film_sets.at(roam.set).outer_mat() + stride, {0, 1});
        roam.set = outdoors;
    } else if (door >= 0) {
        gather(roam, film_sets.at(door).inner_mat() - stride, {0, -1});
        roam.set = door;
    } else {
        roam.gate = roam.layout.gates.at(mat);
        roam.is_over = true;
    }
    swap_solids(roam);
    roam.report({Happening::door_opened, roam.centre_of(roam.animals.front())});
}

void watch_mats(Roam& roam) {
    const std::vector<vec2> mats = roam.mats();
    const auto trodden = std::ranges::find_if(mats, [&](vec2 mat) {
        return std::ranges::any_of(roam.animals, [&](const Animal& animal) {
            return animal.is_in_control() &&
                   benday::within(on_ground(roam.centre_of(animal)), mat, mat_radius);
        });
    });
    const int mat = trodden == mats.end() ? nobody : static_cast<int>(trodden - mats.begin());
    roam.ticks_on_mat = mat == roam.mat && mat != nobody ? roam.ticks_on_mat + 1 : 0;
    roam.mat = mat;
    if (roam.ticks_on_mat >= mat_ticks) {
        go_through(roam, mat);
        roam.mat = nobody;
        roam.ticks_on_mat = 0;
    }
}

} // namespace

Roam::Roam(const benday::Options& options, const Tuning& numbers)
    : Field(options, numbers), RoamPart{.member = Membership::of(options),
                                        .held = std::vector<benday::Buttons>(options.seats)} {
    pools = {lake_water};
    add_solids(*this);
    add_animals();

    vec2 start = meeting_point;
    for (const Gate& one : layout.gates) {
        if (one.arena == member.gate && one.sport == Sport::soccer && is_open(area_at(one.mat))) {
            start = one.mat + vec2{0, 2.8f};
        }
    }
    gather(*this, start, {0, 1});
    put(add_ball(), on_terrain({5, -2}) + up * ball_radius);
}

bool Roam::is_open(Area area) const {
    return member.wins >= static_cast<int>(area);
}

std::optional<vec3> Roam::place_of_find(int find) const {
    constexpr float dangling_height = 4.1f;
    const HidingPlace& place = layout.hiding_places.at(find);
    if (member.found[find] || place.set != set) {
        return std::nullopt;
    }
    return place.is_carried ? raised(layout.robot(0, tick).position, dangling_height)
                            : on_terrain(place.at) + up * 0.7f;
}

std::vector<vec2> Roam::mats() const {
    if (set != outdoors) {
        return {film_sets.at(set).inner_mat()};
    }
    std::vector<vec2> all;
    all.reserve(layout.gates.size() + film_sets.size());
    for (const Gate& one : layout.gates) {
        all.push_back(one.mat);
    }
    for (const FilmSet& film : film_sets) {
        all.push_back(film.outer_mat());
    }
    return all;
}

void step(Roam& roam, std::span<const benday::Input> inputs) {
    if (roam.is_over) {
        return;
    }
    if (!start_tick(roam, inputs)) {
        ++roam.tick;
        return;
    }
    for (int seat = 0; seat < std::ssize(roam.animals); ++seat) {
        keep_together(roam, seat, inputs[seat].controls.buttons);
    }
    move_world(roam);
    for (Animal& animal : roam.animals) {
        keep_on_top(roam, animal.body, body_radius);
        animal.neck.rein_in();
    }
    for (const Ball& ball : roam.balls) {
        keep_on_top(roam, ball.body, ball.radius);
    }
    pick_up_finds(roam);
    watch_mats(roam);
    ++roam.tick;
}

} // namespace oddjobs::wobble_league
