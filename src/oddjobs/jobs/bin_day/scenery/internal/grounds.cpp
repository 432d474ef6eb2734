#include "oddjobs/jobs/bin_day/scenery/internal/grounds.hpp"

#include "oddjobs/art/cars.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using art::add_stripe;
using art::coat;

/// From a lot's centre to the middle of a barrier.
constexpr float boundary = half_tile - 0.35f;

constexpr Colour gravel = benday::rgb(0xf2dfb4);
constexpr Colour path_edge = benday::rgb(0xcdb48a);
constexpr Colour mown_lawn = benday::rgb(0x98d662);
constexpr Colour long_grass = benday::rgb(0x5fb048);

} // namespace

void add_tuft(MeshBuilder& mesh, vec2 at, float height) {
    for (const vec2 tip : {vec2{-0.2f, -0.26f}, vec2{0, -0.38f}, vec2{0.2f, -0.26f}}) {
        const vec2 root = at + vec2{tip.x / 2, 0};
        mesh.patch({root - vec2{0.05f, 0}, root + vec2{0.05f, 0}, at + tip}, height, long_grass);
    }
}

void add_blotch(MeshBuilder& mesh, vec3 at, float radius, Colour colour, Random& random) {
    const float yaw = random.uniform(0, 360);
    const float slimness = random.uniform(0.55f, 0.85f);
    const auto placed = mesh.place({.at = at, .yaw = yaw, .scale = {1, 1, slimness}});
    mesh.patch(benday::circle_points({}, radius, radius > 0.6f ? 8 : 5), 0, colour);
}

Grounds::Grounds(const Site& site, Heading front)
    : site_(site), front_(front),
      to_world_(Placement{.at = raised(site.town.roads.centre(site.tile),
                                       ground_height(site.town, site.town.roads.centre(site.tile))),
                          .yaw = yaw_of(front)}
                    .matrix()) {}

void Grounds::turf() {
    constexpr int strips = 10;
    constexpr float width = tile_size / strips;
    const auto north_up = ground_.place({.yaw = -yaw_of(front_)});
    bool is_mown = false;
    for (const float x : art::spread(strips, tile_size)) {
        add_stripe(ground_, {x, -half_tile}, {x, half_tile}, width, 0,
                   is_mown ? mown_lawn : palette::lawn);
        is_mown = !is_mown;
    }
}

void Grounds::cover(Colour colour, Colour blotches) {
    constexpr float widest = 2;
    ground_.patch(rectangle_points(vec2{-half_tile}, vec2{half_tile}), 0, colour);
    for (const vec2 at : art::sprinkle(9, vec2{half_tile - widest}, site_.random)) {
        add_blotch(ground_, raised(at, coat / 2), site_.random.uniform(0.8f, widest), blotches,
                   site_.random);
    }
}

void Grounds::pave(Colour colour) {
    ground_.patch(rectangle_points(vec2{-half_tile}, vec2{half_tile}), 0, colour);
    constexpr int slabs = 8;
    constexpr float slab = tile_size / slabs;
    const Colour joint = art::darker(colour, 0.14f);
    for (const float line : art::spread(slabs, tile_size)) {
        add_stripe(ground_, {line, -half_tile}, {line, half_tile}, 0.06f, coat, joint);
        add_stripe(ground_, {-half_tile, line}, {half_tile, line}, 0.06f, coat, joint);
    }
    for (const vec2 place : art::sprinkle(12, vec2{half_tile - slab}, site_.random)) {
        const vec2 corner = (glm::round(place / slab) - 0.5f) * slab;
        ground_.patch(rectangle_points(corner, corner + slab), coat / 2,
                      art::lighter(colour, 0.3f));
    }
}

void Grounds::add_path(vec2 from, vec2 to, float width) {
    add_stripe(ground_, from, to, width + 0.16f, 2 * coat, path_edge);
    add_stripe(ground_, from, to, width, 3 * coat, gravel);
    taken_.push_back({.centre = (from + to) / 2.0f,
                      .forward = benday::direction_of(to - from),
                      .half_size = vec2{glm::distance(from, to), width} / 2.0f});
}

void Grounds::add_plaza(vec2 centre, float radius) {
    constexpr int sides = 16;
    ground_.patch(benday::circle_points(centre, radius + 0.08f, sides), 2 * coat, path_edge);
    ground_.patch(benday::circle_points(centre, radius, sides), 3 * coat, gravel);
    take(centre, vec2{radius * 0.8f});
}

void Grounds::add_building(const art::Building& building, vec2 front) {
    const vec2 centre = front - vec2{0, building.size.y / 2};
    building.add(model_, building, site_.random);
    put_up({.at = raised(centre)});
    take(centre, building.size / 2.0f + 0.1f);
}

void Grounds::add_gateway(vec2 door, float width) {
    constexpr float posts = 0.5f;
    add_path(door, {door.x, half_tile}, width);
    gates_[door.x] = width + posts;
}

void Grounds::add_prop(const art::Prop& prop, vec2 at, float yaw) {
    prop.add(model_, site_.random);
    put_up({.at = raised(at), .yaw = yaw});
    take(at, vec2{prop.radius * 0.85f});
}

void Grounds::add_parking_bays(vec2 centre, int bays) {
    constexpr vec2 bay{2.7f, 4.8f};
    const vec2 half{bay.x * bays / 2, bay.y / 2};
    ground_.patch(rectangle_points(centre - half, centre + half), 2 * coat, palette::road);
    for (const float x : art::spread(bays, 2 * half.x)) {
        const vec2 middle = centre + vec2{x, 0};
        for (const float side : art::both_sides) {
            const vec2 line = middle + vec2{(bay.x / 2 - 0.06f) * side, 0};
            add_stripe(ground_, line - vec2{0, half.y}, line + vec2{0, half.y}, 0.12f, 3 * coat,
                       palette::paper);
        }
        if (site_.random.percent(45)) {
            art::add_car(model_, site_.random);
            put_up({.at = raised(middle, 2 * coat)});
        }
    }
    take(centre, half);
}

void Grounds::scatter(Props props, int count) {
    constexpr int tries = 14;
    std::vector<const art::Prop*> choices(props.begin(), props.end());
    site_.random.shuffle(choices);
    for (const art::Prop* prop : choices) {
        const vec2 reach{boundary - 0.3f - prop->radius};
        const std::vector<vec2> places = art::sprinkle(tries, reach, site_.random);
        const auto place = std::ranges::find_if(places, [&](vec2 at) {
            return has_room(at, prop->radius) && !hides_pavement(at, prop->height);
        });
        if (count > 0 && place != places.end()) {
            // Whichever way the lot faces, its props turn their fronts to the camera.
            add_prop(*prop, *place, -yaw_of(front_));
            --count;
        }
    }
}

void Grounds::add_wild_flowers() {
    for (const vec2 at : art::sprinkle(54, vec2{boundary - 0.4f}, site_.random)) {
        if (!has_room(at, 0.3f)) {
            continue;
        }
        const auto north_up = ground_.place({.at = raised(at), .yaw = -yaw_of(front_)});
        if (site_.random.percent(45)) {
            art::add_flower(ground_, {0, coat, 0}, 0.18f, site_.random.pick(art::material::petals));
        } else {
            add_tuft(ground_, {}, coat);
        }
    }
}

void Grounds::enclose(art::Barrier barrier) {
    if (site_.has_street_to(front_) || !gates_.empty()) {
        close_side(front_, barrier, gates_);
    }
    enclose_sides(barrier);
}

void Grounds::enclose_sides(art::Barrier barrier) {
    for (const Heading side : benday::all_headings) {
        if (side != front_ && site_.has_street_to(side)) {
            close_side(side, barrier, {});
        }
    }
}

std::vector<Thing> Grounds::finish() {
    things_.push_back(
        {.mesh = ground_.build(), .transform = to_world_, .surface = Surface::ground});
    return std::move(things_);
}

bool Grounds::has_room(vec2 at, float radius) const {
    return std::ranges::all_of(
        taken_, [&](const Footprint& taken) { return taken.distance_to(at) >= radius; });
}

/// The camera looks down at about 45 degrees from the south, so a thing hides its own height of
/// ground to the north.
bool Grounds::hides_pavement(vec2 at, float height) const {
    const float north_edge = site_.tile.y * tile_size;
    const float hidden_to = benday::transform_point(to_world_, raised(at)).z - height;
    return site_.has_street_to(Heading::north) && hidden_to < north_edge;
}

void Grounds::take(vec2 centre, vec2 half_size) {
    taken_.push_back({.centre = centre, .half_size = half_size});
}

void Grounds::close_side(Heading side, art::Barrier barrier, const std::map<float, float>& gates) {
    // At a street corner it stops where it meets the other barrier.
    const auto reach_toward = [&](Heading end) {
        return site_.has_street_to(end) ? boundary + 0.15f : half_tile;
    };
    {
        const auto on_edge = model_.place({.at = {0, 0, boundary}});
        float start = -reach_toward(turned(side, 1));
        for (const auto& [gate, width] : gates) {
            art::add_barrier(model_, barrier, start, gate - width / 2);
            if (site_.town.place == Place::town) {
                art::add_gate(model_, gate, width, site_.random.pick(palette::roofs));
            }
            start = gate + width / 2;
        }
        art::add_barrier(model_, barrier, start, reach_toward(turned(side, -1)));
    }
    put_up({.yaw = yaw_of(side) - yaw_of(front_)});
}

void Grounds::put_up(const Placement& placement) {
    things_.push_back({.mesh = model_.build(), .transform = to_world_ * placement.matrix()});
}

} // namespace oddjobs::bin_day
