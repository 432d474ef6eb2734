#include "oddjobs/jobs/wobble_league/grounds/solids.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr Rigids::Kinds players = kind::bodies | kind::ball | kind::head;

Rigids::Body add_block(Roam& roam, const Block& block, Rigids::Kinds what = kind::scenery) {
    return roam.world.add(
        {.corners = block.corners(), .bounce = 1, .kind = what, .meets = players});
}

/// Unseen, and too high to jump. It runs along x or z.
Rigids::Body add_fence(Roam& roam, vec2 from, vec2 to) {
    constexpr float thickness = 1;
    const vec3 size = raised(glm::abs(to - from) + thickness, 40);
    return add_block(roam, {.at = raised((from + to) / 2.0f, -5), .size = size}, kind::fence);
}

void add_film_set(Roam& roam, int set) {
    const vec2 door = film_sets.at(set).door;
    const Block hut{.at = raised(door - vec2{0, FilmSet::hut.z / 2}), .size = FilmSet::hut};
    roam.swapped.emplace_back(outdoors, add_block(roam, hut));

    const float half = FilmSet::room.x / 2 + 0.5f;
    const std::array<vec2, 4> corners{{{-half, 0.5f},
                                       {half, 0.5f},
                                       {half, -0.5f - FilmSet::room.z},
                                       {-half, -0.5f - FilmSet::room.z}}};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 next = corners.at((corner + 1) % corners.size());
        roam.swapped.emplace_back(set, add_fence(roam, door + corners.at(corner), door + next));
    }
}

} // namespace

void add_solids(Roam& roam) {
    roam.world.add(
        {.bounce = 1,
         .grip = 1,
         .kind = kind::scenery,
         .meets = players,
         .terrain = std::make_shared<const benday::Mesh>(terrain_mesh(terrain_low, terrain_high))});
    for (const Hedge& hedge : roam.layout.hedges) {
        add_fence(roam, hedge.from, hedge.to);
    }
    for (const Barrier& barrier : roam.layout.barriers) {
        if (!roam.is_open(barrier.area)) {
            add_fence(roam, barrier.from, barrier.to);
        }
    }
    for (const Gate& gate : roam.layout.gates) {
        add_block(roam, {.at = on_terrain(gate.door()) - up, .size = {3.8f, 6, 0.5f}});
    }
    for (const Obstacle& obstacle : roam.layout.obstacles) {
        const bool is_low =
            obstacle.kind == Obstacle::Kind::rocks || obstacle.kind == Obstacle::Kind::crater;
        const vec3 size = raised(vec2{2 * obstacle.radius}, is_low ? 1.6f : 5);
        const Rigids::Body body =
            add_block(roam, {.at = on_terrain(obstacle.at) - up, .size = size});
        if (area_at(obstacle.at) == Area::film_lot) {
            roam.swapped.emplace_back(obstacle.set, body);
        }
    }
    for (int set = 0; set < std::ssize(film_sets); ++set) {
        add_film_set(roam, set);
    }
    swap_solids(roam);
}

void swap_solids(Roam& roam) {
    constexpr vec3 out_of_the_way{0, -200, 0};
    for (const auto& [set, body] : roam.swapped) {
        roam.world.put(body, {set == roam.set ? vec3{} : out_of_the_way});
    }
}

} // namespace oddjobs::wobble_league
