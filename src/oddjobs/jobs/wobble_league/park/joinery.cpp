#include "oddjobs/jobs/wobble_league/park/joinery.hpp"

#include "benday/core/easing.hpp"

namespace oddjobs::wobble_league {

void add_archway(MeshBuilder& mesh, vec3 at, vec2 size, Colour colour) {
    constexpr float frame = 0.1f;
    const float radius = size.x / 2;
    const float straight = size.y - radius;
    for (const float rim : {frame, 0.0f}) {
        const Colour paint = rim > 0 ? palette::ink : colour;
        const vec3 sill = at + vec3{0, 0, rim > 0 ? 2 * art::coat : 4 * art::coat};
        mesh.panel(sill + vec3{0, straight / 2, 0}, {size.x + 2 * rim, straight}, paint);
        art::add_disc(mesh, sill + vec3{0, straight, 0}, vec2{radius + rim}, paint, 16);
    }
}

void add_bunting(MeshBuilder& mesh, vec3 from, vec3 to) {
    constexpr float sag = 0.6f;
    constexpr float pennant = 0.7f;
    const int count = static_cast<int>(glm::distance(from, to) / pennant);
    const auto knot = [&](int number) {
        const float share = static_cast<float>(number) / static_cast<float>(count);
        return glm::mix(from, to, share) - vec3{0, sag * benday::hop(share), 0};
    };
    for (int number = 0; number < count; ++number) {
        const vec3 tip = (knot(number) + knot(number + 1)) / 2.0f - vec3{0, pennant, 0};
        mesh.face({knot(number), tip, knot(number + 1)},
                  palette::seats.at(number % palette::seats.size()));
    }
}

void add_flat_star(MeshBuilder& mesh, vec3 centre, float radius, Colour colour) {
    const std::vector<vec2> points = benday::star_points(5, 0.45f * radius, radius);
    for (std::size_t point = 0; point < points.size(); ++point) {
        const vec3 one = centre - vec3{points[point], 0};
        const vec3 next = centre - vec3{points[(point + 1) % points.size()], 0};
        mesh.face({centre, one, next}, colour);
    }
}

void add_googly_eye(MeshBuilder& mesh, vec3 centre, float radius) {
    mesh.ball({.at = centre, .radii = vec3{radius}, .colour = palette::white, .sides = 8});
    art::add_disc(mesh, centre + vec3{0, 0.1f * radius, radius}, vec2{0.45f * radius},
                  palette::ink);
}

void add_floor_ring(MeshBuilder& mesh, vec3 centre, float radius, Colour colour) {
    constexpr float width = 0.26f;
    constexpr float line = 0.06f;
    const auto placed = mesh.place({.at = centre});
    const std::vector<vec2> spokes = benday::circle_points({}, 1, 20);
    for (std::size_t spoke = 0; spoke < spokes.size(); ++spoke) {
        const vec2 from = spokes[spoke];
        const vec2 to = spokes[(spoke + 1) % spokes.size()];
        const auto band = [&](float outer, float inner) {
            return std::vector{from * outer, to * outer, to * inner, from * inner};
        };
        mesh.patch(band(radius + line, radius - width - line), 0, palette::ink);
        mesh.patch(band(radius, radius - width), art::coat, colour);
    }
}

} // namespace oddjobs::wobble_league
