#include "benday/scene/lawn.hpp"
#include "oddjobs/jobs/wobble_league/scenery/parkland.hpp"

namespace oddjobs::wobble_league {
namespace {

MeshRef make_fern(Colour colour) {
    MeshBuilder mesh;
    for (const float yaw : art::spread(5, 360)) {
        const auto leaning = mesh.place({.yaw = yaw, .pitch = 34});
        mesh.prism({.outline = {{0, 0}, {0.3f, 0.9f}, {0, 1.7f}, {-0.3f, 0.9f}},
                    .depth = 0.05f,
                    .colour = colour});
    }
    return mesh.build();
}

MeshRef make_toadstool() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.16f, 0}, {0.12f, 1}}, .colour = palette::paper, .sides = 5});
    mesh.lathe({.profile = {{0.62f, 0.95f}, {0.42f, 1.3f}, {0, 1.42f}},
                .colour = palette::red,
                .sides = 8});
    for (const vec2 spot : benday::circle_points({}, 0.3f, 3)) {
        mesh.patch(benday::circle_points(spot, 0.1f, 5), 1.38f, palette::white);
    }
    return mesh.build();
}

} // namespace

void grow_greenery(Parkland& parkland, const Layout& layout) {
    benday::Random random("grounds", "greenery");
    const benday::Seedbed seedbed = [&](vec2 place) {
        return layout.is_clear(place, 0.05f) ? std::optional(ground_height(place)) : std::nullopt;
    };
    const std::vector<benday::GrassPatch> patches{{{15, 9.5f}, {5, 3.6f}, 16, 1.25f},
                                                  {{-11, 8}, {6, 4}},
                                                  {{11, -7}, {6, 5}},
                                                  {{-4, 8}, {3, 3.5f}},
                                                  {{6, 10}, {3.5f, 2.6f}},
                                                  {{4.5f, -12}, {3, 3}},
                                                  {{-18, -8}, {2.4f, 4}},
                                                  {{-28, 8}, {5, 4}},
                                                  {{27, 9}, {4, 3.4f}},
                                                  {{46, 9}, {3, 4}, 14, 1.2f},
                                                  {{46, -9}, {3, 4}},
                                                  {{37, -2}, {2.2f, 2.2f}}};
    for (const benday::GrassPatch& patch : patches) {
        parkland.lawns.push_back(sow(patch, seedbed, random));
    }

    const std::array plants{make_fern(rgb(0x2f9e6a)), make_fern(rgb(0x9fdc58)),
                            make_fern(rgb(0x3aa855)), make_toadstool()};
    for (const vec2 offset : art::sprinkle(230, {13.5f, 14.5f}, random)) {
        const vec2 place = offset + vec2{-35.5f, -1.5f};
        Placement placement{.at = on_terrain(place)};
        placement.yaw = random.uniform(0, 360);
        placement.scale = vec3{random.uniform(0.8f, 1.25f)};
        const MeshRef plant = random.pick(plants);
        if (layout.is_clear(place, 0.2f)) {
            parkland.plants.push_back({.mesh = plant,
                                       .transform = placement.matrix(),
                                       .is_shadow_baked = true,
                                       .is_pliant = true});
        }
    }
}

} // namespace oddjobs::wobble_league
