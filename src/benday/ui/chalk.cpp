#include "benday/ui/chalk.hpp"

#include "benday/geometry/mesh_builder.hpp"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <utility>

namespace benday {

Chalk::Chalk(const Viewport& viewport)
    : camera_(viewport.camera), view_(camera_.view()),
      frustum_(camera_.view_projection(viewport.area.size.x / viewport.area.size.y)) {}

void Chalk::pick(Colour colour, float width) {
    colour_ = colour;
    width_ = width;
}

/// Lines are slid along the eye's rays onto a pane just behind the near plane, in the camera's
/// space.
void Chalk::line(vec3 from, vec3 to) {
    constexpr float reference_lines = 720;
    const float pane = 1.05f * camera_.near_plane();
    if (!frustum_.touches({glm::min(from, to), glm::max(from, to)})) {
        return;
    }
    vec3 near = transform_point(view_, from);
    vec3 far = transform_point(view_, to);
    if (near.z < far.z) {
        std::swap(near, far);
    }
    if (far.z >= -pane) {
        return;
    }
    if (near.z > -pane) {
        near = glm::mix(near, far, (near.z + pane) / (near.z - far.z));
    }
    const vec2 start = vec2{near} * (pane / -near.z);
    const vec2 end = vec2{far} * (pane / -far.z);
    const float half =
        width_ * pane * std::tan(glm::radians(camera_.field_of_view) / 2) / reference_lines;
    const vec2 along = direction_of(end - start) * half;
    const vec2 across = right_of(along);

    // Each lies a hair nearer than the one before, so that it covers it.
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    const float nearing = 1 - 0.04f * first / (first + 20'000.0f);
    for (const vec2 corner : {start - along - across, end + along - across, end + along + across,
                              start - along + across}) {
        mesh_.vertices.push_back({vec3{corner, -pane} * nearing, {0, 0, 1}, colour_});
        mesh_.bounds.take_in(mesh_.vertices.back().position);
    }
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
        mesh_.indices.push_back(first + corner);
    }
}

void Chalk::path(std::span<const vec2> points) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        line(raised(points[index - 1]), raised(points[index]));
    }
}

void Chalk::loop(std::span<const vec2> corners) {
    path(corners);
    if (!corners.empty()) {
        line(raised(corners.back()), raised(corners.front()));
    }
}

void Chalk::ring(vec2 centre, float radius) {
    constexpr int sides = 20;
    loop(circle_points(centre, radius, sides));
}

void Chalk::outline(const Footprint& ground) {
    loop(ground.corners());
}

void Chalk::add_to(Scene& scene) {
    scene.things.push_back({.mesh = std::make_shared<const Mesh>(std::exchange(mesh_, {})),
                            .transform = glm::inverse(view_),
                            .surface = Surface::glowing});
}

void draw_line(Canvas& canvas, vec2 from, vec2 to, Colour colour, float width) {
    const vec2 span = to - from;
    const Canvas::Scope turned =
        canvas.place({.at = from, .tilt = glm::degrees(std::atan2(span.y, span.x))});
    canvas.fill({vec2{-width / 2}, {glm::length(span) + width, width}}, colour);
}

void draw_loop(Canvas& canvas, std::span<const vec2> corners, Colour colour, float width) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        draw_line(canvas, corners[index], corners[(index + 1) % corners.size()], colour, width);
    }
}

} // namespace benday
