#include "oddjobs/jobs/sundae_drive/art/city/skyline.hpp"

#include <cmath>

namespace oddjobs::art::city {
namespace {

/// A point so many degrees east of north, and so high for each metre that it is away.
vec3 toward(float bearing, float height) {
    const float turns = bearing / 360;
    return {wave(turns), height, -wave(turns + 0.25f)};
}

/// A face on the horizon, between two (bearing, height) points from left to right.
void add_upright(MeshBuilder& mesh, vec2 left, vec2 right, Colour colour) {
    mesh.face(
        {toward(left.x, 0), toward(right.x, 0), toward(right.x, right.y), toward(left.x, left.y)},
        colour);
}

void add_far_hills(MeshBuilder& mesh) {
    constexpr int stride = 2;
    const auto ridge = [](float bearing) {
        return vec2{bearing,
                    0.075f + 0.022f * wave(bearing / 90) + 0.012f * wave(bearing / 40 + 0.3f)};
    };
    for (int bearing = -180; bearing < 180; bearing += stride) {
        add_upright(mesh, ridge(bearing), ridge(bearing + stride), rgb(0xd9b0ee));
    }
}

/// A point on the mountain's face, which is `across` from -1 at its west edge to 1 at its east.
vec3 on_mountain(float across, float height) {
    constexpr float summit = 0.235f;
    const float half_width = 2 + 21 * std::log((summit + 0.03f) / (height + 0.03f));
    return toward(across * half_width, height);
}

/// Gullies run from the crater to the foot, through snow and rock alike. The rock is darker than
/// the sky at every height, so that the snow has something to lie on.
void add_mountain(MeshBuilder& mesh) {
    constexpr Colour sunlit_rock = rgb(0xb592e6);
    constexpr Colour shaded_rock = rgb(0x8f79d6);
    constexpr Colour sunlit_snow = rgb(0xfff3f8);
    constexpr Colour shaded_snow = rgb(0xdccaf7);
    constexpr std::array snow_lines{0.176f, 0.162f, 0.182f, 0.152f, 0.178f,
                                    0.158f, 0.184f, 0.16f,  0.174f};
    constexpr std::array shades{0.0f, 0.3f, 0.05f, 0.5f, 0.3f, 0.9f, 0.65f, 1.0f};
    const auto heights = [&](std::size_t gully) {
        return std::array{0.0f, 0.035f, 0.07f, 0.11f, snow_lines.at(gully), 0.205f, 0.235f};
    };
    constexpr std::size_t rock_rows = 4;
    for (std::size_t gully = 0; gully < shades.size(); ++gully) {
        const float west = 2.0f * gully / shades.size() - 1;
        const float east = west + 2.0f / shades.size();
        const auto left = heights(gully);
        const auto right = heights(gully + 1);
        const Colour rock = mix(sunlit_rock, shaded_rock, shades.at(gully));
        const Colour snow = mix(sunlit_snow, shaded_snow, shades.at(gully));
        for (std::size_t row = 0; row + 1 < left.size(); ++row) {
            mesh.face({on_mountain(west, left.at(row)), on_mountain(east, right.at(row)),
                       on_mountain(east, right.at(row + 1)), on_mountain(west, left.at(row + 1))},
                      row < rock_rows ? rock : snow);
        }
    }
}

void add_far_towers(MeshBuilder& mesh, float tallest, Colour colour, Random& random) {
    float bearing = -180;
    while (bearing < 180) {
        const float width = random.uniform(1.4f, 3.2f);
        // They stay low in front of the mountain.
        const float room = std::min(0.45f + std::abs(bearing) / 50, 1.0f);
        const float height = tallest * room * random.uniform(0.35f, 1);
        add_upright(mesh, {bearing, height}, {bearing + width, height}, colour);
        if (random.percent(35)) {
            const float peak = height + 0.014f;
            add_upright(mesh, {bearing + width * 0.3f, peak}, {bearing + width * 0.7f, peak},
                        colour);
        }
        bearing += width + random.uniform(0, 1.6f);
    }
}

/// Builds the mesh with its colours whole at `clear_above`, and lost in the haze on the horizon.
MeshRef misted(MeshBuilder& builder, Colour haze, float clear_above) {
    benday::Mesh mesh = *builder.build();
    for (benday::Vertex& vertex : mesh.vertices) {
        vertex.colour = mix(haze, vertex.colour, std::min(vertex.position.y / clear_above, 1.0f));
    }
    return std::make_shared<const benday::Mesh>(std::move(mesh));
}

} // namespace

std::vector<MeshRef> make_skyline(Colour haze, Random& random) {
    std::vector<MeshRef> rings;
    MeshBuilder mesh;
    add_far_hills(mesh);
    rings.push_back(misted(mesh, haze, 0.14f));
    add_mountain(mesh);
    rings.push_back(misted(mesh, haze, 0.09f));
    add_far_towers(mesh, 0.13f, rgb(0xe2bcf0), random);
    rings.push_back(misted(mesh, haze, 0.08f));
    add_far_towers(mesh, 0.075f, rgb(0xd4aeea), random);
    rings.push_back(misted(mesh, haze, 0.07f));
    return rings;
}

} // namespace oddjobs::art::city
