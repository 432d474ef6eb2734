#include "oddjobs/jobs/wobble_league/scenery/parkland.hpp"

#include "oddjobs/art/barriers.hpp"
#include "oddjobs/art/buildings.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scrap.hpp"
#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"
#include "oddjobs/jobs/wobble_league/scenery/toys.hpp"
#include "oddjobs/jobs/wobble_league/scenery/woods.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

namespace props = art::props;

void add_clubhouse(MeshBuilder& mesh, benday::Random& random) {
    art::buildings::cafe.add(mesh, art::buildings::cafe, random);
}

/// In the order of `Obstacle::Kind`.
Plot::Add model_of(Obstacle::Kind kind) {
    const std::array<Plot::Add, 10> models{
        props::tree.add,    props::pine.add,   props::rocks.add,   add_clubhouse,
        props::parasol.add, studio::add_lamp,  scrap::add_caravan, studio::add_cactus,
        studio::add_rocket, studio::add_crater};
    return models.at(static_cast<std::size_t>(kind));
}

Colour colour_of_ground(vec3 point) {
    constexpr Colour forest_floor = rgb(0x63b05a);
    const float wooded = glm::clamp((-point.x - 17) / 8, 0.0f, 1.0f);
    const float sandy = glm::clamp(-point.y * 6, 0.0f, 1.0f);
    return mix(mix(palette::lawn, forest_floor, wooded), material::sand, sandy);
}

void lay_terrain(Setting& setting) {
    constexpr vec2 chunk{20, 20};
    const benday::ivec2 chunks = (terrain_high - terrain_low) / chunk;
    for (int index = 0; index < chunks.x * chunks.y; ++index) {
        const vec2 low =
            terrain_low + vec2{benday::ivec2{index % chunks.x, index / chunks.x}} * chunk;
        benday::Mesh mesh = terrain_mesh(low, low + chunk);
        for (benday::Vertex& vertex : mesh.vertices) {
            vertex.colour = colour_of_ground(vertex.position);
        }
        setting.add_ground(mesh);
    }
}

void lay_trails(Setting& setting, const Layout& layout) {
    constexpr float half_width = 1.3f;
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points({-20.5f, -40.5f}, {20.5f, -17.5f}), 0.015f, rgb(0xc9c0d6));
    for (const float x : art::spread(14, 38)) {
        art::add_stripe(mesh, {x - 0.7f, -21.5f}, {x + 0.7f, -21.5f}, 0.22f, 0.025f,
                        palette::yellow);
    }
    float lift = 0.06f;
    for (const std::vector<vec2>& trail : layout.trails) {
        const benday::Path path = benday::smooth_path(trail, 0.5f);
        const auto edge = [&](int step, float side) {
            const benday::Pose pose = path.at(static_cast<float>(step));
            return on_terrain(pose.position +
                              benday::right_of(pose.forward) * (side * half_width)) +
                   vec3{0, lift, 0};
        };
        for (int step = 0; static_cast<float>(step) < path.length(); ++step) {
            for (const float left : {-1.0f, -0.5f, 0.0f, 0.5f}) {
                const float right = left + 0.5f;
                mesh.face({edge(step, left), edge(step, right), edge(step + 1, right),
                           edge(step + 1, left)},
                          material::sand);
            }
        }
        lift += 0.006f;
    }
    setting.add_ground(*mesh.build());
}

void plant_hedges(Plot& plot, const Layout& layout) {
    for (const Hedge& hedge : layout.hedges) {
        const float length = glm::distance(hedge.from, hedge.to);
        const vec2 way = (hedge.to - hedge.from) / length;
        const int stretches = static_cast<int>(length / 3);
        for (const float along : art::spread(stretches, length)) {
            const vec2 place = (hedge.from + hedge.to) / 2.0f + way * along;
            const float half = length / static_cast<float>(stretches) / 2;
            MeshBuilder& mesh = plot.props_at(place);
            const auto placed = mesh.place({.at = on_terrain(place) - vec3{0, 0.25f, 0},
                                            .yaw = benday::yaw_toward(way) + 90,
                                            .scale = {1, 1.5f, 1.3f}});
            const bool is_of_lot = place.y < -17.5f;
            art::add_barrier(mesh, is_of_lot ? art::Barrier::hoarding : art::Barrier::hedge, -half,
                             half);
        }
    }
}

/// An arch behind each mat, and beside the three a taste of where they lead.
void build_gates(Plot& plot, const Layout& layout) {
    constexpr std::array paints{rgb(0xffb42a), rgb(0x58c4ff), rgb(0xf7a8c4)};
    const std::array<Plot::Add, 3> west{scrap::add_tyres, reef::add_coral, toys::add_house};
    const std::array<Plot::Add, 3> east{scrap::add_white_goods, reef::add_anchor, toys::add_tower};
    for (const Gate& gate : layout.gates) {
        const auto arena = static_cast<std::size_t>(gate.arena);
        const vec2 place = gate.door();
        if (gate.sport == Sport::soccer) {
            plot.put_prop(west.at(arena), place - vec2{6.8f, 0});
            plot.put_prop(east.at(arena), place + vec2{6.8f, -0.3f});
        }
        MeshBuilder& mesh = plot.props_at(place);
        const auto placed = mesh.place({.at = on_terrain(place) - vec3{0, 0.3f, 0}});
        for (const float side : art::both_sides) {
            mesh.box(
                {.at = {1.5f * side, 0, 0}, .size = {0.5f, 3.6f, 0.5f}, .colour = palette::paper});
        }
        mesh.box({.size = {2.6f, 3.6f, 0.2f}, .colour = art::darker(paints.at(arena), 0.25f)});
        for (const float side : art::both_sides) {
            art::add_inked_panel(mesh, {0.6f * side, 1.8f, 0.1f + 2 * art::coat}, {1.05f, 2.8f},
                                 paints.at(arena));
        }
        mesh.prism({.at = {0, 3.5f, 0},
                    .outline = {{-1.85f, 0}, {1.85f, 0}, {1.3f, 0.9f}, {0, 1.3f}, {-1.3f, 0.9f}},
                    .depth = 0.6f,
                    .colour = paints.at(arena)});
    }
}

void scatter_small_things(Plot& plot, const Layout& layout) {
    const std::array<Plot::Add, 5> kinds{props::bush.add, props::bush.add, props::flower_bed.add,
                                         props::bird_bath.add, props::gnome.add};
    std::vector<vec2> taken;
    for (const vec2 offset : art::sprinkle(170, {49, 14}, plot.random)) {
        const vec2 place = offset - vec2{0, 1.5f};
        const Plot::Add add = plot.random.pick(kinds);
        const bool has_room = std::ranges::none_of(
            taken, [&](vec2 other) { return benday::within(place, other, 2.8f); });
        if (has_room && layout.is_clear(place, 1.2f) && area_at(place) != Area::forest) {
            taken.push_back(place);
            plot.put_prop(add, place, 0, 0.9f);
        }
    }
    for (const vec2 place : art::sprinkle(46, {56, 4}, plot.random)) {
        plot.put_prop(props::bush.add, place + vec2{0, 20}, 0, 1.5f);
    }
    for (const vec2 place :
         {vec2{-19, -39}, vec2{19, -39}, vec2{-3.4f, -39.4f}, vec2{19.2f, -18.8f}}) {
        plot.put_prop(props::crates.add, place);
    }
}

/// Beyond the hedges, but not to the south, where they would hide the view.
std::vector<vec3> far_tree_roots(benday::Random& random) {
    constexpr float spacing = 4.4f;
    std::vector<vec3> roots;
    for (const float x : art::spread(34, 34 * spacing)) {
        for (const float row : art::spread(20, 20 * spacing)) {
            const vec2 place = vec2{x, row - 20} + art::sprinkle(1, vec2{1.3f}, random).front();
            const float north = std::abs(place.x) < 23.5f ? -43.5f : -19.5f;
            if (std::abs(place.x) > 52.5f || place.y < north) {
                roots.push_back(on_terrain(place));
            }
        }
    }
    return roots;
}

Parkland::Interior furnish(const Layout& layout, int set, benday::Random& random) {
    const vec3 door = raised(film_sets.at(set).door);
    Parkland::Interior interior;
    MeshBuilder mesh;
    {
        const auto placed = mesh.place({.at = door});
        studio::add_room(mesh, set, random);
    }
    interior.shell = mesh.build();
    for (const Obstacle& obstacle : layout.obstacles) {
        if (obstacle.set == set) {
            const auto placed = mesh.place({.at = raised(obstacle.at)});
            model_of(obstacle.kind)(mesh, random);
        }
    }
    interior.props = mesh.build();
    mesh.box({.at = door - vec3{0, 0, FilmSet::room.z / 2}, .size = FilmSet::room});
    interior.mask = mesh.build();
    return interior;
}

void add_water_and_clouds(std::vector<benday::Thing>& things, benday::Random& random) {
    MeshBuilder mesh;
    mesh.patch(benday::rectangle_points(lake_water.low, lake_water.high), lake_water.level,
               palette::water);
    things.push_back({.mesh = mesh.build(), .surface = benday::Surface::water});
    for (const float x : art::spread(5, 130)) {
        const vec3 middle{36 + x, random.uniform(22, 34), -70};
        for (const float puff : {-6.0f, 0.0f, 7.0f}) {
            mesh.ball({.at = middle + vec3{puff, -std::abs(puff) / 4, 0},
                       .radii = {6, 4, 4},
                       .colour = palette::white,
                       .sides = 8});
        }
    }
    things.push_back({.mesh = mesh.build(),
                      .surface = benday::Surface::glowing,
                      .layers = benday::reflected_layer});
}

MeshRef make_barrier() {
    MeshBuilder mesh;
    for (const float x : art::spread(6, 5.4f)) {
        const bool is_red = static_cast<int>(x + 3.2f) % 2 == 0;
        mesh.box({.at = {x, 1.1f, 0},
                  .size = {0.9f, 0.5f, 0.2f},
                  .colour = is_red ? palette::red : palette::white});
    }
    for (const float side : art::both_sides) {
        mesh.box({.at = {2.3f * side, 0, 0},
                  .size = {0.5f, 1.9f, 0.9f},
                  .colour = palette::yellow,
                  .top_scale = {0.6f, 0.3f}});
    }
    return mesh.build();
}

} // namespace

Parkland::Parkland(const Layout& layout) : barrier(make_barrier()) {
    Plot plot(ground_height);
    lay_trails(setting, layout);
    lay_terrain(setting);
    plant_hedges(plot, layout);
    build_gates(plot, layout);
    scatter_small_things(plot, layout);
    for (const Obstacle& obstacle : layout.obstacles) {
        if (obstacle.set == outdoors && obstacle.radius > 1) {
            plot.put_structure(model_of(obstacle.kind), obstacle.at);
        } else if (obstacle.set == outdoors) {
            plot.put_prop(model_of(obstacle.kind), obstacle.at, 0, 1.15f);
        }
    }
    for (int set = 0; set < std::ssize(film_sets); ++set) {
        MeshBuilder& mesh = plot.structures_at(film_sets.at(set).door);
        const auto placed = mesh.place({.at = raised(film_sets.at(set).door)});
        studio::add_hut(mesh, set);
        interiors.push_back(furnish(layout, set, plot.random));
    }
    for (benday::Grove& grove : plant_woods(far_tree_roots(plot.random), 1.35f)) {
        setting.add(std::move(grove));
    }
    add_water_and_clouds(unbaked, plot.random);
    setting.add(plot);
    grow_greenery(*this, layout);
}

} // namespace oddjobs::wobble_league
