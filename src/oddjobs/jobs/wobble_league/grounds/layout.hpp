#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/wobble_league/grounds/terrain.hpp"

namespace oddjobs::wobble_league {

/// Each takes as many wins to open as its number.
enum class Area { meadow, forest, lake, film_lot };

constexpr std::array<std::string_view, 4> area_names{"meadow", "forest", "lake", "film-lot"};

Area area_at(vec2 place);

/// In place of the number of a film set.
constexpr int outdoors = -1;

constexpr float mat_radius = 1.2f;

/// Standing on its mat leads to a match.
struct Gate {
    /// Its middle. One who walks into it is left standing on the mat.
    vec2 door() const;

    vec2 mat{};
    Arena arena{};
    Sport sport{};

    BENDAY_FIELDS(mat, arena, sport);
};

/// A hut on the lot, and the far larger room that is in it. Both have the door in the middle of
/// their south wall.
struct FilmSet {
    static constexpr vec3 hut{5, 4, 4};
    static constexpr vec3 room{17, 5, 12};

    vec2 outer_mat() const;
    vec2 inner_mat() const;

    vec2 door{};
};

inline constexpr std::array film_sets{FilmSet{{-10, -27}}, FilmSet{{10, -27}}};

/// The way into an area, which is barred until it opens.
struct Barrier {
    Area area{};
    vec2 from{};
    vec2 to{};
};

struct Hedge {
    vec2 from{};
    vec2 to{};
};

/// Something solid that stands on the terrain.
struct Obstacle {
    enum class Kind {
        tree,
        pine,
        rocks,
        clubhouse,
        parasol,
        lamp,
        caravan,
        cactus,
        rocket,
        crater
    };

    Kind kind{};
    vec2 at{};
    float radius = 0.5f;
    int set = outdoors;
};

/// Where one of `hidden_names` is, in their order.
struct HidingPlace {
    vec2 at{};
    int set = outdoors;
    bool is_carried = false; ///< By the first robot.
};

/// A point of a walk past everything that there is to find.
struct Stop {
    vec2 at{};
    int set = outdoors;
    std::optional<int> find;
};

/// The grounds, which are the same for every seed.
struct Layout {
    static constexpr bool is_constant = true;

    Layout();

    /// Of the middle of a robot's body, at a tick.
    benday::Pose robot(int number, int tick) const;

    /// Whether a place is clear of the trails, mats, water and obstacles by a margin.
    bool is_clear(vec2 place, float margin) const;

    std::vector<Gate> gates;
    std::vector<Barrier> barriers;
    std::vector<Hedge> hedges;
    std::vector<std::vector<vec2>> trails;
    std::array<HidingPlace, hidden_names.size()> hiding_places;
    std::vector<Stop> tour;
    benday::Path robots_round;
    std::vector<Obstacle> obstacles;
};

constexpr int robot_count = 2;
constexpr float robot_height = 5;
constexpr vec2 meeting_point{1, 4};

} // namespace oddjobs::wobble_league
