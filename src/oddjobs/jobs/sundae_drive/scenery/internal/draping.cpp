#include "oddjobs/jobs/sundae_drive/scenery/internal/draping.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

/// How far a prop lights the ground at night, in metres.
float light_reach(PropKind kind) {
    switch (kind) {
    case PropKind::lamp:
    case PropKind::pitch_sign:
    case PropKind::stall:
        return 8;
    case PropKind::fountain:
    case PropKind::goal:
    case PropKind::dairy_stall:
    case PropKind::lifeguard_tower:
        return 11;
    case PropKind::bandstand:
    case PropKind::observatory:
    case PropKind::market_hall:
    case PropKind::harbour_light:
        return 16;
    default:
        return 0;
    }
}

} // namespace

void drape(benday::Mesh& mesh, const Block& block) {
    mesh.bounds = {};
    for (benday::Vertex& vertex : mesh.vertices) {
        vertex.position.y += block.terrain.height(benday::on_ground(vertex.position));
        mesh.bounds.take_in(vertex.position);
    }
    for (benday::HullVertex& vertex : mesh.hull.vertices) {
        vertex.position.y += block.terrain.height(benday::on_ground(vertex.position));
    }
}

void bake_lamplight(benday::Mesh& mesh, const Block& block) {
    constexpr benday::Colour lamplight = benday::rgb(0xffd9a0);
    constexpr float brightest = 0.8f;
    std::vector<std::pair<vec2, float>> lights;
    for (const Prop& prop : block.props) {
        if (const float reach = light_reach(prop.kind); reach > 0) {
            lights.emplace_back(prop.ground.to_world({1.5f, 0}), reach);
        }
    }
    for (benday::Vertex& vertex : mesh.vertices) {
        float light = 0;
        for (const auto& [at, reach] : lights) {
            const vec2 gap = (benday::on_ground(vertex.position) - at) / reach;
            light += std::max(1 - glm::dot(gap, gap), 0.0f);
        }
        if (light > 0 && vertex.night_glow.alpha == 0) {
            vertex.night_glow = with_opacity(mix(vertex.colour, lamplight, 0.5f),
                                             brightest * std::min(light, 1.0f));
        }
    }
}

} // namespace oddjobs::sundae_drive
