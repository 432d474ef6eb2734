#pragma once

#include "oddjobs/jobs/wobble_league/grounds/terrain.hpp"
#include "oddjobs/jobs/wobble_league/rules/animal.hpp"

namespace oddjobs::wobble_league {

/// Each takes as many wins to open as its number.
enum class Area { meadow, forest, lake, film_lot };

constexpr std::array<std::string_view, 4> area_names{"meadow", "forest", "lake", "film-lot"};

Area area_at(vec2 place);

/// In place of the number of a room.
constexpr int outdoors = -1;

constexpr float mat_radius = 1.2f;
/// An animal is on a mat as soon as any of its body is.
constexpr float mat_reach = mat_radius + body_radius;
/// For one that stands still, the ring round its feet is enough.
constexpr float standing_mat_reach = mat_radius + 1.2f;
constexpr vec2 meeting_point{0, 1};

/// A mat lies so far before its door, so that one who walks into the door is left standing on it.
constexpr vec2 doorstep{0, 1.3f};

/// Standing on its mat leads to a match of the sport that its wheel shows.
struct Gate {
    static constexpr vec2 house{6, 4};

    vec2 mat() const;
    vec2 wheel() const;

    vec2 door{}; ///< The middle of its south wall.
};

/// In the order of `Arena`.
inline constexpr std::array gates{Gate{{0, -7}}, Gate{{42, -9.5f}}, Gate{{-41, -9.5f}},
                                  Gate{{23, -43}}};
static_assert(gates.size() == arena_names.size());

/// A building, and the far larger room that is in it. Both have the door in the middle of their
/// south wall.
struct Room {
    static constexpr vec3 size{19, 7, 12};

    vec2 outer_mat() const;
    vec2 inner_mat() const;
    vec2 middle() const;

    /// From the floor. It is 0 on it.
    float distance_to(vec2 place) const;

    std::string_view name;
    vec2 door{};
    vec2 house{};
};

constexpr int clubhouse = 0;
constexpr int desert_set = 1;
constexpr int moon_set = 2;

inline constexpr std::array rooms{Room{"clubhouse", {-13, -8}, {11, 6}},
                                  Room{"desert", {-4, -43}, {9, 6}},
                                  Room{"moon", {9, -43}, {9, 6}}};

/// Where a cup's trophy stands in the clubhouse.
vec2 plinth_of(int cup);

/// The neck of land that leads into an area, which is barred until the area opens.
struct Barrier {
    /// A point of the path, so far into the area.
    vec2 beyond(float metres) const;

    Area area{};
    vec2 middle{};
    vec2 onward{};
};

inline constexpr std::array barriers{Barrier{Area::forest, {-28.8f, -1}, {-1, 0}},
                                     Barrier{Area::lake, {33, 0.5f}, {1, 0}},
                                     Barrier{Area::film_lot, {12.4f, -16}, {0, -1}}};

/// Something solid and round that stands on the terrain.
struct Obstacle {
    enum class Kind {
        tree,
        pine,
        rock,
        parasol,
        boat,
        lamp,
        camera,
        cactus,
        barrel,
        rocket,
        plinth,
        post, ///< Of a wheel, a goal or a host, which are drawn by themselves.
    };

    Kind kind{};
    vec2 at{};
    float radius = 0.5f;
    int room = outdoors;
};

constexpr int robot_count = 2;
constexpr float robot_height = 7;

/// The grounds, which are the same for every seed.
struct Layout {
    static constexpr bool is_constant = true;

    Layout();

    /// Of the middle of a robot's body, at a tick.
    benday::Pose robot(int number, int tick) const;

    /// Whether a place outdoors is clear of the trails, mats, water and solids by a margin.
    bool is_clear(vec2 place, float margin) const;

    std::vector<benday::Path> trails;
    benday::Path robots_round;
    std::vector<Obstacle> obstacles;
};

constexpr float trail_half_width = 1.3f;

} // namespace oddjobs::wobble_league
