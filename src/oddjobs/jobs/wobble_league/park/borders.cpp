#include "oddjobs/art/barriers.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"
#include "oddjobs/jobs/wobble_league/scenery/woods.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// A stretch of the park's edge, which has the park to its right.
struct Stretch {
    vec2 middle() const {
        return (from + to) / 2.0f;
    }

    vec2 outward() const {
        return -benday::right_of(benday::direction_of(to - from));
    }

    vec2 from{};
    vec2 to{};
};

bool is_behind_a_house(vec2 place) {
    const auto is_behind = [&](vec2 door, vec2 house) {
        return std::abs(place.x - door.x) < house.x / 2 && place.y < door.y &&
               place.y > door.y - house.y - 1;
    };
    return std::ranges::any_of(
               gates, [&](const Gate& gate) { return is_behind(gate.door, Gate::house); }) ||
           std::ranges::any_of(rooms,
                               [&](const Room& room) { return is_behind(room.door, room.house); });
}

void add_crag(Plot& plot, const Stretch& stretch, float height) {
    constexpr std::array stones{rgb(0xc2bad0), rgb(0xb3a9c9), rgb(0xd6c9c4)};
    const float radius = plot.random.uniform(1.7f, 2.2f);
    const float top = height * plot.random.uniform(0.8f, 1.15f);
    const Colour stone = plot.random.pick(stones);
    const vec2 place = stretch.middle() + stretch.outward() * (radius - 0.2f);
    MeshBuilder& mesh = plot.structures_at(place);
    const auto placed = mesh.place(
        {.at = raised(place, ground_height(stretch.middle())), .yaw = plot.random.uniform(0, 360)});
    mesh.lathe({.profile = {{radius, -1}, {0.9f * radius, 0.75f * top}, {0.68f * radius, top}},
                .colour = stone,
                .sides = 6,
                .smooth = false});
    mesh.lathe({.profile = {{0.72f * radius, top - 0.1f}, {0.45f * radius, top + 0.3f}},
                .colour = palette::lawn,
                .finish = Finish::plain,
                .sides = 6});
}

void add_rail_fence(Plot& plot, const Stretch& stretch, Colour colour) {
    constexpr vec3 post{0, 1.3f, 0};
    const vec3 from = on_surface(stretch.from);
    const vec3 to = on_surface(stretch.to);
    MeshBuilder& mesh = plot.props_at(stretch.middle());
    mesh.rod(
        {.from = from - post, .to = from + post, .radius = 0.17f, .colour = colour, .sides = 4});
    mesh.rod({.from = from + post * 0.7f,
              .to = to + post * 0.7f,
              .radius = 0.11f,
              .colour = art::lighter(colour),
              .sides = 4});
}

/// A painted flat, left over from some film.
void add_scenery_flat(Plot& plot, const Stretch& stretch) {
    const Colour paint = plot.random.pick(palette::walls);
    const float height = plot.random.uniform(3.2f, 4.6f);
    const float width = glm::distance(stretch.from, stretch.to);
    MeshBuilder& mesh = plot.structures_at(stretch.middle());
    const auto placed = mesh.place(
        {.at = on_terrain(stretch.middle()), .yaw = benday::yaw_toward(-stretch.outward())});
    mesh.box({.at = {0, -0.5f, -0.15f}, .size = {width, height + 0.5f, 0.3f}, .colour = paint});
    if (plot.random.percent(50)) {
        art::add_inked_panel(mesh, {0, height / 2, 2 * art::coat}, {1.2f, 1.5f}, palette::glass);
    } else {
        art::add_inked_panel(mesh, {0, 1.2f, 2 * art::coat}, {1.2f, 2.4f},
                             art::darker(paint, 0.4f));
    }
}

void edge_stretch(Plot& plot, const Stretch& stretch) {
    constexpr float lowest_crag = 1.2f;
    const vec2 middle = stretch.middle();
    const bool faces_away = stretch.outward().y > 0.45f;
    const float rise = ground_height(middle + stretch.outward() * 3.5f) - ground_height(middle);
    const bool is_among_huts = middle.y < lake_centre.y && std::abs(middle.x - lake_centre.x) < 9;
    if (is_behind_a_house(middle) || is_among_huts) {
        return;
    }
    if (area_at(middle) == Area::film_lot && middle.y < -30 && !faces_away) {
        add_scenery_flat(plot, stretch);
    } else if (rise > lowest_crag && !faces_away) {
        add_crag(plot, stretch, std::min(rise, 3.2f));
    } else {
        add_rail_fence(plot, stretch, material::wood);
        if (plot.random.percent(30) && ground_height(middle) > park_water.level) {
            plot.put_prop(art::props::bush.add, middle + stretch.outward() * 1.3f, 0, 1.4f);
        }
    }
}

/// From the camera, a tree covers the ground to its north.
bool would_hide_the_park(vec2 root) {
    const float covered = 1.5f * (ground_height(root) + 6);
    return std::ranges::any_of(art::spread(6, covered), [&](float along) {
        return depth_in_park(root - vec2{0, along + covered / 2}) > -0.5f;
    });
}

/// Trees, and bushes wherever a tree would hide the park.
std::vector<vec3> roots_of_woods(Plot& plot) {
    constexpr float bushes_within = 9;
    constexpr float spacing = 4.6f;
    constexpr float nearest = 4;
    constexpr float farthest = 26;
    constexpr float lakeside = 20;
    const vec2 span = terrain_high - terrain_low;
    std::vector<vec3> roots;
    for (const float x : art::spread(static_cast<int>(span.x / spacing), span.x)) {
        for (const float z : art::spread(static_cast<int>(span.y / spacing), span.y)) {
            const vec2 place = (terrain_low + terrain_high) / 2.0f + vec2{x, z} +
                               art::sprinkle(1, vec2{1.3f}, plot.random).front();
            const float outside = -depth_in_park(place);
            if (outside < nearest || outside > farthest || place.y > 16 ||
                is_behind_a_house(place) || benday::within(place, lake_centre, lakeside)) {
                continue;
            }
            if (!would_hide_the_park(place)) {
                roots.push_back(on_terrain(place));
            } else if (outside < bushes_within) {
                plot.put_prop(art::props::bush.add, place, 0, 1.7f);
            }
        }
    }
    return roots;
}

void add_hay_bale(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.rod({.from = {0, 0.85f, -0.7f},
              .to = {0, 0.85f, 0.7f},
              .radius = 0.9f,
              .colour = material::straw,
              .sides = 9});
    art::add_disc(mesh, {0, 0.85f, 0.7f + art::coat}, vec2{0.45f}, material::wicker);
}

} // namespace

void build_borders(Parkland& parkland, Plot& plot) {
    const benday::Path& edge = park_edge();
    const int stretches = static_cast<int>(edge.length() / 2.7f);
    const float length = edge.length() / static_cast<float>(stretches);
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const float along = length * static_cast<float>(stretch);
        edge_stretch(plot, {edge.at(along).position, edge.at(along + length).position});
    }
    for (const float x : art::spread(16, 150)) {
        const vec2 place{x, plot.random.uniform(23, 28)};
        if (ground_height(place) >= 0) {
            plot.put_prop(add_hay_bale, place, plot.random.uniform(-40, 40));
        }
    }
    for (benday::Grove& grove : plant_woods(roots_of_woods(plot), 1.4f)) {
        parkland.setting.add(std::move(grove));
    }
}

} // namespace oddjobs::wobble_league
