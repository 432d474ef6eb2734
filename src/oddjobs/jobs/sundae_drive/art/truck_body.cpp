#include "oddjobs/jobs/sundae_drive/art/truck_body.hpp"

#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

namespace oddjobs::art {
namespace coachwork {
namespace {

constexpr float nose = 2.65f;
constexpr float sill = 0.5f;
constexpr float cab_back = hatch_front + 0.1f;

/// The roof ends here, and behind it the crew stand in an open well.
constexpr float well_front = -1.3f;

constexpr Colour tail_lamp_red = rgb(0xd83a58);
constexpr Colour hatch_light = rgb(0xffdf9e);
constexpr std::array bulb_colours{rgb(0xffe24a), rgb(0xff6aa8), rgb(0x6ae0ff), rgb(0x8aff9c)};

/// A piece of wall from the waist to the eaves.
void add_upper_wall(MeshBuilder& mesh, float x, float thickness, vec2 ends, Colour colour) {
    mesh.box({.at = {x, waist, (ends.x + ends.y) / 2},
              .size = {thickness, eaves - waist, ends.y - ends.x},
              .colour = colour});
}

void add_panels(MeshBuilder& mesh, const Livery& livery) {
    add_profile(mesh, {.width = width,
                       .outline = {{tail, sill},
                                   {nose, sill},
                                   {nose, 1.2f},
                                   {2.52f, 1.4f},
                                   {2.25f, waist},
                                   {tail, waist}},
                       .colour = livery.skirt});
    add_upper_wall(mesh, 0, width, {tail, hatch_back}, livery.walls);
    add_upper_wall(mesh, flank - 0.4f, 0.8f, {hatch_back, hatch_front}, livery.walls);
    add_upper_wall(mesh, 0, width, {hatch_front, cab_back}, livery.walls);
    constexpr float roof_front = 2.1f;
    mesh.box({.at = {0, eaves, (well_front + roof_front) / 2},
              .size = {width, roof - eaves, roof_front - well_front},
              .colour = livery.walls,
              .top_scale = {0.88f, 0.93f}});
    mesh.box({.at = {0, eaves - 0.03f, -0.25f},
              .size = {width + 0.08f, 0.1f, 4.78f},
              .colour = livery.trim,
              .finish = Finish::plain});
    for (const float end : {tail - 0.06f, nose}) {
        mesh.box({.at = {0, 0.42f, end}, .size = {2.5f, 0.27f, 0.32f}, .colour = livery.trim});
    }
}

/// Only glints mark its windscreen, and its side windows are wound down, so that the driver shows.
void add_cab(MeshBuilder& mesh, const Livery& livery) {
    constexpr vec2 foot{2.2f, waist};
    constexpr vec2 head{1.95f, eaves};
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_profile(mesh, {.x = flank - 0.08f,
                           .width = 0.16f,
                           .outline = {foot - vec2{0.2f, 0}, foot, head, head - vec2{0.2f, 0}},
                           .colour = livery.walls});
        mesh.box({.at = {flank + 0.16f, 1.75f, 1.95f},
                  .size = {0.28f, 0.4f, 0.1f},
                  .colour = livery.trim,
                  .finish = Finish::plain});
    }
    for (const vec2 glint : {vec2{-0.9f, 0.2f}, vec2{-0.62f, 0.07f}}) {
        mesh.face({{glint.x, foot.y, foot.x},
                   {glint.x + glint.y, foot.y, foot.x},
                   {glint.x + glint.y + 0.4f, head.y, head.x},
                   {glint.x + 0.4f, head.y, head.x}},
                  material::glint);
    }
    mesh.panel({0, (waist + eaves) / 2, cab_back + coat}, {width - 0.2f, eaves - waist},
               palette::glass);
    add_radiator(mesh, {0, 0.95f, nose}, width, true);

    const auto aimed = mesh.place({.at = truck_loudspeaker - vec3{0, 0.1f, 0.1f}, .pitch = 80});
    add_turning(mesh, {.profile = {{0, -0.4f}, {0.1f, -0.1f}, {0.22f, 0.12f}, {0, 0}},
                       .colours = {livery.trim, livery.trim, material::throat},
                       .sides = 7});
}

/// A painted cone on a wall that faces +z.
void add_painted_cone(MeshBuilder& mesh, vec2 at, float size, Colour scoop) {
    const auto placed = mesh.place({.at = {at, 2 * coat}, .scale = {size, size, 1}});
    mesh.face({{0, -0.5f, 0}, {0.22f, 0.1f, 0}, {-0.22f, 0.1f, 0}}, material::cardboard);
    add_disc(mesh, {0, 0.22f, coat}, vec2{0.27f}, scoop, 10);
}

/// Melted ice cream that runs down from the waist, along a wall that faces +z.
void add_drips(MeshBuilder& mesh, int count, float middle, float length, Colour colour) {
    for (const float along : spread(count, length)) {
        const float drip = 0.22f + 0.07f * wave(along * 0.7f);
        add_disc(mesh, {middle + along, waist - drip / 2, 0}, {0.54f * length / count, drip},
                 colour);
    }
}

/// What the chase camera sees most.
void add_back_doors(MeshBuilder& mesh, const Livery& livery) {
    const auto behind = mesh.place({.at = {0, 0, tail - coat}, .yaw = 180});
    for (const float side : both_sides) {
        const vec3 window{0.55f * side, 2.12f, coat};
        add_disc(mesh, window - vec3{0, 0, coat}, vec2{0.44f}, livery.trim, 14);
        {
            const auto lit = mesh.glow_at_night(material::lit_window);
            add_disc(mesh, window, vec2{0.36f}, palette::glass, 14);
        }
        add_stroke(mesh, {window.x - 0.2f, 1.96f}, {window.x + 0.04f, 2.38f}, 0.1f, 2 * coat,
                   material::glint);
        const vec2 lamp{tail_lamp.x * side, tail_lamp.y};
        add_disc(mesh, {lamp, coat}, vec2{0.21f}, livery.trim, 10);
        const auto lit = mesh.glow_at_night(tail_lamp_red);
        add_disc(mesh, {lamp, 2 * coat}, vec2{0.16f}, tail_lamp_red, 10);
    }
    add_drips(mesh, 5, 0, width - 0.04f, livery.walls);
    mesh.panel({0, 0.92f, 0}, {0.7f, 0.24f}, palette::paper);
    mesh.panel({0, 0.92f, coat}, {0.5f, 0.07f}, palette::smoke);
}

void add_flanks(MeshBuilder& mesh, const Livery& livery) {
    for (const float side : both_sides) {
        // Seen from outside, x runs toward the tail on the left and toward the nose on the right.
        const auto outside = mesh.place({.at = {(flank + coat) * side, 0, 0}, .yaw = 90 * side});
        const auto toward_nose = mesh.place({.scale = {-side, 1, 1}});
        add_drips(mesh, 9, -0.24f, 4.68f, livery.walls);
        for (const float end : both_sides) {
            add_disc(mesh, {axle * end, 0.72f, coat}, {0.68f, 0.48f}, darker(livery.skirt, 0.5f),
                     10);
        }
        add_painted_cone(mesh, {-1.98f, 2.12f}, 1.05f, livery.upper_scoop);
        if (side > 0) {
            const auto lit = mesh.glow_at_night(material::lit_window);
            mesh.panel({hatch_middle, 2.15f, 0}, {hatch_length - 0.2f, 0.85f}, palette::glass);
        }
    }
}

void add_counter(MeshBuilder& mesh, const Livery& livery) {
    constexpr float middle = (waist + eaves) / 2;
    constexpr float back_wall = flank - 0.8f - coat;
    mesh.box({.at = {-flank, waist - 0.04f, hatch_middle},
              .size = {0.4f, 0.08f, hatch_length + 0.1f},
              .colour = livery.trim,
              .finish = Finish::plain});
    const auto lit = mesh.glow_at_night(hatch_light);
    for (const float end : both_sides) {
        const float z = hatch_middle + end * (hatch_length / 2 - coat);
        const auto wall = mesh.place({.at = {0, 0, z}, .yaw = end > 0 ? 180.0f : 0.0f});
        mesh.panel({end * (flank - back_wall) / 2, middle, 0}, {flank + back_wall, eaves - waist},
                   hatch_light);
    }
    const auto menu = mesh.place({.at = {back_wall, middle, hatch_middle}, .yaw = -90});
    mesh.panel({}, {hatch_length, eaves - waist}, hatch_light);
    const auto unlit = mesh.glow_at_night({});
    add_painted_cone(mesh, {0, 0}, 0.7f, livery.upper_scoop);
}

/// Each of the roof crew stands in a padded ring.
void add_wells(MeshBuilder& mesh, const Livery& livery) {
    constexpr float deck = eaves + 0.07f;
    mesh.patch(benday::rectangle_points({0.08f - flank, tail + 0.08f}, {flank - 0.08f, well_front}),
               deck + coat, livery.skirt);
    for (const vec3 place : truck_deck) {
        const auto centred = mesh.place({.at = {place.x, deck, place.z}});
        add_turning(mesh, {.profile = {{0.56f, 0}, {0.5f, 0.07f}, {0, 2 * coat}},
                           .colours = {livery.walls, darker(livery.skirt, 0.65f)},
                           .sides = 10});
    }
}

/// It stands out from the back bumper, for the sundae glass.
void add_tray(MeshBuilder& mesh, const Livery& livery) {
    const auto under_glass = mesh.place({.at = truck_tower_place});
    add_turning(mesh, {.profile = {{0.3f, -0.2f}, {0.48f, 0}, {0.38f, 0}, {0, 0}},
                       .colours = {livery.trim, livery.trim, palette::paper},
                       .sides = 10,
                       .finish = Finish::inked});
}

/// They run under the eaves, round the back and the sides.
void add_bulbs(MeshBuilder& mesh) {
    std::size_t count = 0;
    const auto add_bulb = [&](float x, float z) {
        const auto hung = mesh.place({.at = {x, eaves + 0.02f, z}});
        add_turning(mesh, {.profile = {{0, -0.11f}, {0.09f, 0}, {0, 0.11f}},
                           .colours = {bulb_colours.at(count++ % bulb_colours.size())},
                           .sides = 4,
                           .glow = 1});
    };
    for (const float x : spread(5, width + 0.3f)) {
        add_bulb(x, tail - 0.08f);
    }
    for (const float side : both_sides) {
        for (const float z : spread(7, 4.7f)) {
            add_bulb((flank + 0.08f) * side, z - 0.25f);
        }
    }
}

} // namespace
} // namespace coachwork

MeshRef make_truck_body(const Livery& livery) {
    MeshBuilder mesh;
    coachwork::add_panels(mesh, livery);
    coachwork::add_cab(mesh, livery);
    coachwork::add_back_doors(mesh, livery);
    coachwork::add_flanks(mesh, livery);
    coachwork::add_counter(mesh, livery);
    coachwork::add_wells(mesh, livery);
    coachwork::add_tray(mesh, livery);
    coachwork::add_bulbs(mesh);
    return mesh.build();
}

} // namespace oddjobs::art
