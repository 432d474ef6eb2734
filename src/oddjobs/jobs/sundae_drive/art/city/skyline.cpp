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

float ridge_height(float bearing) {
    const float hills = 0.075f + 0.022f * wave(bearing / 90) + 0.012f * wave(bearing / 40 + 0.3f);
    const float from_crater = std::max(std::abs(bearing) - 2, 0.0f);
    return std::max(hills, 0.235f * std::exp(-from_crater / 19));
}

void add_mountains(MeshBuilder& mesh) {
    constexpr int stride = 2;
    constexpr float snow_line = 0.17f;
    for (int bearing = -180; bearing < 180; bearing += stride) {
        const vec2 left{bearing, ridge_height(bearing)};
        const vec2 right{bearing + stride, ridge_height(bearing + stride)};
        const auto below_snow = [](vec2 point) {
            const float ragged = snow_line + 0.009f * wave(point.x / 4 + 0.25f);
            return vec2{point.x, std::min(point.y, ragged)};
        };
        const vec2 low_left = below_snow(left);
        const vec2 low_right = below_snow(right);
        add_upright(mesh, low_left, low_right, rgb(0xd9b0ee));
        if (low_left != left || low_right != right) {
            mesh.face({toward(left.x, low_left.y), toward(right.x, low_right.y),
                       toward(right.x, right.y), toward(left.x, left.y)},
                      rgb(0xfff0f8));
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
    add_mountains(mesh);
    rings.push_back(misted(mesh, haze, 0.14f));
    add_far_towers(mesh, 0.13f, rgb(0xe2bcf0), random);
    rings.push_back(misted(mesh, haze, 0.08f));
    add_far_towers(mesh, 0.075f, rgb(0xd4aeea), random);
    rings.push_back(misted(mesh, haze, 0.07f));
    return rings;
}

} // namespace oddjobs::art::city
