#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

#include "oddjobs/art/figure_pose.hpp"

#include <algorithm>

namespace oddjobs::art {
namespace {

struct TurnedTriangle {
    std::array<std::uint32_t, 3> corners{};
    Colour colour;
};

/// Ring by ring. A tip has a point for each side too, and uses only the first.
std::vector<vec3> turned_points(const Turning& turning) {
    const std::vector<vec2> circle = benday::circle_points({}, 1, turning.sides);
    std::vector<vec3> points;
    points.reserve(turning.profile.size() * circle.size());
    for (int ring = 0; ring < std::ssize(turning.profile); ++ring) {
        const vec2 step = turning.profile[ring];
        for (int side = 0; side < turning.sides; ++side) {
            const vec3 point{circle[side].y * step.x, step.y, circle[side].x * step.x};
            points.push_back(turning.shape ? turning.shape(point, ring, side) : point);
        }
    }
    return points;
}

/// Each facet spans `stride` sides.
std::vector<TurnedTriangle> turned_triangles(const Turning& turning, int stride) {
    const auto corner = [&](int ring, int side) {
        const int round = turning.profile[ring].x > 0 ? side % turning.sides : 0;
        return static_cast<std::uint32_t>(ring * turning.sides + round);
    };
    std::vector<TurnedTriangle> triangles;
    for (int band = 0; band + 1 < std::ssize(turning.profile); ++band) {
        const Colour own =
            band < std::ssize(turning.colours) ? turning.colours[band] : turning.colours.back();
        for (int side = 0; side < turning.sides; side += stride) {
            const Colour colour = turning.paint ? turning.paint(own, band, side) : own;
            const std::array quad{corner(band, side), corner(band, side + stride),
                                  corner(band + 1, side + stride), corner(band + 1, side)};
            if (quad[0] != quad[1]) {
                triangles.push_back({{quad[0], quad[1], quad[2]}, colour});
            }
            if (quad[2] != quad[3]) {
                triangles.push_back({{quad[0], quad[2], quad[3]}, colour});
            }
        }
    }
    return triangles;
}

std::vector<vec3> turned_normals(const std::vector<vec3>& points,
                                 const std::vector<TurnedTriangle>& triangles) {
    std::vector<vec3> normals(points.size());
    for (const TurnedTriangle& triangle : triangles) {
        const auto [first, second, third] = triangle.corners;
        const vec3 area = glm::cross(points[second] - points[first], points[third] - points[first]);
        for (const std::uint32_t corner : triangle.corners) {
            normals[corner] += area;
        }
    }
    return normals;
}

benday::Indices turned_hull(const Turning& turning) {
    const int stride = turning.sides >= 10 && turning.sides % 2 == 0 ? 2 : 1;
    benday::Indices indices;
    for (const auto& [corners, colour] : turned_triangles(turning, stride)) {
        if (colour.alpha > 0) {
            indices.insert(indices.end(), corners.begin(), corners.end());
        }
    }
    return indices;
}

} // namespace

void add_turning(MeshBuilder& mesh, const Turning& turning) {
    const std::vector<vec3> points = turned_points(turning);
    const std::vector<TurnedTriangle> triangles = turned_triangles(turning, 1);
    const std::vector<vec3> normals = turned_normals(points, triangles);

    // Neighbouring facets of one colour share the vertex that was last made for a point.
    std::vector<std::pair<Colour, std::uint32_t>> last_made(points.size());
    benday::Mesh turned;
    for (const auto& [corners, colour] : triangles) {
        if (colour.alpha == 0) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            if (last_made[corner].first != colour) {
                last_made[corner] = {colour, static_cast<std::uint32_t>(turned.vertices.size())};
                turned.vertices.push_back({points[corner], glm::normalize(normals[corner]), colour,
                                           with_opacity(colour, turning.glow)});
            }
            turned.indices.push_back(last_made[corner].second);
        }
    }
    if (turning.finish == Finish::inked) {
        benday::add_to_hull(turned.hull, points, turned_hull(turning));
    }
    mesh.copy(turned);
}

std::function<Colour(Colour, int, int)> upright_stripes(Colour stripe) {
    return [stripe](Colour colour, int /*band*/, int side) {
        return side % 2 == 0 ? colour : stripe;
    };
}

void add_taper(MeshBuilder& mesh, vec3 from, vec3 to, vec2 radii, Colour colour, int sides) {
    const mat4 along = reaching(from, to) * Placement{.pitch = 90}.matrix();
    add_turning(mesh, {.profile = {{radii.x, 0}, {radii.y, 1}},
                       .colours = {colour},
                       .sides = sides,
                       .shape = [&](vec3 point, int /*ring*/, int /*side*/) {
                           return benday::transform_point(along, point);
                       }});
}

MeshRef lit_at_night(const MeshRef& mesh, float share) {
    benday::Mesh lit = *mesh;
    for (benday::Vertex& vertex : lit.vertices) {
        if (vertex.night_glow.alpha == 0) {
            vertex.night_glow = with_opacity(vertex.colour, share);
        }
    }
    return std::make_shared<const benday::Mesh>(std::move(lit));
}

void add_bead(MeshBuilder& mesh, vec3 at, vec3 radii, Colour colour, int sides) {
    mesh.ball(
        {.at = at, .radii = radii, .colour = colour, .finish = Finish::plain, .sides = sides});
}

void add_flap(MeshBuilder& mesh, std::vector<vec3> corners, Colour colour) {
    mesh.face(corners, colour);
    std::ranges::reverse(corners);
    mesh.face(corners, colour);
}

void add_crescent(MeshBuilder& mesh, vec3 at, vec2 size, float thickness, Colour colour) {
    const auto edge = [&](float across, float up) {
        const float bow = 1 - across * across;
        return at + vec3{across * size.x, bow * (size.y + up * thickness / 2), 0};
    };
    constexpr float knee = 0.58f;
    mesh.face({edge(-1, 0), edge(-knee, -1.4f), edge(-knee, 1.4f)}, colour);
    mesh.face({edge(-knee, -1.4f), edge(0, -1), edge(0, 1), edge(-knee, 1.4f)}, colour);
    mesh.face({edge(0, -1), edge(knee, -1.4f), edge(knee, 1.4f), edge(0, 1)}, colour);
    mesh.face({edge(knee, -1.4f), edge(1, 0), edge(knee, 1.4f)}, colour);
}

} // namespace oddjobs::art
