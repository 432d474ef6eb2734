#include "oddjobs/jobs/bin_day/art/heap.hpp"

#include "benday/assets/relief.hpp"
#include "oddjobs/jobs/bin_day/art/heap_pieces.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::art {
namespace {

using benday::raised;

constexpr float heap_radius = 5.7f;
constexpr float heap_height = 4.1f;

/// A point on the mound. `out` runs from 0 at its top to 1 at its foot, and `turns` once round it.
vec3 on_mound(float out, float turns) {
    const vec2 outward{wave(turns + 0.25f), wave(turns)};
    const float lobes = 0.93f + 0.04f * wave(3 * turns) + 0.03f * wave(5 * turns + 0.3f);
    const vec2 place = outward * (heap_radius * out * lobes);
    const float lumps = 0.3f * wave(0.27f * place.x + 0.1f) * wave(0.23f * place.y + 0.4f);
    const float slope = 1 - std::pow(out, 1.45f);
    return raised(place, heap_height * slope + lumps * std::min(4 * slope, 1.0f));
}

MeshRef make_mound() {
    constexpr std::uint32_t rings = 9;
    constexpr std::uint32_t spokes = 30;
    constexpr float nudge = 0.01f;
    constexpr Colour muck = rgb(0x9a8a8c);
    benday::Mesh mesh;
    std::vector<vec3> points;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
            const float out = static_cast<float>(ring) / rings;
            const float turns = static_cast<float>(spoke) / spokes;
            const vec3 point = on_mound(out, turns);
            const vec3 across = glm::cross(on_mound(out + nudge, turns + nudge) - point,
                                           on_mound(out + nudge, turns - nudge) - point);
            points.push_back(point);
            mesh.vertices.push_back({point, glm::normalize(across), muck});
            mesh.bounds = {glm::min(mesh.bounds.low, point), glm::max(mesh.bounds.high, point)};
            if (ring < rings) {
                const std::uint32_t here = ring * spokes + spoke;
                const std::uint32_t next = ring * spokes + (spoke + 1) % spokes;
                mesh.indices.insert(mesh.indices.end(), {here, next, next + spokes, here,
                                                         next + spokes, here + spokes});
            }
        }
    }
    add_to_hull(mesh.hull, points, mesh.indices);
    return std::make_shared<const benday::Mesh>(std::move(mesh));
}

Placement tumbled(vec3 at, float size, Random& random) {
    constexpr float most_tilt = 28;
    Placement placement{.at = at, .scale = vec3{size}};
    placement.yaw = random.uniform(0, 360);
    placement.pitch = random.uniform(-most_tilt, most_tilt);
    placement.roll = random.uniform(-most_tilt, most_tilt);
    return placement;
}

std::vector<MeshRef> make_pieces(int count, Random& random) {
    std::vector<MeshRef> pieces(count);
    for (MeshRef& piece : pieces) {
        MeshBuilder mesh;
        add_heap_piece(mesh, random);
        piece = mesh.build();
    }
    return pieces;
}

/// Drops pieces on a tray as wide as the mound. Each comes to rest on those before it, and sinks
/// part of the way to the level that the tray has filled to.
benday::Maps render_maps() {
    constexpr int drops = 2400;
    constexpr float filled_metres = 2.6f;
    constexpr float sinking = 0.7f;
    Random random("art", "heap");
    const std::vector<MeshRef> pieces = make_pieces(60, random);
    benday::Relief tray({.metres = 2 * heap_radius, .texels = 640, .hollow_metres = 1.5f});
    float level = 0;
    for (const vec2 place : sprinkle(drops, vec2{heap_radius}, random)) {
        level += filled_metres / drops;
        const float rest = std::lerp(tray.height_at(place), level, sinking);
        const float size = random.uniform(0.75f, 1.15f);
        const Placement placement = tumbled(raised(place, rest), size, random);
        tray.add(*random.pick(pieces), placement.matrix());
    }
    return {.colour = std::make_shared<const benday::Image>(tray.colour_map()),
            .normal = std::make_shared<const benday::Image>(tray.normal_map())};
}

void add_litter(MeshBuilder& mesh, Random& random) {
    const auto strew = [&](int count, float nearest, float farthest) {
        for (const float turns : spread(count, 1)) {
            vec3 at = on_mound(random.uniform(nearest, farthest), turns);
            at.y = std::max(at.y, 0.0f) + 0.15f;
            const float size = random.uniform(0.85f, 1.3f);
            const auto placed = mesh.place(tumbled(at, size, random));
            add_heap_piece(mesh, random);
        }
    };
    strew(44, 0.96f, 1.04f);
    strew(16, 1.08f, 1.2f);
    strew(22, 0.05f, 0.85f);
}

} // namespace

const Thing& heap() {
    static const Thing mound{.mesh = make_mound(),
                             .maps = std::make_shared<const benday::Maps>(render_maps())};
    return mound;
}

const Prop heap_litter{
    .radius = heap_radius + 0.6f, .height = heap_height, .add = {"heap-litter", add_litter}};

} // namespace oddjobs::art
