#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/wobble_league/hazards/train.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/toys.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;

constexpr float street = -5;
constexpr float road_width = 1.7f;
constexpr vec2 ring_road{16.4f, 11.2f};
constexpr float viaduct_width = 2.8f;

void add_road(Dressing& dressing, vec2 from, vec2 to) {
    art::add_stripe(dressing.ground, from, to, road_width + 0.6f, street + coat / 2,
                    palette::pavement);
    art::add_stripe(dressing.ground, from, to, road_width, street + coat, palette::road);
    const vec2 way = benday::direction_of(to - from);
    const float length = glm::distance(from, to);
    for (const float along : art::spread(static_cast<int>(length / 1.3f), length)) {
        const vec2 dash = (from + to) / 2.0f + way * along;
        art::add_stripe(dressing.ground, dash - way * 0.3f, dash + way * 0.3f, 0.09f,
                        street + 1.5f * coat, palette::paper);
        if (dressing.random.percent(16)) {
            dressing.put_prop(toys::add_car, dash + benday::right_of(way) * 0.38f,
                              way.x == 0 ? 90 : 0);
        }
    }
}

/// Felt in strips on the flat roofs, tiles on the pitched ones, and panes on the skylights.
void mark_roofs(Dressing& dressing) {
    constexpr float strip = 1.5f;
    for (const float x : art::spread(18, 18 * strip)) {
        const Colour tone =
            mix(dressing.plan.floor, rgb(0xbdb4d9), dressing.random.uniform(0.3f, 0.7f));
        dressing.mark_floor(Zone{{x, 0}, {strip / 2 - 0.04f, half_pitch.y}}.corners(), tone);
    }
    dressing.mark_floor(Zone{{}, {viaduct_width / 2, half_pitch.y}}.corners(), rgb(0xe6d3b3), 1);
    MeshBuilder& marks = dressing.marks.at(Pitch::walls);
    for (const Block& block : dressing.plan.blocks) {
        const std::vector<vec3> corners = block.corners();
        const vec3 lift{0, coat, coat};
        const auto on_slope = [&](float across, float upward) {
            return glm::mix(glm::mix(corners[0], corners[1], across),
                            glm::mix(corners[4], corners[5], across), upward) +
                   lift;
        };
        const benday::ivec2 tiles = block.size.x > 5 ? benday::ivec2{11, 4} : benday::ivec2{3, 1};
        const vec2 size = 1.0f / vec2{tiles};
        for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
            const vec2 low = (vec2{benday::ivec2{tile % tiles.x, tile / tiles.x}} + 0.07f) * size;
            const vec2 high = low + 0.86f * size;
            marks.face({on_slope(low.x, low.y), on_slope(high.x, low.y), on_slope(high.x, high.y),
                        on_slope(low.x, high.y)},
                       art::lighter(block.colour, dressing.random.uniform(0.15f, 0.45f)));
        }
    }
}

bool is_in_alley(const WallFace& face) {
    const vec2 middle = glm::abs(on_ground(face.placement.at));
    return middle.x < 3.7f && middle.y < 7.9f;
}

/// In bands that deepen toward the street, so that an alley reads as a hole.
void darken(MeshBuilder& mesh, const WallFace& face) {
    constexpr float band = 0.55f;
    float top = face.height;
    for (const Colour tone : {rgb(0x8a5f78), rgb(0x5a4066), rgb(0x3a2c52)}) {
        mesh.panel({0, top - band / 2, 2 * coat}, {face.length, band}, tone);
        top -= band;
    }
    mesh.panel({0, top / 2, 2 * coat}, {face.length, top}, palette::ink);
}

/// The houses under the roofs, with windows down to the street.
void build_houses(Dressing& dressing) {
    for (const WallFace& face : add_skirts(dressing, dressing.plan.wall, street)) {
        const auto placed = dressing.deck.place(face.placement);
        if (is_in_alley(face)) {
            darken(dressing.deck, face);
            continue;
        }
        for (const float x : art::spread(static_cast<int>(face.length / 1.2f), face.length)) {
            for (const float y : {1.0f, 2.5f, 4.0f}) {
                const bool is_lit = dressing.random.percent(30);
                art::add_inked_panel(dressing.deck, {x, y, 2 * coat}, {0.6f, 0.8f},
                                     is_lit ? material::lamplight : rgb(0x5a6fb8));
            }
        }
    }
    for (const float side : both_sides) {
        for (const float x : {5.2f, 11.6f}) {
            dressing.deck.box(
                {.at = {x * side, 0, -9}, .size = {1.2f, 2.6f, 0.9f}, .colour = material::brick});
            for (const float pot : {-0.3f, 0.3f}) {
                dressing.deck.lathe({.at = {x * side + pot, 2.6f, -9},
                                     .profile = {{0.2f, 0}, {0.15f, 0.5f}},
                                     .colour = palette::orange,
                                     .sides = 6});
            }
        }
    }
}

/// The rails stand clear of the paint, so that the line can always be seen.
void build_railway(Dressing& dressing) {
    constexpr float gauge = 0.5f;
    constexpr float reach = railway_reach + 4;
    MeshBuilder& rails = dressing.fittings.at(Pitch::floor);
    for (const float z : art::spread(static_cast<int>(2 * reach / 0.7f), 2 * reach)) {
        const Zone sleeper{{0, z}, {0.85f, 0.13f}};
        if (dressing.plan.encloses(sleeper.centre)) {
            dressing.mark_floor(sleeper.corners(), rgb(0xc79a6b), 2);
        } else {
            rails.patch(sleeper.corners(), 2 * coat, rgb(0xc79a6b));
        }
    }
    for (const float side : both_sides) {
        art::add_stripe(rails, {gauge * side, -reach}, {gauge * side, reach}, 0.14f, 4 * coat,
                        rgb(0x6f6a94));
        const float near = 8;
        const float middle = side * (near + reach) / 2;
        MeshBuilder& mesh = dressing.structures_at({0, middle});
        mesh.box({.at = {0, -0.7f, middle},
                  .size = {viaduct_width, 0.6f, reach - near},
                  .colour = rgb(0xb8a48c)});
        for (const float z : art::spread(5, reach - near)) {
            mesh.box({.at = {0, street, middle + z},
                      .size = {1.9f, -street - 0.7f, 0.9f},
                      .colour = material::brick,
                      .top_scale = {1.3f, 1.8f}});
        }
    }
}

void fit_engine(MeshBuilder& mesh, float height) {
    constexpr float size = 1.22f;
    const auto enlarged = mesh.place({.scale = vec3{size}});
    const float deck = height / size;
    mesh.box({.at = {0, deck, -0.5f}, .size = {0.95f, 0.45f, 0.8f}, .colour = palette::glass});
    mesh.box({.at = {0, deck + 0.45f, -0.5f}, .size = {1.15f, 0.12f, 1}, .colour = palette::red});
    mesh.lathe({.at = {0, deck, 0.55f},
                .profile = {{0.15f, 0}, {0.15f, 0.3f}, {0.28f, 0.6f}},
                .colour = material::rubber,
                .sides = 7});
    mesh.ball({.at = {0, deck, 0.1f}, .radii = vec3{0.2f}, .colour = palette::yellow, .sides = 6});
    mesh.box({.at = {0, 0.05f, 1},
              .size = {1.05f, 0.45f, 0.4f},
              .colour = palette::red,
              .top_scale = {0.8f, 0.2f},
              .top_shift = {0, -0.1f}});
    art::add_disc(mesh, {0, 0.72f, 0.95f + coat}, vec2{0.17f}, material::lamplight);
}

void fit_train(Dressing& dressing) {
    for (std::size_t carriage = 0; carriage < dressing.plan.carriages.size(); ++carriage) {
        const Block& block = dressing.plan.carriages[carriage];
        MeshBuilder& fittings = dressing.fittings.at(Pitch::first_mover + carriage);
        MeshBuilder& marks = dressing.marks.at(Pitch::first_mover + carriage);
        for (const float side : both_sides) {
            const auto mirrored = art::on_side(fittings, side);
            const auto flank = marks.place({.yaw = 90 * side});
            for (const float z : art::spread(2, 2.6f)) {
                art::add_wheel(fittings, {0.7f, 0.32f, z}, 0.32f, 0.16f, 8);
            }
            for (const float x : art::spread(carriage == 0 ? 0 : 3, 1.65f)) {
                art::add_inked_panel(marks, {x, 0.76f, block.size.x / 2 + 2 * coat}, {0.34f, 0.28f},
                                     palette::glass);
            }
        }
        if (carriage == 0) {
            fit_engine(fittings, block.at.y + block.size.y);
        }
    }
}

/// A hill, into which the line runs.
void add_tunnel(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.lathe({.at = {0, 0, -6},
                .profile = {{11, 0}, {8.5f, 6.5f}, {5, 10}, {0, 11}},
                .colour = material::hedge,
                .sides = 12});
    mesh.box({.size = {4.6f, 8.4f, 8}, .colour = material::stone});
    mesh.panel({0, -street + 0.8f, 4 + coat}, {2.6f, 1.8f}, palette::ink);
    art::add_disc(mesh, {0, -street + 1.7f, 4 + coat}, vec2{1.3f}, palette::ink, 12);
}

bool is_free_lot(vec2 place) {
    constexpr float clear = 2.3f;
    const bool is_on_road = std::abs(std::abs(place.x) - ring_road.x) < clear ||
                            std::abs(place.y - ring_road.y) < clear;
    const bool is_under_stands = std::abs(place.x) < 14 && place.y > -15.5f && place.y < 10;
    const bool is_landmark = benday::within({std::abs(place.x), place.y}, {21, -11}, 4) ||
                             benday::within(place, {0, -28}, 11);
    return !is_on_road && !is_under_stands && !is_landmark && std::abs(place.x) > 2.8f;
}

/// Towers stand behind and beside the pitch, low things before it, and woods beyond them all.
void fill_lots(Dressing& dressing) {
    constexpr float lot = 3.3f;
    for (const float x : art::spread(24, 24 * lot)) {
        for (const float row : art::spread(15, 15 * lot)) {
            const vec2 place{x, row - 5};
            const int roll = dressing.random.below(100);
            if (!is_free_lot(place)) {
                continue;
            }
            if (std::abs(x) > 29 || place.y < -25) {
                for (const vec2 offset : art::sprinkle(2, vec2{lot / 2}, dressing.random)) {
                    dressing.far_trees.push_back(raised(place + offset, street));
                }
            } else if (place.y < 8 && roll < 70) {
                dressing.put_structure(toys::add_tower, place, 0, 1.4f);
            } else if (roll < 82) {
                dressing.put_structure(toys::add_house, place, 0, 1.4f);
            } else {
                dressing.put_prop(roll < 95 ? toys::add_trees : toys::add_bricks, place, 0, 1.3f);
            }
        }
    }
}

} // namespace

void dress_tiny_town(Dressing& dressing) {
    dressing.lay_ground(palette::lawn, street);
    dressing.gradient = {
        .low = street, .high = 0.5f, .at_low = {0.42f, 0.45f, 1.15f}, .at_high = {1.4f, 1.25f, 1}};
    add_road(dressing, {-42, ring_road.y}, {42, ring_road.y});
    for (const float side : both_sides) {
        add_road(dressing, {ring_road.x * side, -30}, {ring_road.x * side, 20});
        add_road(dressing, {2.5f * side, 8}, {2.5f * side, ring_road.y});
        art::add_stripe(dressing.ground, {2.5f * side, -17}, {2.5f * side, 8}, 3.4f,
                        street + 2 * coat, palette::ink);
        // Light comes up through the skylights.
        dressing.lamps.push_back({{8.4f * side, 2.4f, 5.4f}, {0.95f, 0.75f, 0.1f}, 6});
        add_stand(dressing, {{8.4f * side, 0.9f, -10.4f}, 10.4f, rgb(0x2a9d8f)});
    }
    mark_roofs(dressing);
    build_houses(dressing);
    build_railway(dressing);
    fit_train(dressing);
    dressing.put_structure(toys::add_mast, {-21, -11}, 20, 2);
    dressing.put_prop(toys::add_big_wheel, {21, -11}, -15, 1.9f);
    dressing.put_structure(add_tunnel, {0, -22});
    fill_lots(dressing);
}

} // namespace oddjobs::wobble_league
