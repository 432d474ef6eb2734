#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using Kind = Obstacle::Kind;

// The meadow lies between the inner hedges. The forest is to its west, the lake to its east, and
// the film lot to its north.
constexpr float inner_x = 21;
constexpr float outer_x = 50;
constexpr float north_z = -17;
constexpr float south_z = 14;
constexpr float lot_z = -41;
constexpr float half_gap = 2.6f;

std::vector<Gate> make_gates() {
    constexpr std::array<vec2, 3> middles{{{-9, -5}, {30, -13.5f}, {-35, -10}}};
    constexpr float spacing = 3.8f;
    std::vector<Gate> gates;
    for (int arena = 0; arena < std::ssize(middles); ++arena) {
        for (int sport = 0; sport < std::ssize(sport_names); ++sport) {
            gates.push_back({middles.at(arena) + vec2{spacing * static_cast<float>(sport - 1), 0},
                             static_cast<Arena>(arena), static_cast<Sport>(sport)});
        }
    }
    return gates;
}

std::vector<Hedge> make_hedges() {
    std::vector<Hedge> hedges{{{-outer_x, south_z}, {outer_x, south_z}},
                              {{-inner_x, lot_z}, {inner_x, lot_z}}};
    for (const float side : {-1.0f, 1.0f}) {
        hedges.push_back({{outer_x * side, north_z}, {outer_x * side, south_z}});
        hedges.push_back({{half_gap * side, north_z}, {outer_x * side, north_z}});
        hedges.push_back({{inner_x * side, lot_z}, {inner_x * side, -half_gap}});
        hedges.push_back({{inner_x * side, half_gap}, {inner_x * side, south_z}});
    }
    return hedges;
}

constexpr std::array<HidingPlace, hidden_names.size()> hideouts{{{{-18.8f, -10}},
                                                                 {{16, 10}},
                                                                 {{12, -10}},
                                                                 {{-45, 10}},
                                                                 {{-47, -14}},
                                                                 {{37, -2}},
                                                                 {{47, 11}},
                                                                 {{-16, -36}, 0},
                                                                 {{16, -36}, 1},
                                                                 {{0, -38}},
                                                                 {{}, outdoors, true}}};

/// Each area's part starts and ends in the meadow, so that one that is shut can be left out.
std::vector<Stop> make_tour() {
    const auto to_find = [](int find) {
        return Stop{hideouts.at(find).at, hideouts.at(find).set, find};
    };
    std::vector<Stop> tour{to_find(1), {{14, 0}},  to_find(2), {{0, 0}},
                           {{-17, 0}}, to_find(0), {{-17, 0}}};
    tour.insert(tour.end(), {{{-27, 0}},
                             {{-36, 3}},
                             to_find(3),
                             {{-43, -4}},
                             to_find(4),
                             {{-43, -4}},
                             {{-27, 0}},
                             {{-17, 0}}});
    tour.insert(tour.end(), {{{17, 0}}, {{25, 0}}, to_find(5), to_find(6), {{25, 0}}, {{17, 0}}});
    tour.insert(tour.end(), {{{0, 0}}, {{0, -14}}, {{0, -21}}});
    for (int set = 0; set < std::ssize(film_sets); ++set) {
        const FilmSet& film = film_sets.at(set);
        tour.insert(tour.end(),
                    {{film.outer_mat()}, to_find(7 + set), {film.inner_mat(), set}, {{0, -21}}});
    }
    tour.insert(
        tour.end(),
        {to_find(9), {{0, -21}}, to_find(10), {{0, -20}}, {{0, -14}}, {{0, 0}}, {{-12.8f, -1}}});
    return tour;
}

/// The first robot's, in the east of the lot. The second's mirrors it.
benday::Path make_robots_round() {
    const std::vector<vec2> corners{{10, -23.8f}, {12, -23.8f}, {16.5f, -23.8f}, {16.5f, -20.8f},
                                    {12, -20.8f}, {8, -20.8f},  {3.5f, -20.8f},  {3.5f, -23.8f},
                                    {8, -23.8f},  {10, -23.8f}};
    return benday::smooth_path(corners, 0.3f);
}

bool is_near_line(vec2 place, vec2 from, vec2 to, float distance) {
    const vec2 span = to - from;
    const float along = glm::dot(place - from, span) / std::max(glm::dot(span, span), 1e-6f);
    return benday::within(place, from + span * std::clamp(along, 0.0f, 1.0f), distance);
}

bool is_on_tour(std::span<const Stop> tour, vec2 place) {
    const auto passes_it = [&](const Stop& from, const Stop& to) {
        return is_near_line(place, from.at, to.at, 2);
    };
    return std::ranges::adjacent_find(tour, passes_it) != tour.end();
}

void plant_trees(Layout& layout) {
    constexpr int tries = 700;
    benday::Random random("grounds", "trees");
    for (int tried = 0; tried < tries; ++tried) {
        vec2 place;
        place.x = static_cast<float>(random.between(-480, 480)) / 10;
        place.y = static_cast<float>(random.between(-155, 110)) / 10;
        const bool is_forest = area_at(place) == Area::forest;
        const bool is_wanted = random.percent(is_forest ? 100 : 10);
        const Kind kind =
            random.pick(std::array{Kind::tree, Kind::tree, is_forest ? Kind::pine : Kind::rocks});
        // From the camera, a tree that is a little south of the main trail covers it.
        const bool hides_nothing =
            kind == Kind::rocks || place.y < 0 || place.y > 8.5f || place.x < -36;
        if (is_wanted && hides_nothing && layout.is_clear(place, 2.3f) &&
            !is_on_tour(layout.tour, place)) {
            layout.obstacles.push_back({kind, place, kind == Kind::rocks ? 0.9f : 0.45f});
        }
    }
}

} // namespace

Area area_at(vec2 place) {
    if (place.y < north_z) {
        return Area::film_lot;
    }
    if (std::abs(place.x) < inner_x) {
        return Area::meadow;
    }
    return place.x < 0 ? Area::forest : Area::lake;
}

vec2 Gate::door() const {
    return mat - vec2{0, 1.3f};
}

vec2 FilmSet::outer_mat() const {
    return door + vec2{0, 1.3f};
}

vec2 FilmSet::inner_mat() const {
    return door - vec2{0, 1.3f};
}

Layout::Layout()
    : gates(make_gates()), barriers{{Area::forest, {-inner_x, -half_gap}, {-inner_x, half_gap}},
                                    {Area::lake, {inner_x, -half_gap}, {inner_x, half_gap}},
                                    {Area::film_lot, {-half_gap, north_z}, {half_gap, north_z}}},
      hedges(make_hedges()), trails{{{-35, -7.5f},
                                     {-33, -2},
                                     {-27, 0},
                                     {-10, 0.5f},
                                     {0, 1.5f},
                                     {12, 1},
                                     {23, 0},
                                     {24.5f, -8},
                                     {30, -11.2f}},
                                    {{1, 12}, {0, 1.5f}, {-0.5f, -9}, {0, -18}}},
      hiding_places(hideouts), tour(make_tour()), robots_round(make_robots_round()),
      obstacles{{Kind::clubhouse, {-12, -13}, 3.4f},
                {Kind::parasol, {-5.5f, -12}, 0.7f},
                {Kind::parasol, {6, 7}, 0.7f},
                {Kind::parasol, {44, -13}, 0.7f},
                {Kind::lamp, {-14, -26.2f}},
                {Kind::lamp, {-6, -26.2f}},
                {Kind::lamp, {6, -26.2f}},
                {Kind::lamp, {14, -26.2f}},
                {Kind::caravan, {-16.5f, -32}, 1.9f},
                {Kind::caravan, {16.5f, -32}, 1.9f},
                {Kind::caravan, {-6, -37}, 1.9f},
                {Kind::caravan, {7, -37.5f}, 1.9f},
                {Kind::cactus, {-5, -35}, 0.5f, 0},
                {Kind::cactus, {-17, -30}, 0.5f, 0},
                {Kind::rocks, {-9, -36}, 0.9f, 0},
                {Kind::cactus, {-3.4f, -30}, 0.5f, 0},
                {Kind::lamp, {-17.4f, -28}, 0.5f, 0},
                {Kind::lamp, {-2.6f, -37.6f}, 0.5f, 0},
                {Kind::lamp, {17.4f, -28}, 0.5f, 1},
                {Kind::lamp, {2.6f, -37.8f}, 0.5f, 1},
                {Kind::rocket, {5, -35.5f}, 1.3f, 1},
                {Kind::crater, {10, -36}, 0.6f, 1},
                {Kind::crater, {16, -30}, 0.6f, 1},
                {Kind::crater, {4, -30}, 0.6f, 1}} {
    plant_trees(*this);
}

benday::Pose Layout::robot(int number, int tick) const {
    constexpr float speed = 2.2f;
    const float length = robots_round.length();
    const float along = static_cast<float>(tick) * benday::seconds_per_tick * speed +
                        length * static_cast<float>(number) / robot_count;
    const benday::Pose pose = robots_round.at(std::fmod(along, length));
    const vec2 mirror{number % 2 == 0 ? 1 : -1, 1};
    return {pose.position * mirror, pose.forward * mirror};
}

bool Layout::is_clear(vec2 place, float margin) const {
    bool clear = ground_height(place) > lake_water.level + 0.25f &&
                 !benday::within(place, meeting_point, 2 * margin);
    for (const std::vector<vec2>& trail : trails) {
        for (std::size_t point = 1; point < trail.size(); ++point) {
            clear =
                clear && !is_near_line(place, trail[point - 1], trail[point], 1.2f + margin / 2);
        }
    }
    for (const Gate& gate : gates) {
        clear = clear && !benday::within(place, gate.mat + vec2{0, margin / 2}, 1.6f + margin);
    }
    for (const Hedge& hedge : hedges) {
        clear = clear && !is_near_line(place, hedge.from, hedge.to, 0.5f + margin / 2);
    }
    for (const Obstacle& obstacle : obstacles) {
        clear = clear && !benday::within(place, obstacle.at, obstacle.radius + 1.6f * margin);
    }
    return clear;
}

} // namespace oddjobs::wobble_league
