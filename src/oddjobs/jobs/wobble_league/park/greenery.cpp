#include "benday/scene/lawn.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"

namespace oddjobs::wobble_league {
namespace {

MeshRef make_fern(Colour colour) {
    MeshBuilder mesh;
    for (const float yaw : art::spread(5, 360)) {
        const auto leaning = mesh.place({.yaw = yaw, .pitch = 27});
        mesh.prism({.outline = {{0, 0}, {0.36f, 1.5f}, {0, 2.3f}, {-0.36f, 1.5f}},
                    .depth = 0.05f,
                    .colour = colour});
    }
    return mesh.build();
}

MeshRef make_toadstool() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.18f, 0}, {0.13f, 1.5f}}, .colour = palette::paper, .sides = 4});
    mesh.lathe(
        {.profile = {{0.75f, 1.45f}, {0.5f, 1.85f}, {0, 2}}, .colour = palette::red, .sides = 8});
    for (const vec2 spot : benday::circle_points({}, 0.34f, 3)) {
        mesh.patch(benday::circle_points(spot, 0.12f, 5), 1.95f, palette::white);
    }
    return mesh.build();
}

MeshRef make_sunflower() {
    constexpr vec3 top{0, 2.4f, 0};
    MeshBuilder mesh;
    mesh.rod({.to = top, .radius = 0.07f, .colour = material::hedge, .sides = 3});
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        const float height = 1.1f + 0.2f * side;
        mesh.face({{0, height, 0},
                   {0.5f, height, 0.1f},
                   {0.75f, height + 0.45f, 0},
                   {0.25f, height + 0.4f, -0.1f}},
                  palette::green);
    }
    const auto facing = mesh.place({.at = top, .pitch = 48});
    mesh.lathe({.profile = {{0.56f, 0}, {0.56f, 0.06f}},
                .colour = palette::yellow,
                .sides = 9,
                .smooth = false});
    mesh.patch(benday::circle_points({}, 0.27f, 7), 0.08f, material::oak);
    return mesh.build();
}

MeshRef make_bulrushes() {
    MeshBuilder mesh;
    for (const vec2 lean : benday::circle_points({}, 0.4f, 3)) {
        const vec3 tip = raised(lean, 2.2f + lean.x);
        mesh.rod({.to = tip,
                  .radius = 0.06f,
                  .colour = material::hedge,
                  .finish = Finish::plain,
                  .sides = 3});
        mesh.rod({.from = tip * 0.76f,
                  .to = tip,
                  .radius = 0.14f,
                  .colour = material::bark,
                  .sides = 4});
    }
    return mesh.build();
}

/// An ellipse of plants that stand in staggered rows.
struct Thicket {
    vec2 centre{};
    vec2 radii{};
    float spacing = 1;
    std::vector<MeshRef> kinds;
};

void plant_thicket(Parkland& parkland, const Layout& layout, const Thicket& thicket,
                   benday::Random& random) {
    const benday::ivec2 counts = 2.0f * thicket.radii / thicket.spacing;
    float stagger = thicket.spacing / 4;
    for (const float z : art::spread(counts.y, 2 * thicket.radii.y)) {
        stagger = -stagger;
        for (const float x : art::spread(counts.x, 2 * thicket.radii.x)) {
            const vec2 offset =
                vec2{x + stagger, z} + art::sprinkle(1, vec2{thicket.spacing / 5}, random).front();
            const vec2 place = thicket.centre + offset;
            Placement placement{.at = on_terrain(place)};
            placement.yaw = random.uniform(-25, 25);
            placement.scale = vec3{random.uniform(0.8f, 1.15f)};
            const MeshRef kind = random.pick(thicket.kinds);
            if (glm::length(offset / thicket.radii) < 1 && layout.is_clear(place, 0.2f)) {
                parkland.plants.push_back({.mesh = kind,
                                           .transform = placement.matrix(),
                                           .is_shadow_baked = true,
                                           .is_pliant = true});
            }
        }
    }
}

} // namespace

void grow_greenery(Parkland& parkland, const Layout& layout) {
    constexpr Colour hay = rgb(0xa9cc48);
    benday::Random random("grounds", "greenery");
    const benday::Seedbed seedbed = [&](vec2 place) {
        return layout.is_clear(place, 0.05f) ? std::optional(ground_height(place)) : std::nullopt;
    };
    const std::vector<benday::GrassPatch> patches{{{-10.5f, 16.5f}, {10, 3.8f}, 12, 1.5f, hay},
                                                  {{-23, 10}, {2.6f, 6}, 12, 1.4f, hay},
                                                  {{27, -7}, {4, 5.5f}, 11, 1.2f},
                                                  {{27, 8}, {3, 5}, 10, 1},
                                                  {{-21, -8}, {2.6f, 3}, 10, 1},
                                                  {{13.5f, -6}, {2, 4.5f}, 10, 1},
                                                  {{-34, 5}, {3, 4}, 10, 1.1f},
                                                  {{69, 13}, {4, 3}, 10, 1.3f, hay}};
    for (const benday::GrassPatch& patch : patches) {
        parkland.lawns.push_back(sow(patch, seedbed, random));
    }

    const MeshRef toadstool = make_toadstool();
    const std::vector ferns{make_fern(rgb(0x2f9e6a)), make_fern(rgb(0x9fdc58)), toadstool};
    const std::vector rushes{make_bulrushes()};
    for (const Thicket& thicket :
         {Thicket{{13.8f, 12.5f}, {4.4f, 6.4f}, 1.15f, {make_sunflower()}},
          Thicket{{-52, 13}, {6, 4.5f}, 1.7f, ferns}, Thicket{{-61, 5}, {7, 4}, 1.8f, ferns},
          Thicket{{-52, -11.5f}, {3, 2}, 1.8f, {toadstool}},
          Thicket{{46.5f, -2}, {1.6f, 2.6f}, 1.1f, rushes},
          Thicket{{70, 4}, {2.5f, 5}, 1.3f, rushes},
          Thicket{{23.5f, -4}, {1.2f, 2.4f}, 1, rushes}}) {
        plant_thicket(parkland, layout, thicket, random);
    }
}

} // namespace oddjobs::wobble_league
