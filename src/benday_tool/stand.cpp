#include "benday_tool/stand.hpp"

#include "benday/geometry/mesh_builder.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace benday::tool {
namespace {

constexpr Colour backdrop = rgb(0xbfe9ff);
constexpr Colour floor_colour = rgb(0xfff4dc);

std::vector<vec3> points_of(std::span<const ModelPart> parts) {
    std::vector<vec3> points;
    for_each_point(parts, [&](vec3 point) { points.push_back(point); });
    return points;
}

/// How far back a camera must be to hold the points. `slopes` are those of its view's sides.
float distance_to_hold(std::span<const vec3> points, const Orbit& orbit, vec2 slopes) {
    const glm::mat3 view{Camera{.eye = orbit.eye() - orbit.target}.view()};
    float distance = 0;
    for (const vec3 point : points) {
        const vec3 seen = view * (point - orbit.target);
        const vec2 needed = glm::abs(vec2{seen}) / slopes + seen.z;
        distance = std::max({distance, needed.x, needed.y});
    }
    return distance;
}

Orbit frame(std::span<const vec3> points, vec3 target, float field_of_view, float aspect,
            int turns) {
    constexpr float share_filled = 0.84f;
    const vec2 slopes = vec2{aspect, 1} * std::tan(glm::radians(field_of_view) / 2) * share_filled;
    Orbit orbit{.target = target, .distance = 0, .pitch = 26, .yaw = 34};
    for (int turn = 0; turn < turns; ++turn) {
        const float yaw = orbit.yaw - 360.0f * turn / turns;
        const Orbit tried{.target = target, .pitch = orbit.pitch, .yaw = yaw};
        orbit.distance = std::max(orbit.distance, distance_to_hold(points, tried, slopes));
    }
    return orbit;
}

/// Ink and dots shrink with the picture, but in a small one they would be lost.
void keep_legible(Scene& scene) {
    constexpr float fewest_lines = 720;
    const float enlarging = std::max(fewest_lines / static_cast<float>(scene.size.y), 1.0f);
    scene.look.ink_width *= enlarging;
    scene.look.edges.width *= enlarging;
    scene.look.dot_cells /= enlarging;
}

MeshRef make_floor(float radius) {
    constexpr float clearance = 0.03f;
    constexpr float thickness = 0.4f;
    constexpr int sides = 64;
    MeshBuilder mesh;
    mesh.lathe({.profile = {{radius, -thickness}, {radius, -clearance}},
                .colour = floor_colour,
                .sides = sides,
                .smooth = false});
    return mesh.build();
}

} // namespace

Stand::Stand(std::span<const ModelPart> parts, const Aim& aim, float aspect, int turns)
    : field_of_view_(aim.field_of_view) {
    const std::vector<vec3> points = points_of(parts);
    Bounds bounds;
    for (const vec3 point : points) {
        bounds.take_in(point);
    }
    const vec3 target = aim.target.value_or(bounds.centre());
    orbit = aim.eye ? Orbit::through(*aim.eye, target)
                    : frame(points, target, field_of_view_, aspect, turns);
    const float scale = camera_metres / orbit.distance;
    if (points.empty() || !std::isnormal(scale)) {
        throw Error(
            "there is nothing to frame: the model has no size, or the eye is at its middle");
    }

    const vec3 foot = raised(on_ground(bounds.centre()), bounds.low.y);
    placing_ = Placement{.at = -foot * scale, .scale = vec3{scale}}.matrix();
    orbit.target = transform_point(placing_, target);
    orbit.distance = camera_metres;
    height_ = bounds.size().y * scale;
    for (const vec3 point : points) {
        radius_ = std::max(radius_, glm::length(on_ground(point - foot)) * scale);
    }
    floor_ = make_floor(1.08f * std::max(radius_, 0.4f * height_));
}

void Stand::use_shaders(const ShaderFiles& files) {
    const Shader material{"material.glsl"};
    const Shader pass{"screen.glsl"};
    material_ = files.contains(material.file) ? std::make_shared<const Shader>(material) : nullptr;
    screen_passes_.assign(files.count(pass.file), pass);
}

void Stand::draw(Scene& scene, std::span<const ModelPart> parts, float turned) const {
    constexpr float depth_range = 400;
    const float farthest = std::max(Camera{}.farthest, 2 * (orbit.distance + radius_ + height_));
    const Camera camera{.eye = orbit.eye(),
                        .target = orbit.target,
                        .field_of_view = field_of_view_,
                        .nearest = std::min(farthest / depth_range, orbit.distance / 8),
                        .farthest = farthest};
    scene.clear();
    scene.viewports.push_back(
        {.camera = camera, .area = scene.whole(), .background = has_floor ? backdrop : Colour{}});
    scene.look.shadow_ceiling = std::max(scene.look.shadow_ceiling, height_);
    keep_legible(scene);
    scene.screen_passes = screen_passes_;
    scene.add(parts, {.transform = Placement{.yaw = turned}.matrix() * placing_,
                      .gathers_snow = true,
                      .material = material_});
    if (has_floor) {
        scene.things.push_back({.mesh = floor_, .surface = Surface::ground});
    } else {
        scene.look.sky.is_there = false;
    }
}

bool Stand::sees_only_backs(std::span<const ModelPart> parts) const {
    float fronts = 0;
    float backs = 0;
    for (const ModelPart& part : parts) {
        const mat4 placed = placing_ * part.transform;
        const float turned = glm::determinant(placed) < 0 ? -1 : 1;
        const MeshRef mesh = posed_mesh(part);
        const vec3 eye = orbit.eye();
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            const auto corner = [&](std::size_t number) {
                return transform_point(placed,
                                       mesh->vertices[mesh->indices[first + number]].position) -
                       eye;
            };
            const float facing = turned * glm::dot(glm::cross(corner(1), corner(0)), corner(2));
            (facing > 0 || mesh->is_two_sided ? fronts : backs) += std::abs(facing);
        }
    }
    constexpr float far_more = 20;
    return backs > far_more * fronts;
}

} // namespace benday::tool
