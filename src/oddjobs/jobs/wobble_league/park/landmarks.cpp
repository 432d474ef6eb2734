#include "oddjobs/jobs/wobble_league/grounds/tasks/sites.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"
#include "oddjobs/jobs/wobble_league/scenery/reef.hpp"

namespace oddjobs::wobble_league {
namespace {

void add_goal_frame(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr float wide = penalties::half_width + 0.4f;
    constexpr float high = 4.2f;
    const auto add_bar = [&](vec3 from, vec3 to) {
        mesh.rod({.from = from, .to = to, .radius = 0.2f, .colour = palette::white});
    };
    const auto add_cord = [&](vec3 from, vec3 to) {
        mesh.rod({.from = from,
                  .to = to,
                  .radius = 0.035f,
                  .colour = palette::paper,
                  .finish = Finish::plain,
                  .sides = 3});
    };
    add_bar({-wide, high, -0.3f}, {wide, high, -0.3f});
    for (const float side : art::both_sides) {
        add_bar({wide * side, 0, -0.3f}, {wide * side, high, -0.3f});
    }
    for (const float x : art::spread(11, 2.2f * wide)) {
        add_cord({x, high, -0.3f}, {x, 0, -2});
    }
    for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) {
        const vec3 middle{0, high * (1 - share), -0.3f - 1.7f * share};
        add_cord(middle - vec3{wide, 0, 0}, middle + vec3{wide, 0, 0});
    }
}

void add_waterfall(MeshBuilder& mesh) {
    const auto placed = mesh.place({.at = raised(stream_course().at(0).position - vec2{0, 1})});
    for (const vec3 crag : {vec3{-2.6f, 3.6f, -1.2f}, vec3{0, 4, -2.4f}, vec3{2.7f, 3.2f, -1.3f}}) {
        mesh.lathe({.at = raised(on_ground(crag)),
                    .profile = {{2.1f, -1.5f}, {1.5f, crag.y}},
                    .colour = material::masonry,
                    .sides = 6,
                    .smooth = false});
    }
    art::add_profile(
        mesh, {.width = 2.2f,
               .outline = {{-2.6f, -1}, {0.5f, -1}, {0, 3.2f}, {-0.7f, 4.15f}, {-2.6f, 4.15f}},
               .colour = palette::water});
    for (const float x : art::spread(4, 2.4f)) {
        mesh.rod({.from = {x, 0, 0.42f},
                  .to = {x, 2.2f + art::wave(x), 0.14f},
                  .radius = 0.06f,
                  .colour = material::glint,
                  .finish = Finish::plain,
                  .sides = 3});
        mesh.ball({.at = {1.2f * x, -0.3f, 0.6f},
                   .radii = vec3{0.55f},
                   .colour = palette::white,
                   .sides = 7});
    }
}

/// It has a face, and does not approve.
void add_great_oak(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.lathe({.profile = {{3.3f, -3}, {2.3f, 0.6f}, {1.9f, 4}, {2.5f, 7}},
                .colour = material::bark,
                .sides = 9});
    for (const float side : art::both_sides) {
        add_googly_eye(mesh, {0.7f * side, 4.2f, 1.75f}, 0.48f);
        mesh.rod({.from = {0.2f * side, 4.6f, 2.2f},
                  .to = {1.3f * side, 5, 1.9f},
                  .radius = 0.16f,
                  .colour = material::oak,
                  .sides = 4});
        mesh.rod({.from = {side, 5, 0},
                  .to = {5 * side, 7.5f, 0},
                  .radius = 0.6f,
                  .colour = material::bark});
        mesh.ball({.at = {4.8f * side, 8, 0},
                   .radii = {3, 2.2f, 2.6f},
                   .colour = palette::orange,
                   .sides = 8});
    }
    mesh.ball(
        {.at = {0, 3.4f, 2}, .radii = {0.4f, 0.55f, 0.6f}, .colour = material::wood, .sides = 7});
    art::add_disc(mesh, {0, 2.3f, 2.2f}, {0.8f, 0.25f}, material::throat);
    mesh.ball(
        {.at = {0, 9.2f, -0.6f}, .radii = {4.4f, 3, 3.4f}, .colour = rgb(0xffb42a), .sides = 9});
}

void add_beach_hut(MeshBuilder& mesh, Colour paint) {
    mesh.box({.at = {0, -3, 0}, .size = {2.8f, 5.8f, 2.4f}, .colour = palette::white});
    for (const float x : art::spread(3, 3.3f)) {
        mesh.panel({x, 1.4f, 1.2f + art::coat}, {0.6f, 2.8f}, paint);
    }
    art::add_inked_panel(mesh, {0, 1.1f, 1.2f + 3 * art::coat}, {1, 2.1f}, art::darker(paint));
    mesh.prism({.at = {0, 2.8f, 0},
                .outline = {{-1.7f, 0}, {1.7f, 0}, {0, 1.4f}},
                .depth = 2.8f,
                .colour = paint});
}

/// Tall, bright things stand in an arc round the north shore, where the lake mirrors them.
void line_north_shore(Plot& plot) {
    constexpr float reach = 14.6f;
    const auto on_arc = [](float turns) {
        return lake_centre + vec2{art::wave(turns), -art::wave(turns + 0.25f)} * reach;
    };
    {
        const vec2 place = on_arc(-0.012f);
        MeshBuilder& mesh = plot.structures_at(place);
        const auto placed = mesh.place({.at = raised(place, -1.6f), .scale = vec3{1.7f}});
        reef::add_lighthouse(mesh, plot.random);
    }
    std::size_t paint = 0;
    for (const float turns : {-0.095f, -0.058f, 0.034f, 0.071f}) {
        const vec2 place = on_arc(turns);
        MeshBuilder& mesh = plot.structures_at(place);
        const auto placed = mesh.place({.at = raised(place, 0.6f), .yaw = -200 * turns});
        add_beach_hut(mesh, palette::seats.at(paint++));
    }
    for (const float turns : {-0.125f, 0.11f, 0.145f}) {
        plot.put_prop(art::props::tree.add, glm::mix(lake_centre, on_arc(turns), 1.1f), 0, 1.5f);
    }
}

void add_water_tower(MeshBuilder& mesh, benday::Random& /*random*/) {
    for (const vec2 foot : benday::circle_points({}, 1.7f, 4)) {
        mesh.rod({.from = raised(foot, -1),
                  .to = raised(foot * 0.7f, 5.2f),
                  .radius = 0.14f,
                  .colour = material::iron,
                  .sides = 4});
    }
    mesh.lathe({.profile = {{0.6f, 4.6f}, {1.9f, 5.2f}, {1.9f, 7.4f}},
                .colour = palette::paper,
                .sides = 12});
    mesh.lathe({.profile = {{2.15f, 7.4f}, {0, 8.6f}}, .colour = palette::red, .sides = 12});
    add_flat_star(mesh, {0, 6.3f, 1.92f}, 0.85f, palette::orange);
}

void add_nest(MeshBuilder& mesh, benday::Random& /*random*/) {
    const std::vector<vec2> rim = benday::circle_points({}, chicks::nest_radius, 9);
    mesh.patch(rim, 0.09f, material::straw);
    for (std::size_t twig = 0; twig < rim.size(); ++twig) {
        mesh.rod({.from = raised(rim[twig] * 1.1f, 0.1f),
                  .to = raised(rim[(twig + 1) % rim.size()], 0.25f),
                  .radius = 0.2f,
                  .colour = material::wicker,
                  .sides = 5});
    }
}

} // namespace

void add_longboat(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.prism({.outline = {{-1.3f, 0}, {1.3f, 0}, {2.1f, 1.4f}, {-2.1f, 1.4f}},
                .depth = 2,
                .colour = material::bark});
    for (const float x : art::spread(3, 3)) {
        art::add_disc(mesh, {x, 0.95f, 1 + art::coat}, vec2{0.42f},
                      x == 0 ? palette::blue : palette::yellow, 10);
        art::add_disc(mesh, {x, 0.95f, 1 + 2 * art::coat}, vec2{0.12f}, palette::ink);
    }
    mesh.rod(
        {.from = {1.8f, 1, 0}, .to = {2.3f, 3.4f, 0}, .radius = 0.25f, .colour = material::wood});
    mesh.ball({.at = {2.55f, 3.5f, 0},
               .radii = {0.6f, 0.35f, 0.35f},
               .colour = material::wood,
               .sides = 7});
    add_googly_eye(mesh, {2.4f, 3.7f, 0.25f}, 0.16f);
    mesh.rod({.from = {0, 1, -0.2f}, .to = {0, 4.6f, -0.2f}, .colour = material::oak});
    bool is_red = false;
    for (const float x : art::spread(5, 2.8f)) {
        is_red = !is_red;
        mesh.box({.at = {x, 2.1f, 0},
                  .size = {0.56f, 2.2f, 0.08f},
                  .colour = is_red ? palette::red : palette::white});
    }
}

void build_landmarks(Plot& plot) {
    plot.put_prop(add_goal_frame, penalties::goal);
    add_waterfall(plot.structures_at(stream_course().at(0).position));
    plot.put_structure(add_great_oak, {-59, -17.5f});
    line_north_shore(plot);
    plot.put_prop(add_nest, chicks::nest);
    plot.put_structure(add_water_tower, {16.8f, -48.5f});
    for (const vec2 place : {vec2{-1, 20.6f}, vec2{3, 20.9f}, vec2{7.5f, 20.6f}}) {
        plot.put_prop(art::props::gnome.add, place, 0, 1.4f);
    }
}

} // namespace oddjobs::wobble_league
